"""The page at `/guard/`: static files, and under `api/` the JSON that only they use."""

import asyncio
from importlib import import_module
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guard.errors import GuardError
from guard.exchange.bodies import RequestError
from guard.store import StoreError
from guard.web.access import admit
from guard.web.json_api import reply
from guard.web.site import Site, site_of

__all__ = ["Site", "create_page", "to_page"]

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


def create_page(site: Site) -> ASGIApp:
    """For `Mount("/guard", create_page(site))`, beside `Route("/guard", to_page)`."""
    local = [Middleware(_admitting, to_traffic=False)]
    private = [Middleware(_admitting, to_traffic=True)]
    parts = [
        Route("/site", _describe, middleware=local),
        Mount("/playground", _OnFirstUse("playground"), middleware=local),
        *(
            Mount(f"/{name}", _OnFirstUse(name), middleware=private)
            for name in ("traffic", "review", "suggestion")
        ),
    ]
    app = Starlette(
        routes=[
            Route("/", _index),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Mount("/api", Router(parts, redirect_slashes=False)),
        ],
        exception_handlers={GuardError: _explain},
    )
    app.router.redirect_slashes = False  # Its redirects are absolute, and would lose a proxy's prefix.
    app.state.site = site
    app.state.worker_turn = asyncio.Lock()  # The page takes one worker at most from proxied requests.
    return _with_headers(app)


async def to_page(_: Request) -> Response:
    return RedirectResponse("guard/")


async def _index(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _describe(request: Request) -> Response:
    site = site_of(request)
    return reply(
        {
            "has_routes": bool(site.routes()),
            "is_durable": site.is_durable,
            "keeps_sources": site.keeps_sources,
            "workers": site.workers,
            "store_failure": site.store_failure(),
        }
    )


async def _explain(_: Request, error: Exception) -> Response:
    code, status = ("store_down", 503) if isinstance(error, StoreError) else ("bad_input", 400)
    if isinstance(error, RequestError):
        code, status = error.code, error.status
    return reply({"code": code, "message": str(error) or "The check broke off. Try again."}, status)


def _admitting(app: ASGIApp, *, to_traffic: bool) -> ASGIApp:
    async def admitted(scope: Scope, receive: Receive, send: Send) -> None:
        admit(scope["app"].state.site, scope, to_traffic=to_traffic)
        await app(scope, receive, send)

    return admitted


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_more(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await app(scope, receive, send_more)

    return answer


class _OnFirstUse:
    """A module's `ROUTES`. A server whose page nobody opens never imports SQLAlchemy."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._router: Router | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._router is None:
            module = await asyncio.to_thread(import_module, f"{__name__}.{self._name}")
            self._router = Router(module.ROUTES, redirect_slashes=False)
        await self._router(scope, receive, send)
