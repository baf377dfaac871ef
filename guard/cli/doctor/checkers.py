"""Whether a checker passes its canary."""

from contextlib import aclosing
from urllib.parse import urlsplit

from guard.checkers import background, line
from guard.checkers.supervisor import Health, Supervisor
from guard.cli.doctor.diagnosis import Diagnosis
from guard.config.proxy import RouteConfig
from guard.config.spending import upstream_key
from guard.policy import CheckerPolicy
from guard.proxy import upstream_for
from guard.upstream import Reply, Request, Upstream

_JSON = ("content-type", "application/json")
_CHAT = Request("/chat/completions", headers=[_JSON])
_MESSAGES = Request("/messages", headers=[_JSON, ("anthropic-version", "2023-06-01")])


class _Watched:
    def __init__(self, upstream: Upstream) -> None:
        self._upstream = upstream
        self.status = 0

    async def send(self, request: Request) -> Reply:
        reply = await self._upstream.send(request)
        self.status = reply.status
        return reply


async def try_checker(supervisor: Supervisor) -> Diagnosis:
    model = supervisor.settings.model
    if supervisor.settings.via:
        return Diagnosis("note", f"{model} was not tried, as it is at the upstream. Pass --upstream URL.")
    return _diagnosis(model, await background.run(supervisor.examine()))


async def try_checker_at_upstream(settings: CheckerPolicy, route: RouteConfig) -> Diagnosis:
    request = _MESSAGES if urlsplit(route.base_url or "").hostname == "api.anthropic.com" else _CHAT
    async with aclosing(upstream_for(route)) as upstream:
        watched = _Watched(upstream)
        with line.opened(line.Line(watched, request, route)):
            health = await background.run(Supervisor(settings).examine())
    if watched.status in (401, 403) and not upstream_key(route):
        return Diagnosis(
            "note",
            f"{settings.model} was not tried, as it needs a client's key. "
            "Each client's first check tries it. To try it now, set upstream.api_key in a --config file.",
        )
    return _diagnosis(settings.model, health)


def _diagnosis(model: str, health: Health) -> Diagnosis:
    if health.state == "ok":
        return Diagnosis("ok", f"{model} accepted a true value and refused a decoy.")
    advice = " guard will not use it. Choose a stronger model." if health.state == "failed_canary" else ""
    return Diagnosis("fault", f"{model} is not working. {health.cause}{advice}")
