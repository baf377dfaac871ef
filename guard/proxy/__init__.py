"""The Starlette app: `/v1/...` is the default route, and `/<route>/v1/...` a named one."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.routing import Route

from guard.config.proxy import RouteConfig
from guard.proxy import metrics
from guard.proxy.observed import Observed, observing
from guard.proxy.reload import Configuration
from guard.proxy.reports import Reports
from guard.proxy.routes import LiveRoutes, upstream_for
from guard.proxy.warm_up import warm_up
from guard.store.memory import MemoryStore

__all__ = ["create_app", "upstream_for"]


def create_app(configs: Sequence[RouteConfig], configuration: Configuration | None = None) -> Starlette:
    """With the `configuration` that `configs` came from, the app follows changes to its files."""
    reports = Reports(MemoryStore())
    routes = LiveRoutes(configs, reports)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with observing(lambda: routes.configs), routes.running(configuration):
            warming = asyncio.get_running_loop().run_in_executor(None, warm_up)
            yield
            await warming

    return Starlette(
        routes=[
            Route("/healthz", routes.liveness),
            Route("/readyz", routes.readiness),
            Route("/metrics", metrics.answer),
            Route("/guard/reports/{id:path}", reports.look_up),
            Route("/{path:path}", Observed(routes)),
        ],
        lifespan=lifespan,
    )
