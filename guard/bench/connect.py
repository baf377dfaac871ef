"""Connects the bench to a live model, and to a checker."""

import os
import re
from contextlib import aclosing
from pathlib import Path

from guard.bench.checker import RecordedChecker
from guard.bench.cost import Budget, Price, listed_price
from guard.bench.models import Live
from guard.bench.recording import Recording
from guard.bench.suite import Answer, BenchError
from guard.checkers.remote.transport import transport_for
from guard.config.checker import inheritable
from guard.config.policies import overlay
from guard.config.proxy import RouteConfig, load_routes
from guard.config.yaml_file import suggestion
from guard.dialects.document import objects, string
from guard.exchange.bodies import read_reply
from guard.limits import Limits
from guard.policy import CheckerPolicy, Policy, valid_base_url, valid_key, valid_model
from guard.upstream import Request, UpstreamError
from guard.upstream.http import HttpUpstream
from guard.upstream.provider import ProviderUpstream

_TIMEOUT_SECONDS = 600
_LISTING_BYTES = 16 << 20
_KEY_VARIABLE = "GUARD_BENCH_API_KEY"


def route_in(config: Path, name: str | None) -> RouteConfig:
    routes = load_routes(config)
    for route in routes:
        if route.name == name:
            return route
    names = [route.name for route in routes if route.name]
    if not names:
        raise BenchError(f"{config} has no named routes, so leave out --route.")
    problem = f"has no route {name!r}" if name else "has no default route, so name one with --route"
    raise BenchError(f"{config} {problem}. {suggestion(name or '', names)}")


def route_to(model: str, base_url: str | None) -> RouteConfig:
    """With a base URL, `model` is that server's name for it. Otherwise it is litellm's."""
    try:
        if base_url is None:
            return RouteConfig(None, None, None, _TIMEOUT_SECONDS, Policy(), Limits(), valid_model(model))
        return RouteConfig(None, valid_base_url(base_url), None, _TIMEOUT_SECONDS, Policy(), Limits())
    except ValueError as error:
        raise BenchError(f"{'--model' if base_url is None else '--base-url'}: {error}.") from None


async def served_model(base_url: str) -> str:
    """The name of the only model that a server has."""
    advice = "Name the model with --base-url URL --model NAME."
    async with aclosing(upstream_of(route_to("", base_url))) as upstream:
        try:
            reply = await upstream.send(Request("/models", method="GET"))
            listing = Answer((await read_reply(reply.body, _LISTING_BYTES)).decode(errors="replace")).data
        except UpstreamError as error:
            raise BenchError(str(error)) from None
    if reply.status != 200:
        raise BenchError(f"The server answered {reply.status} when asked for its models. {advice}")
    names = [string(each.get("id")) for _, each in objects(listing.get("data"))]
    if len(names) != 1 or not names[0]:
        raise BenchError(f"The server lists {len(names)} models. {advice}")
    return names[0]


def upstream_of(route: RouteConfig) -> HttpUpstream | ProviderUpstream:
    if route.model:
        options = {"drop_params": True, **route.options}  # Not every model takes a seed or a temperature.
        return ProviderUpstream(route.model, route.base_url, route.api_key, route.timeout, options)
    assert route.base_url
    key = route.api_key or os.environ.get(_KEY_VARIABLE)
    try:
        return HttpUpstream(route.base_url, key and valid_key(key), route.timeout)
    except ValueError as error:
        raise BenchError(f"{_KEY_VARIABLE}: {error}.") from None


def live_model(route: RouteConfig, recording: Recording, budget: Budget, price: Price | None = None) -> Live:
    if route.model:
        listed = listed_price(route.model)  # This also loads litellm, which no call should be timed with.
        price = price or listed
    if price is None and budget.cap is not None:
        name = recording.header.model
        raise BenchError(f"The price of {name} is not known, so --max-cost cannot hold. Give --price.")
    return Live(recording, upstream_of(route), budget, price)


def named_checker(model: str, own: CheckerPolicy | None, route: RouteConfig | None) -> CheckerPolicy | None:
    """As in `guard serve`, it is asked at the upstream. Without one, `provider/name` is litellm's."""
    if own and own.model == model:
        return own
    if model.strip().lower() in ("off", "none"):
        return None
    is_apart = model.strip().lower() == "local" or ("/" in model and (route is None or bool(route.model)))
    try:
        checker = CheckerPolicy(model=model, via=None if is_apart else "upstream")
    except ValueError:
        raise BenchError("--checker: expected a model's name, local or off.") from None
    return overlay(inheritable(own, checker), checker) if own else checker


def recorded_checker(
    settings: CheckerPolicy, route: RouteConfig | None, folder: Path, budget: Budget, price: Price | None
) -> RecordedChecker:
    if settings.via and route and route.model not in (None, settings.model):
        raise BenchError(f"The route always calls {route.model}, so name a litellm model as the checker.")
    recording = Recording.resume(recording_path(folder, f"checker-{settings.model}"), settings.model)
    upstream = upstream_of(route) if settings.via and route else None
    transport = transport_for(settings) if upstream or not settings.via else None
    return RecordedChecker(recording, transport, budget, upstream, price)


def recording_path(folder: Path, model: str, max_tokens: int | None = None) -> Path:
    name = re.sub(r"[^\w.]+", "-", model).strip("-.")[-100:]
    return folder / "replies" / f"{name}{f'-{max_tokens}' if max_tokens else ''}.jsonl"
