"""The Starlette app: `/v1/...` is the default route, and `/<route>/v1/...` a named one."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette import routing
from starlette.applications import Starlette

from guard.config.proxy import RouteConfig
from guard.exchange import Route
from guard.proxy.endpoint import Endpoint
from guard.proxy.health import HealthCheck
from guard.proxy.reports import Reports
from guard.proxy.warm_up import warm_up
from guard.store.memory import MemoryStore
from guard.upstream.http import HttpUpstream
from guard.upstream.provider import ProviderUpstream


def create_app(configs: Sequence[RouteConfig]) -> Starlette:
    upstreams = [upstream_for(config) for config in configs]
    reports = Reports(MemoryStore())
    health = HealthCheck(configs)
    routes = [
        Route(upstream, config.policy, config.name, config.limits, config.model, reports.keep)
        for config, upstream in zip(configs, upstreams, strict=True)
    ]

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        for upstream in upstreams:
            if isinstance(upstream, ProviderUpstream):
                await upstream.start()
        warming = asyncio.get_running_loop().run_in_executor(None, warm_up)
        async with health.watching():
            yield
        await warming
        for upstream in upstreams:
            await upstream.aclose()

    return Starlette(
        routes=[
            routing.Route("/healthz", health.answer),
            routing.Route("/guard/reports/{id:path}", reports.look_up),
            routing.Route("/{path:path}", Endpoint(routes)),
        ],
        lifespan=lifespan,
    )


def upstream_for(config: RouteConfig) -> HttpUpstream | ProviderUpstream:
    if config.model:
        return ProviderUpstream(config.model, config.base_url, config.api_key, config.timeout, config.options)
    assert config.base_url
    return HttpUpstream(config.base_url, config.api_key, config.timeout)
