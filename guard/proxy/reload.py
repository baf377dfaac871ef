"""The configuration in force, and when the files on disk may take its place."""

from dataclasses import dataclass, replace
from pathlib import Path

from guard.config.proxy import RouteConfig, load_routes
from guard.config.sources import Stamp, noting_sources
from guard.errors import ConfigError
from guard.proxy.access import refuse_open_routes

POLL_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Origin:
    """The options of `guard serve` that decide its routes."""

    config: Path | None
    upstream: str | None
    policy: str | None
    needs_keys: bool  # Others can reach the server, and open routes were not allowed.

    def load(self) -> list[RouteConfig]:
        routes = load_routes(self.config, self.upstream, self.policy)
        if self.needs_keys:
            refuse_open_routes(routes)
        return routes


class Configuration:
    """A new worker gets a copy, so that it can start while the files hold a mistake."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        with noting_sources() as self._sources:
            self.routes = origin.load()
        self._stamps_in_force = self._sources.stamps
        self._may_be_empty = self._sources.empty
        self._last_seen: dict[Path, Stamp] = self._sources.stamps
        self._is_due = False

    def ask_for_reload(self, *_: object) -> None:
        """Safe as a signal handler."""
        self._is_due = True

    def poll(self) -> list[RouteConfig] | None:
        """The routes on disk, if they are due and have stood still since the last call.

        The caller passes them to `accept` once they are in force. Raises ConfigError, once for each edit.
        """
        earlier, self._last_seen = self._last_seen, self._sources.stamps_now()
        if self._last_seen != earlier or not (self._is_due or self._last_seen != self._sources.stamps):
            return None
        self._is_due = False
        with noting_sources() as self._sources:
            routes = self._origin.load()
        if self._sources.stamps_now() != self._sources.stamps:  # A file was written while it was read.
            self._is_due = True
            return None
        for path in self._sources.empty - self._may_be_empty:
            raise ConfigError(
                f"{path} is empty, as if half-written. For the defaults, write `extends: default`."
            )
        _refuse_what_needs_a_restart(self.routes, routes)
        return routes

    def retry_refused_edit(self) -> None:
        """So that a new worker, too, finds out that it is stale, and says so."""
        self._is_due |= self._sources.stamps != self._stamps_in_force

    def accept(self, routes: list[RouteConfig]) -> None:
        self.routes, self._stamps_in_force = routes, self._sources.stamps


def _refuse_what_needs_a_restart(old: list[RouteConfig], new: list[RouteConfig]) -> None:
    before = {route.path: route for route in old}
    if changed := before.keys() ^ {route.path for route in new}:
        raise ConfigError(f"Adding or removing a route needs a restart: {', '.join(sorted(changed))}.")
    for route in new:
        was = before[route.path]
        if was.client_keys and not route.client_keys:  # Even on loopback, as a relay may expose the route.
            raise ConfigError(f"Removing all client_keys of {route.path} needs a restart.")
        reloadable = ("policy", "limits", "client_keys", "allowed_hosts")
        if replace(was, **{name: getattr(route, name) for name in reloadable}) != route:
            raise ConfigError(f"Changing the upstream of {route.path} needs a restart.")
