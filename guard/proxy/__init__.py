"""The Starlette app: `/v1/...` is the default route, and `/<route>/v1/...` a named one."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette import routing
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse

from guard.config.proxy import RouteConfig
from guard.exchange import Route
from guard.proxy.endpoint import Endpoint
from guard.proxy.warm_up import warm_up
from guard.upstream.http import HttpUpstream


def create_app(configs: Sequence[RouteConfig]) -> Starlette:
    upstreams = [HttpUpstream(config.base_url, config.api_key, config.timeout) for config in configs]
    routes = [
        Route(upstream, config.policy, config.name, config.body_bytes)
        for config, upstream in zip(configs, upstreams, strict=True)
    ]

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        warming = asyncio.get_running_loop().run_in_executor(None, warm_up)
        yield
        await warming
        for upstream in upstreams:
            await upstream.aclose()

    return Starlette(
        routes=[routing.Route("/healthz", _health), routing.Route("/{path:path}", Endpoint(routes))],
        lifespan=lifespan,
    )


async def _health(_: Request) -> JSONResponse:
    return JSONResponse({"status": "ok"})
