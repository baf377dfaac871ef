"""`guard replay`: stored traffic under another policy."""

from itertools import groupby, islice
from typing import Any

import click

from guard.cli.stored import opened, store_options
from guard.cli.terminal import Terminal, counted
from guard.config.policies import load_policy
from guard.errors import InputError
from guard.jsontext import dump_json
from guard.store import history
from guard.traffic.replay import MARKS, VALUES, Change, Replay, Result

_LONGEST_VALUE = 60
_MOST_SHOWN = 40
_NOT_SHOWN = (
    "The model was not asked again, so this cannot show the effect of `instruction`, `widen_schema` or "
    "`reask`. `guard bench --cases FILE --model M` can."
)


@click.command("replay")
@click.option("--policy", metavar="P", required=True, help="A built-in policy's name, or a policy file.")
@store_options
@click.option("--limit", type=click.IntRange(1, 10**12), metavar="N", help="Only the newest N requests.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(policy: str, limit: int | None, as_json: bool, **chosen: Any) -> None:
    """Check stored requests again under another policy, and show what would change.

    The store is only read. No model is called but the policy's checker.
    Exits with 1 if a verdict that was reviewed and right is now wrong, and 2 if it could not run.
    """
    replay = Replay(load_policy(policy))
    with opened(**chosen) as (database, where):
        total = history.count(database, where, with_source=True)
        without_source = history.count(database, where) - total
        if not total and without_source:
            raise InputError(
                f"No source was kept for any of the {without_source:,} stored requests. "
                "Set `keep_sources: true` under `store`, and send new traffic."
            )
        if not total:
            raise InputError("The store has no such requests. Send some through `guard serve` first.")
        requests = islice(history.each_request(database, where, with_source=True), limit)
        with Terminal(stderr=True).progress() as progress:
            for stored in progress.track(requests, min(total, limit or total), description="Replaying"):
                replay.add(stored)
    if as_json:
        click.echo(dump_json(_as_json(replay, without_source), indent=2))
    else:
        _show(replay, policy, without_source)
    if not replay.requests:
        raise SystemExit(2)
    if replay.reviewed["broken"]:
        raise SystemExit(1)


def _as_json(replay: Replay, without_source: int) -> dict[str, Any]:
    changes = [
        {
            "call": change.call,
            "field": change.field,
            "before": change.before and change.before._asdict(),
            "after": change.after and change.after._asdict(),
            "count": count,
            "examples": [each._asdict() for each in replay.examples[change]],
        }
        for change, count in replay.changes.most_common()
    ]
    return {
        "requests": replay.requests,
        "changed_requests": replay.changed_requests,
        "verdicts": replay.verdicts,
        "calls": [{"call": call, "requests": count} for call, count in replay.calls.most_common()],
        "changes": changes,
        "still_wrong": [each._asdict() for each in replay.still_wrong],
        "outcomes": [{"before": old, "after": new, "count": n} for (old, new), n in replay.outcomes.items()],
        "reviewed": {name: replay.reviewed[name] for name in (*MARKS, *VALUES)},
        "new_warnings": dict(replay.warnings),
        "left_out": {
            "no_source": without_source,
            "failed": replay.failures.total(),
            "reasked": replay.reasked,
        },
    }


def _show(replay: Replay, policy: str, without_source: int) -> None:
    say = (terminal := Terminal()).say
    _show_changes(terminal, replay)
    say(
        f"Under {policy}, {replay.changes.total():,} of {counted(replay.verdicts, 'value')} get another "
        f"verdict or action. {replay.changed_requests:,} of {counted(replay.requests, 'request')} change.",
        "bold",
    )
    for (old, new), count in replay.outcomes.most_common():
        say(f"  Outcome {old} → {new}: {count:,}")
    reviewed = replay.reviewed
    if reviewed:
        say(
            "Reviewed: " + ", ".join(f"{reviewed[mark]:,} {mark.replace('_', ' ')}" for mark in MARKS), "bold"
        )
        for kind in ("true", "false"):
            removed, total = reviewed[f"{kind}_values_removed"], reviewed[f"{kind}_values"]
            say(f"  {kind.title()} values that this policy removes or rejects: {removed:,} of {total:,}")
        for each in replay.still_wrong[:_MOST_SHOWN]:
            say(f"  Still wrong: {each.id}  {each.path}  {each.message}", "red")
    else:
        say("None of these has a mark, so it is not known which changes are for the better.")
    for code, count in replay.warnings.most_common():
        say(f"New warning {code}: {counted(count, 'request')}.", "yellow")
    for cause, count in replay.failures.items():
        say(f"Left out: {counted(count, 'request')} that could not be checked. {cause}", "yellow")
    if without_source:
        say(f"Left out: {counted(without_source, 'request')} whose source was not kept.", "yellow")
    if replay.reasked:
        say(f"Left out: {counted(replay.reasked, 'value')} that came from a re-ask.", "yellow")
    say(_NOT_SHOWN, "dim")


def _show_changes(terminal: Terminal, replay: Replay) -> None:
    def is_quiet(change: Change) -> bool:
        return all(each.mark != "broken" for each in replay.examples[change])

    shown = sorted((change for change, _ in replay.changes.most_common()), key=is_quiet)[:_MOST_SHOWN]
    calls, fields = [change.call for change in shown], [change.field for change in shown]
    shown.sort(key=lambda c: (calls.index(c.call), fields.index(c.field)))
    for (call, field), changes in groupby(shown, lambda c: (c.call, c.field)):
        terminal.say(f"{call} {field}" if call else field, "bold")
        for change in changes:
            terminal.say(f"  {replay.changes[change]:,} × {_words(change.before)} → {_words(change.after)}")
            for each in replay.examples[change]:
                value = dump_json(each.value, ensure_ascii=False)
                value = value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 1] + "…"
                mark = f" ({each.mark.replace('_', ' ')})" if each.mark else ""
                is_bad = each.mark in ("broken", "still_wrong")
                terminal.say(f"      {each.id}  {value}{mark}  {each.message}", "red" if is_bad else "dim")
        terminal.say()
    if hidden := len(replay.changes) - len(shown):
        terminal.say(f"--json has {hidden:,} more kinds of change.")


def _words(result: Result | None) -> str:
    return f"{result.verdict}, {result.action}" if result else "not checked"
