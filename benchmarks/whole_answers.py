"""Measures what guard does to whole, correct answers, and to faults that are planted in them one at a time.

    python benchmarks/whole_answers.py FILE_OR_FOLDER... [--policy P] [--errors]

Each line of a file is a request, as guard/bench/labelled.py describes. Images need the extra `ocr`.
A value is removed if the app does not get it, and noticed if it is removed or flagged.
The mean weighs sets equally.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

import tables

from guard.bench.accuracy import Judged, auroc, judge, rate_of
from guard.bench.labelled import Labelled, read_lines, whole_answers
from guard.bench.results import Rate

_FEWEST = 5  # A set with fewer values of a kind is left out of that kind's mean.


def answers(paths: Iterable[Path]) -> list[Labelled]:
    return [answer for request in read_lines(paths) for answer in whole_answers(request)]


def rates(judged: Sequence[Judged]) -> dict[str, Rate]:
    true = [each for each in judged if each.label.is_true]
    false = [each for each in judged if not each.label.is_true]
    kinds = sorted({each.label.kind for each in false})
    faults = {kind: [each for each in false if each.label.kind == kind] for kind in kinds}
    found = {"true removed": rate_of(true, "removed"), "true flagged": rate_of(true, "flagged")}
    for kind, group in {**faults, "all faults": false}.items():
        found[f"{kind} removed"] = rate_of(group, "removed")
        found[f"{kind} noticed"] = rate_of(group, "removed", "flagged")
    return found


def show(judged: Sequence[Judged], *, with_errors: bool) -> None:
    tables.print_values(each for each in judged if with_errors and each.is_error)
    groups = tables.by_set(judged)
    columns = {name: rates(group) for name, group in groups.items()}
    sets = [name for name in groups if name != tables.POOLED]
    rows: dict[str, dict[str, Rate | str]] = {}
    for row in columns[tables.POOLED]:
        cells = {name: column.get(row, Rate.of([])) for name, column in columns.items()}
        shares = [cells[name].count / cells[name].total for name in sets if cells[name].total >= _FEWEST]
        rows[row] = {**cells, "mean": f"{fmean(shares):.1%}" if shares else ""}
    areas = {name: area for name, group in groups.items() if (area := auroc(group)) is not None}
    if counted := [areas[name] for name in sets if _has_enough_of_both(groups[name])]:
        areas["mean"] = fmean(counted)
    rows["AUROC"] = {name: f"{area:.3f}" for name, area in areas.items()}
    tables.print_table("", rows)
    tables.require_full_checks(judged)


def _has_enough_of_both(judged: Sequence[Judged]) -> bool:
    return _FEWEST <= sum(each.label.is_true for each in judged) <= len(judged) - _FEWEST


def main() -> None:
    parser = tables.parser(__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="list true values removed, and faults kept")
    options = parser.parse_args()
    judged = [each for answer in answers(options.paths) for each in judge(answer, options.policy)]
    show(judged, with_errors=options.errors)


if __name__ == "__main__":
    tables.run(main)
