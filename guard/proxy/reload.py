"""The configuration in force, and when the files on disk may take its place."""

import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from guard.config.proxy import ProxyConfig, load_proxy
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
    checker: str | None = None

    def load(self) -> ProxyConfig:
        config = load_proxy(self.config, self.upstream, self.policy, self.checker)
        if self.needs_keys:
            refuse_open_routes(config.routes)
        return config


class Configuration:
    """A new worker gets a copy, so that it can start while the files hold a mistake."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        with noting_sources() as self._sources:
            self.current = origin.load()
        # It opens the page's stored traffic, unless admin_keys do. Made here, so that all workers share it.
        self.page_token = None if self.current.admin_keys else secrets.token_urlsafe(24)
        self._stamps_in_force = self._sources.stamps
        self._may_be_empty = self._sources.empty
        self._last_seen: dict[Path, Stamp] = self._sources.stamps
        self._is_due = False

    def ask_for_reload(self, *_: object) -> None:
        """Safe as a signal handler."""
        self._is_due = True

    def poll(self) -> ProxyConfig | None:
        """What is on disk, if it is due and has stood still since the last call.

        The caller passes it to `accept` once it is in force. Raises ConfigError, once for each edit.
        """
        earlier, self._last_seen = self._last_seen, self._sources.stamps_now()
        if self._last_seen != earlier or not (self._is_due or self._last_seen != self._sources.stamps):
            return None
        self._is_due = False
        with noting_sources() as self._sources:
            config = self._origin.load()
        if self._sources.stamps_now() != self._sources.stamps:  # A file was written while it was read.
            self._is_due = True
            return None
        for path in self._sources.empty - self._may_be_empty:
            raise ConfigError(
                f"{path} is empty, as if half-written. For the defaults, write `extends: default`."
            )
        _refuse_what_needs_a_restart(self.current, config)
        return config

    def retry_refused_edit(self) -> None:
        """So that a new worker, too, finds out that it is stale, and says so."""
        self._is_due |= self._sources.stamps != self._stamps_in_force

    def accept(self, config: ProxyConfig) -> None:
        self.current, self._stamps_in_force = config, self._sources.stamps


def _refuse_what_needs_a_restart(old: ProxyConfig, new: ProxyConfig) -> None:
    if old.store != new.store:
        raise ConfigError("Changing the store needs a restart.")
    if old.admin_keys and not new.admin_keys:
        raise ConfigError("Removing all admin_keys needs a restart.")
    before = {route.path: route for route in old.routes}
    if changed := before.keys() ^ {route.path for route in new.routes}:
        raise ConfigError(f"Adding or removing a route needs a restart: {', '.join(sorted(changed))}.")
    for route in new.routes:
        was = before[route.path]
        if was.client_keys and not route.client_keys:  # Even on loopback, as a relay may expose the route.
            raise ConfigError(f"Removing all client_keys of {route.path} needs a restart.")
        reloadable = ("policy", "limits", "client_keys", "allowed_hosts", "allowed_endpoints")
        if replace(was, **{name: getattr(route, name) for name in reloadable}) != route:
            raise ConfigError(f"Changing the upstream of {route.path} needs a restart.")
