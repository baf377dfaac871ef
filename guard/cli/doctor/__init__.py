"""`guard doctor`: tries a set-up, and says what to fix."""

import asyncio
from collections.abc import Awaitable, Iterable
from pathlib import Path

import click
import structlog

from guard.checkers.family import same_family_warning
from guard.checkers.supervisor import Supervisor, supervisor_of
from guard.cli import printable
from guard.cli.doctor.checkers import try_checker, try_checker_at_upstream
from guard.cli.doctor.diagnosis import Diagnosis
from guard.cli.doctor.policies import try_policy
from guard.cli.doctor.upstreams import try_upstream
from guard.config.policies import load_policy
from guard.config.proxy import RouteConfig, load_routes
from guard.errors import ConfigError
from guard.policy import Policy

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}

Trials = list[tuple[str, Diagnosis]]


@click.command("doctor")
@click.option("--config", type=click.Path(dir_okay=False, path_type=Path), help="A proxy.yaml with routes.")
@click.option("--upstream", metavar="URL", help="The provider's base URL, such as https://api.openai.com/v1.")
@click.option("--policy", metavar="P", help="A built-in policy's name, or a policy file.")
@click.option(
    "--checker", metavar="MODEL", help="A second model at the upstream that checks values, or local."
)
def command(config: Path | None, upstream: str | None, policy: str | None, checker: str | None) -> None:
    """Try the config, each upstream, each checker and each route's policy, and say what to fix.

    It takes the options of `guard serve`, or --policy alone. It makes one short call to each remote
    checker and each litellm upstream, and no other call that costs money.

    Exits with 0 if nothing is at fault, and otherwise with 1.
    """
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    try:
        is_policy_alone = policy and not (config or upstream or checker)
        routes = [] if is_policy_alone else load_routes(config, upstream, policy, checker)
        policies = {_path(route): route.policy for route in routes} or {f"{policy}": load_policy(policy)}
    except ConfigError as error:
        trials = [("config", Diagnosis("fault", str(error)))]
    else:
        trials = [("config", Diagnosis("ok", "It can be used.")), *asyncio.run(_try_all(routes, policies))]
    for subject, (level, message) in trials:
        text = "\n       ".join(map(printable, f"{subject}: {message}".split("\n")))
        click.echo(f"{click.style(level.ljust(5), fg=_COLOURS[level])}  {text}")
    if any(diagnosis.level == "fault" for _, diagnosis in trials):
        raise SystemExit(1)
    if any(route.policy.checker is None and not route.model for route in routes):
        click.echo("\nFor a second opinion from another model at your upstream, add --checker MODEL.")


def _path(route: RouteConfig) -> str:
    return f"/{route.name}/v1" if route.name else "/v1"


async def _try_all(routes: list[RouteConfig], policies: dict[str, Policy]) -> Trials:
    """What several routes share is tried once."""
    upstreams: dict[str, list[RouteConfig]] = {}
    for route in routes:
        upstreams.setdefault(repr((route.base_url, route.model, route.api_key, route.options)), []).append(
            route
        )
    checkers: dict[Supervisor, list[str]] = {}
    for name, policy in policies.items():
        if policy.checker and not (policy.checker.via and routes):
            checkers.setdefault(supervisor_of(policy.checker), []).append(name)
    pending: dict[str, Awaitable[Diagnosis]] = {
        **{_of("upstream", map(_path, sharing)): try_upstream(sharing[0]) for sharing in upstreams.values()},
        **{_of("checker", names): try_checker(supervisor) for supervisor, names in checkers.items()},
        **{
            _of("checker", [_path(route)]): try_checker_at_upstream(route.policy.checker, route)
            for route in routes
            if route.policy.checker and route.policy.checker.via
        },
        **{_of("policy", [name]): try_policy(policy) for name, policy in policies.items()},
    }
    trials = list(zip(pending, await asyncio.gather(*pending.values()), strict=True))
    for route in routes:
        if route.policy.checker and (kin := same_family_warning(route.policy.checker.model, route.model)):
            trials.append((_of("checker", [_path(route)]), Diagnosis("note", kin.message)))
    return trials


def _of(part: str, names: Iterable[str]) -> str:
    return f"{part} ({', '.join(names)})"
