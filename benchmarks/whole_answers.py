"""Measures what guard does to whole, correct answers, and to faults that are planted in them one at a time.

    python benchmarks/whole_answers.py FILE_OR_FOLDER... [--policy P] [--errors]

Each line of a file is {id, set, source, schema, output, skip, faults: [{path, value, kind}]}. Each value of
`output` is true, except at the JSON Pointers in `skip`. A fault may bring its own `source`, or a `cut`: a
piece to take out of the source. In place of `skip` and `faults`, `keep` and `remove` may list pointers.

A value is removed if the data changes, and noticed if it is removed or flagged. The mean weighs sets equally.
"""

import argparse
import json
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, NamedTuple

import guard
from guard.report import FieldReport, Report

Request = Mapping[str, Any]
Check = Callable[[Request, Mapping[str, str]], Report]  # It also gets the labels, by pointer.
Fate = Literal["kept", "flagged", "removed"]

TRUE, FAULTS = "true", "all faults"
_NO_OPINION = 0.5  # The confidence of a value that was not checked.
_FEWEST = 5  # A set with fewer values of a kind is left out of that kind's mean.


class Judged(NamedTuple):
    """What became of one value. `kind` is TRUE, or that of the fault."""

    request: str
    set: str
    kind: str
    path: str
    value: Any
    fate: Fate
    entry: FieldReport | None

    @property
    def confidence(self) -> float:
        return _NO_OPINION if self.entry is None or self.entry.confidence is None else self.entry.confidence

    @property
    def is_error(self) -> bool:
        return self.fate == ("removed" if self.kind == TRUE else "kept")


class Figure(NamedTuple):
    share: float
    among: int


def read_requests(paths: Iterable[Path]) -> Iterator[Request]:
    for path in paths:
        files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
        if not files or not path.exists():
            raise SystemExit(f"No .jsonl file to read at {path}")
        for file in files:
            with file.open(encoding="utf-8") as lines:
                yield from ({"set": file.stem, **json.loads(line)} for line in lines if line.strip())


def _slots(parent: Any, above: str = "") -> Iterator[tuple[str, Any, Any]]:
    """The pointer, the container and the key of everything in an answer."""
    if isinstance(parent, dict | list):
        for key in parent if isinstance(parent, dict) else range(len(parent)):
            pointer = f"{above}/{str(key).replace('~', '~0').replace('/', '~1')}"
            yield pointer, parent, key
            yield from _slots(parent[key], pointer)


def values_of(output: Any) -> dict[str, Any]:
    """By pointer. A null claims nothing, so it is left out."""
    found = {pointer: parent[key] for pointer, parent, key in _slots(output)}
    return {at: value for at, value in found.items() if isinstance(value, str | int | float)}


def with_fault(request: Request, fault: Mapping[str, Any]) -> Request:
    output = deepcopy(request["output"])
    above, _, name = fault["path"].rpartition("/")
    parent = {"": output, **{at: box[key] for at, box, key in _slots(output)}}[above]
    key = int(name) if isinstance(parent, list) else name.replace("~1", "/").replace("~0", "~")
    parent[key] = fault["value"]
    source = fault.get("source", request["source"])
    if (cut := fault.get("cut")) and isinstance(source, str):
        source = source.replace(cut, "")
    elif cut:
        source = [
            turn | {"content": turn["content"].replace(cut, "")}
            if isinstance(turn.get("content"), str)
            else turn
            for turn in source
        ]
    return {**request, "source": source, "output": output}


def _is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith(f"{outer}/")


def _fate(entries: Sequence[FieldReport], path: str) -> tuple[Fate, FieldReport | None]:
    """A value also goes when the item or the answer that holds it does."""
    own = next((each for each in entries if each.path == path), None)
    for entry in (own, *(each for each in entries if _is_within(path, each.path))):
        if entry and entry.action not in ("kept", "flagged"):
            return "removed", own or entry
    return ("flagged" if own and own.action == "flagged" else "kept"), own


def _checked(request: Request, kinds: Mapping[str, str], check: Check) -> Iterator[Judged]:
    report = check(request, kinds)
    values = values_of(request["output"])
    for path, kind in kinds.items():
        yield Judged(request["id"], request["set"], kind, path, values.get(path), *_fate(report.fields, path))


