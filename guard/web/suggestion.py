"""The whole policy that the marks justify, built on the text of the user's own."""

from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from guard.config.policies import BUILT_IN, load_policy
from guard.config.yaml_file import YamlFile
from guard.policy import Policy, overlay
from guard.store.history import Filter
from guard.traffic.policy_text import diff_of, with_lines
from guard.traffic.suggestion import suggest
from guard.web.filters import Filters
from guard.web.json_api import read_body, reply
from guard.web.site import Site, site_of

_MOST_SECONDS = 45
_NAME = "policy.yaml"


class _Asked(Filters):
    policy: str


async def _policy(request: Request) -> Response:
    asked = await read_body(request, _Asked)
    async with request.app.state.worker_turn:
        return reply(await run_in_threadpool(_suggested, site_of(request), asked))


def _suggested(site: Site, asked: _Asked) -> dict[str, Any]:
    """Text from the page names no file to read and no model to call."""
    file = YamlFile(Path(_NAME), text=asked.policy)
    own = file.validate(Policy)
    if own.extends not in (None, *BUILT_IN):
        raise file.error(("extends",), "the page extends only a built-in policy. Run `guard suggest`.")
    policy = overlay(load_policy(own.extends), own.model_copy(update={"checker": None}))
    chosen = asked.where()
    found = suggest(site.database(), Filter(route=chosen.route, call=chosen.call), policy, _MOST_SECONDS)
    text = with_lines(asked.policy, found.lines)
    return {"text": text, "diff": diff_of(asked.policy, text, _NAME), "notes": found.notes}


ROUTES = [Route("/policy", _policy, methods=["POST"])]
