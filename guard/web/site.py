"""What the page needs of the server around it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.types import Scope

from guard.config.proxy import RouteConfig

if TYPE_CHECKING:
    from guard.store.database import Database


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    """What a reload can change is a callable."""

    database: Callable[[], "Database"]  # May block.
    routes: Callable[[], Sequence[RouteConfig]]  # Empty when there is no upstream.
    admin_keys: Callable[[], Collection[str]]
    allowed_hosts: Callable[[], Collection[str]]
    refuse_foreign_page: Callable[[Scope, Collection[str]], None]  # Is given the allowed hosts.
    store_failure: Callable[[], str | None]  # Why reports are not being written, if they are not.
    is_public: bool  # The server listens beyond loopback.
    is_durable: bool
    keeps_sources: bool
    workers: int
    token: str | None = field(default=None, repr=False)  # In the link that start-up prints.


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
