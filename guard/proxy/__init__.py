"""The Starlette app: `/v1/...` is the default route, and `/<route>/v1/...` a named one."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from guard.engine.workers import stop_workers
from guard.proxy import metrics
from guard.proxy.browsers import refuse_foreign_page
from guard.proxy.observed import Observed, observing
from guard.proxy.reload import Configuration
from guard.proxy.reports import Reports
from guard.proxy.routes import LiveRoutes, upstream_for
from guard.proxy.storage import open_store
from guard.proxy.warm_up import warm_up
from guard.web import Site, create_page, to_page

__all__ = ["Reach", "create_app", "upstream_for"]

_OWN_PATHS = ("/healthz", "/readyz", "/metrics", "/guard")


class Reach(NamedTuple):
    """How the app is served."""

    is_public: bool  # Beyond loopback.
    workers: int


def create_app(configuration: Configuration, reach: Reach) -> ASGIApp:
    """The app follows changes to the configuration's files."""
    config = configuration.current
    store = open_store(config)
    keeps_sources = bool(config.store and config.store.keep_sources)
    reports = Reports(store, keeps_sources)
    routes = LiveRoutes(config, reports)
    site = Site(
        database=store.database,
        routes=lambda: routes.config.routes,
        admin_keys=lambda: routes.config.admin_keys,
        allowed_hosts=lambda: routes.config.allowed_hosts,
        refuse_foreign_page=refuse_foreign_page,
        store_failure=lambda: store.failure,
        token=configuration.page_token,
        is_public=reach.is_public,
        is_durable=config.store is not None,
        keeps_sources=keeps_sources,
        workers=reach.workers,
    )

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with observing(lambda: routes.config.routes), routes.running(configuration):
            warming = asyncio.get_running_loop().run_in_executor(None, warm_up)
            warming.add_done_callback(lambda _: gc.freeze())  # Or each full collection walks what it loaded.
            yield
            await asyncio.to_thread(store.close)
            await asyncio.to_thread(stop_workers)
            await warming

    proxy = Observed(routes)
    whole = Starlette(
        routes=[
            Route("/healthz", routes.liveness),
            Route("/readyz", routes.readiness),
            Route("/metrics", metrics.answer),
            Route("/guard/reports/{id:path}", reports.look_up),
            Route("/guard", to_page),
            Mount("/guard", create_page(site)),
            Route("/{path:path}", proxy),
        ],
        lifespan=lifespan,
    )

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        """A call to a model needs neither Starlette's middleware nor its search through the routes."""
        is_call = scope["type"] == "http" and scope["method"] == "POST"
        await (proxy if is_call and not scope["path"].startswith(_OWN_PATHS) else whole)(scope, receive, send)

    return app
