"""The routes of a running app, which a reload replaces all at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from guard import telemetry
from guard.config.proxy import ProxyConfig, RouteConfig
from guard.errors import ConfigError
from guard.exchange import Route
from guard.proxy.access import Access, Screened
from guard.proxy.endpoint import Endpoint
from guard.proxy.health import HealthCheck, load_checkers
from guard.proxy.keys import ClientKeys
from guard.proxy.observed import ObservedUpstream
from guard.proxy.reload import POLL_SECONDS, Configuration
from guard.proxy.reports import Reports
from guard.upstream.http import HttpUpstream
from guard.upstream.provider import ProviderUpstream


def upstream_for(config: RouteConfig) -> HttpUpstream | ProviderUpstream:
    if config.model:
        return ProviderUpstream(config.model, config.base_url, config.api_key, config.timeout, config.options)
    assert config.base_url
    return HttpUpstream(config.base_url, config.api_key, config.timeout)


class LiveRoutes:
    """An ASGI app. A request keeps the route that it started with."""

    def __init__(self, config: ProxyConfig, reports: Reports) -> None:
        self._upstreams = {route.name: upstream_for(route) for route in config.routes}
        self._reports = reports
        self._canaries = AsyncExitStack()
        self._is_ready = False
        self._is_stale = False
        self._serve(config, HealthCheck(config.routes))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._endpoint(scope, receive, send)

    async def liveness(self, _: Request) -> JSONResponse:
        return await self._health.answer(self._reports.store)

    async def readiness(self, request: Request) -> JSONResponse:
        status = "ready" if self._is_ready else "starting"
        if getattr(request.state, "is_draining", False):
            status = "draining"
        answer = {"status": status, "config": "stale" if self._is_stale else "current"}
        return JSONResponse(answer, 200 if status == "ready" else 503)

    @asynccontextmanager
    async def running(self, configuration: Configuration | None) -> AsyncIterator[None]:
        """Slow preparations go on behind a server that already answers, so liveness does not wait."""
        tending = asyncio.create_task(self._tend(configuration))
        try:
            yield
        finally:
            tending.cancel()
            await asyncio.wait([tending])
            await self._canaries.aclose()
            for upstream in self._upstreams.values():
                await upstream.aclose()

    async def _tend(self, configuration: Configuration | None) -> None:
        try:
            for upstream in self._upstreams.values():
                if isinstance(upstream, ProviderUpstream):
                    await upstream.start()
            await self._canaries.enter_async_context(self._health.watching())
            self._is_ready = True
        except Exception as error:
            telemetry.log_fault(error, None, None)
        while configuration:
            await asyncio.sleep(POLL_SECONDS)
            await self._reload(configuration)

    async def _reload(self, configuration: Configuration) -> None:
        try:
            config = await asyncio.to_thread(configuration.poll)
            if config is None:
                return
            await asyncio.to_thread(load_checkers, config.routes, keep=True)
            health, canaries = HealthCheck(config.routes), AsyncExitStack()
            await canaries.enter_async_context(health.watching())
        except Exception as error:
            self._is_stale = True
            # Only guard's own messages are known to quote no key.
            cause = str(error) if isinstance(error, ConfigError) else type(error).__name__
            telemetry.log_event("reload_failed", "error", cause=cause)
            return
        changed = [route.path for route in config.routes if route not in self.config.routes]
        self._serve(config, health)
        configuration.accept(config)
        self._is_stale = False
        self._canaries, retired = canaries, self._canaries
        await retired.aclose()
        telemetry.log_event("reloaded", changed=changed)

    def _serve(self, whole: ProxyConfig, health: HealthCheck) -> None:
        configs = whole.routes
        all_keys = ClientKeys([*whole.admin_keys, *(key for config in configs for key in config.client_keys)])
        access = {config.name: Access(config) for config in configs}
        upstreams = {name: ObservedUpstream(each, name) for name, each in self._upstreams.items()}
        routes = [
            Route(
                Screened(upstreams[config.name], all_keys, access[config.name]),
                config.policy,
                config.name,
                config.limits,
                config.model,
                self._reports.keep,
            )
            for config in configs
        ]
        self.config = whole
        self._health = health
        self._endpoint = Endpoint(routes, access)
        self._reports.client_keys = all_keys
        self._reports.allowed_hosts = whole.allowed_hosts
