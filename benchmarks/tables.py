"""What the accuracy scripts share: their options, and their output as Markdown tables."""

import argparse
from collections.abc import Callable, Iterable, Mapping, Sequence

from guard.bench.accuracy import Judged
from guard.bench.json_values import value_at
from guard.bench.results import Rate
from guard.errors import GuardError

POOLED = "pooled"


def parser(description: str | None, *, with_policy: bool = True) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    if with_policy:
        options.add_argument("--policy", help="a built-in name or a file")
    return options


def run(main: Callable[[], None]) -> None:
    """Shows bad input as a message, without a traceback."""
    try:
        main()
    except GuardError as error:
        raise SystemExit(str(error)) from None


def by_set(judged: Sequence[Judged]) -> dict[str, Sequence[Judged]]:
    """The values of each set, and then all of them."""
    sets: dict[str, list[Judged]] = {}
    for each in judged:
        sets.setdefault(each.answer.set, []).append(each)
    return {**dict(sorted(sets.items())), POOLED: judged}


def print_table(title: str, rows: Mapping[str, Mapping[str, Rate | str]]) -> None:
    """`rows` has the cells by row, then by column. A rate of nothing is left blank."""
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    lines = [[title, *columns], ["---"] * (len(columns) + 1)]
    lines += [[name, *(_cell(cells.get(column, "")) for column in columns)] for name, cells in rows.items()]
    print(*(f"| {' | '.join(line)} |" for line in lines), sep="\n", end="\n\n")


def _cell(figure: Rate | str) -> str:
    return "" if isinstance(figure, Rate) and not figure.total else str(figure)


def print_values(judged: Iterable[Judged]) -> None:
    for each in judged:
        entry = max(each.entries, key=lambda entry: entry.action != "kept", default=None)
        message = entry.message if entry else "The report has no entry for it."
        value = value_at(each.answer.output, each.path)
        print(f"{each.answer.id} {each.path} = {value!r:.60} ({each.label.kind}, {each.fate}): {message}")


def require_full_checks(judged: Iterable[Judged]) -> None:
    """Exits with an error if a check failed, as the figures then are not those of the policy."""
    if causes := [each.failure for each in judged if each.failure]:
        raise SystemExit(f"The check did not run in full on {len(causes)} values. The first: {causes[0]}")
