"""Measures how many true and false values guard removes, on a folder of labelled documents.

    python benchmarks/corpus.py FOLDER [--policy P] [--sets a,b] [--errors KIND]

Each line of FOLDER/*.jsonl is a document, as guard/bench/labelled.py describes. benchmarks/cases/statements
is such a folder. Each claim is judged alone, and counts as removed only if the app does not get it.
Each document is also checked with null in every field, to count how often guard says `missed`.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import tables

from guard.bench.accuracy import Judged, judge, rate_of
from guard.bench.json_values import value_at
from guard.bench.labelled import Label, Labelled, read_lines, single_claims
from guard.bench.results import Rate
from guard.pointer import to_pointer

KINDS = ("true", "inferred", "invented", "near_miss", "decoy", "unstated", "contradicted")
_REASONS = (("true", "conflict"), ("invented", "computed"), ("near_miss", "computed"))


def documents(folder: Path, sets: list[str] | None = None) -> Iterator[dict[str, Any]]:
    return read_lines([folder / f"{name}.jsonl" for name in sets] if sets else [folder])


def of_kind(judged: Sequence[Judged], kind: str) -> list[Judged]:
    """`true` takes in every kind of true value."""
    return [each for each in judged if (each.label.is_true if kind == "true" else each.label.kind == kind)]


def _all_nulls(document: dict[str, Any]) -> Labelled:
    """A field that has only false claims is taken to be absent, so its null is true."""
    present = {claim["field"] for claim in document["claims"] if claim["supported"]}
    output = dict.fromkeys(sorted(claim["field"] for claim in document["claims"]))
    labels = {
        to_pointer((field,)): Label(False, "present") if field in present else Label(True, "absent")
        for field in output
    }
    return Labelled(document["id"], document["set"], document["source"], document["schema"], output, labels)


def _is_missed(judged: Judged) -> bool:
    return any(entry.verdict == "missed" for entry in judged.entries)


def _with_reason(judged: Sequence[Judged], kind: str, reason: str) -> Rate:
    """Only a number can be `computed`."""
    return Rate.of(
        any(entry.reason == reason for entry in each.entries)
        for each in of_kind(judged, kind)
        if reason != "computed" or type(value_at(each.answer.output, each.path)) in (int, float)
    )


def main() -> None:
    parser = tables.parser(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sets", type=lambda names: names.split(","))
    parser.add_argument(
        "--errors", choices=(*KINDS, "missed"), action="append", default=[], help="list the misjudged values"
    )
    options = parser.parse_args()
    claims: list[Judged] = []
    nulls: list[Judged] = []
    for document in documents(options.folder, options.sets):
        claims += [each for claim in single_claims(document) for each in judge(claim, options.policy)]
        nulls += judge(_all_nulls(document), options.policy)
    for kind in options.errors:
        if kind == "missed":
            tables.print_values(filter(_is_missed, of_kind(nulls, "absent")))
        tables.print_values(e for e in of_kind(claims, kind) if (e.fate == "removed") == e.label.is_true)

    removed, kept, reasons = {}, {}, {}
    nulls_by_set = tables.by_set(nulls)
    for name, group in tables.by_set(claims).items():
        removed[name] = {kind: rate_of(of_kind(group, kind), "removed") for kind in KINDS}
        kept[name] = {
            f"{kind}, flagged": rate_of(of_kind(group, kind), "flagged") for kind in ("true", "decoy")
        }
        for kind in ("absent", "present"):
            kept[name][f"missed, {kind}"] = Rate.of(map(_is_missed, of_kind(nulls_by_set[name], kind)))
        reasons[name] = {f"{kind}, {reason}": _with_reason(group, kind, reason) for kind, reason in _REASONS}
    for title, rows in (("removed", removed), ("kept", kept), ("reason", reasons)):
        tables.print_table(title, rows)
    tables.require_full_checks(claims)


if __name__ == "__main__":
    tables.run(main)
