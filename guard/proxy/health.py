"""`GET /healthz`, and the canaries that feed it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette.responses import JSONResponse

from guard.checkers import CheckerError, background
from guard.checkers.supervisor import Supervisor, build, supervisor_of
from guard.config.proxy import RouteConfig
from guard.errors import ConfigError
from guard.store import Store


def load_checkers(routes: Sequence[RouteConfig], *, keep: bool) -> None:
    """Stops start-up if one cannot be loaded. Without `keep`, it only proves that workers can load them."""
    for supervisor in dict.fromkeys(
        supervisor_of(each.policy.checker) for each in routes if each.policy.checker
    ):
        try:
            background.submit(supervisor.load() if keep else build(supervisor.settings).load()).result()
        except CheckerError as error:
            raise ConfigError(f"The checker {supervisor.settings.model} cannot be loaded. {error}") from None


def _state(supervisor: Supervisor) -> str:
    return "per_client" if supervisor.settings.via else supervisor.health.state


class HealthCheck:
    def __init__(self, routes: Sequence[RouteConfig]) -> None:
        self._checkers = {
            each.name: supervisor_of(each.policy.checker) for each in routes if each.policy.checker
        }

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        supervisors = {each for each in self._checkers.values() if not each.settings.via}
        await asyncio.gather(*(background.run(each.examine()) for each in supervisors))
        watchers = [background.submit(each.watch()) for each in supervisors]
        try:
            yield
        finally:
            for watcher in watchers:
                watcher.cancel()

    async def answer(self, store: Store) -> JSONResponse:
        """200 even when degraded: the rules still work, and a restart would not mend a checker or a store."""
        checkers = [
            {"route": route, "model": each.settings.model, "state": _state(each)}
            for route, each in self._checkers.items()
        ]
        is_well = all(each["state"] in ("ok", "per_client") for each in checkers) and not store.failure
        details = {"checkers": checkers, "store": store.failure and "unavailable"}
        present = {name: detail for name, detail in details.items() if detail}
        return JSONResponse({"status": "ok" if is_well else "degraded", **present})