def judge(request: Request, policy: Any = None) -> Iterator[Judged]:
    """`policy` is as for `guard.check`."""
    return judge_with(
        request, lambda each, _: guard.check(each["source"], each["output"], each["schema"], policy).report
    )


def judge_with(request: Request, check: Check) -> Iterator[Judged]:
    """Checks the answer as it is, and then once for each fault."""
    kinds = {}
    for path in values_of(request["output"]):
        if any(_is_within(path, wrong) for wrong in request.get("remove", ())):
            kinds[path] = "wrong"
        elif path in request["keep"] if "keep" in request else path not in request.get("skip", ()):
            kinds[path] = TRUE
    yield from _checked(request, kinds, check)
    for fault in request.get("faults", ()):
        yield from _checked(with_fault(request, fault), {fault["path"]: fault["kind"]}, check)


def auroc(true: Iterable[float], false: Sequence[float]) -> float:
    """The chance that a true value has more confidence than a false one. A tie counts half."""
    ranked = sorted(false)
    return fmean((bisect_left(ranked, each) + bisect_right(ranked, each)) / 2 for each in true) / len(ranked)


def figures(judged: Iterable[Judged]) -> dict[str, Figure]:
    """By name, such as `true removed`, `decoy noticed` and `AUROC`. What has no values has no figure."""
    groups: defaultdict[str, list[Judged]] = defaultdict(list)
    for each in judged:
        for kind in (TRUE,) if each.kind == TRUE else (each.kind, FAULTS):
            groups[kind].append(each)
    found = {}
    for kind, group in groups.items():
        second = {"flagged": ("flagged",)} if kind == TRUE else {"noticed": ("flagged", "removed")}
        for name, fates in {"removed": ("removed",), **second}.items():
            found[f"{kind} {name}"] = Figure(fmean(each.fate in fates for each in group), len(group))
    if TRUE in groups and FAULTS in groups:
        true, false = ([each.confidence for each in groups[kind]] for kind in (TRUE, FAULTS))
        found["AUROC"] = Figure(auroc(true, false), min(len(true), len(false)))
    return found


def figures_by_set(judged: Sequence[Judged]) -> dict[str, dict[str, Figure]]:
    names = sorted({each.set for each in judged})
    return {name: figures(each for each in judged if each.set == name) for name in names}


def mean_of(sets: Iterable[Mapping[str, Figure]], name: str) -> float | None:
    shares = [each[name].share for each in sets if name in each and each[name].among >= _FEWEST]
    return fmean(shares) if shares else None


def _cell(name: str, share: float | None, among: int | None = None) -> str:
    if share is None:
        return ""
    if name == "AUROC":
        return f"{share:.3f}"
    return f"{share:.1%}" if among is None else f"{share:.1%} ({round(share * among)}/{among})"


def table(judged: Sequence[Judged]) -> str:
    sets = figures_by_set(judged)
    names = sorted(
        figures(judged),
        key=lambda name: (
            name == "AUROC",
            name.startswith(FAULTS),
            not name.startswith(TRUE),
            name.rpartition(" ")[0],
            not name.endswith("removed"),
        ),
    )
    rows = [["", *sets, "mean"], ["---"] * (len(sets) + 2)]
    for name in names:
        cells = [_cell(name, *each[name]) if name in each else "" for each in sets.values()]
        rows.append([name, *cells, _cell(name, mean_of(sets.values(), name))])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--policy")
    parser.add_argument("--errors", action="store_true", help="list true values removed, and faults kept")
    options = parser.parse_args()
    judged = [each for request in read_requests(options.paths) for each in judge(request, options.policy)]
    show(judged, with_errors=options.errors)


def show(judged: Sequence[Judged], *, with_errors: bool) -> None:
    for each in judged:
        if with_errors and each.is_error:
            message = each.entry.message if each.entry else "The report has no entry for it."
            print(f"{each.request} {each.path} = {each.value!r:.60} ({each.kind}, {each.fate}): {message}")
    print(table(judged))


if __name__ == "__main__":
    main()
