"""Measures how many true and false values guard removes, on a folder of labelled documents.

    python benchmarks/corpus.py FOLDER [--policy P] [--sets a,b] [--errors KIND]

Each line of FOLDER/*.jsonl is {set, group, source, schema, claims: [{field, value, supported, kind}]}.
Each claim is judged alone. It counts as removed only if the data changes: a flag is not a catch.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import guard

COLUMNS = ("true", "inferred", "invented", "near_miss", "decoy", "unstated", "contradicted")


def documents(folder: Path, sets: list[str] | None = None) -> Iterator[dict[str, Any]]:
    paths = [path for path in sorted(folder.glob("*.jsonl")) if not sets or path.stem in sets]
    if not paths:
        raise SystemExit(f"No .jsonl files to read in {folder}")
    for path in paths:
        with path.open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def columns_of(claim: dict[str, Any]) -> list[str]:
    return ["true", claim["kind"]] if claim["supported"] else [claim["kind"]]


class Tally:
    """Removed and total claims, by row and by kind of claim."""

    def __init__(self) -> None:
        self.removed: Counter[tuple[str, str]] = Counter()
        self.total: Counter[tuple[str, str]] = Counter()

    def add(self, row: str, claim: dict[str, Any], removed: bool) -> None:
        for column in columns_of(claim):
            self.total[row, column] += 1
            self.removed[row, column] += removed

    def _count(self, row: str, column: str, happened: bool) -> None:
        for name in (row, "pooled"):
            self.total[name, column] += 1
            self.removed[name, column] += happened

    def judge(self, document: dict[str, Any], policy: str | None, errors: list[str]) -> None:
        """Checks each claim alone, and a null in each field. Prints the faults named in `errors`."""
        source, schema, row = document["source"], document["schema"], document["set"]
        for claim in document["claims"]:
            result = guard.check(source, {claim["field"]: claim["value"]}, schema, policy)
            removed = result.data[claim["field"]] != claim["value"]
            self.add(row, claim, removed)
            self.add("pooled", claim, removed)
            self._count(row, f"{columns_of(claim)[0]}, flagged", result.report.outcome == "flagged")
            for reason in ("conflict", "computed"):
                entries = [entry for entry in result.report.fields if entry.reason == reason]
                if reason == "conflict" or type(claim["value"]) in (int, float):
                    self._count(row, f"{columns_of(claim)[0]}, {reason}", bool(entries))
                if entries and claim["supported"] == (reason == "conflict") and reason in errors:
                    print(document["id"], entries[0].path, entries[0].message)
            if removed == claim["supported"] and set(errors) & set(columns_of(claim)):
                entry = max(result.report.fields, key=lambda each: each.action != "kept")
                print(document["id"], claim["kind"], entry.path, entry.verdict, entry.message)
        present = {claim["field"] for claim in document["claims"] if claim["supported"]}
        # Where a document does not say which fields it lacks, those with only false claims stand in for them.
        absent = set(document.get("absent") or {claim["field"] for claim in document["claims"]} - present)
        nulls = guard.check(source, dict.fromkeys(sorted(present | absent)), schema, policy)
        for entry in nulls.report.fields:
            column = "missed, present" if entry.path[1:] in present else "missed, absent"
            self._count(row, column, entry.verdict == "missed")
            if entry.verdict == "missed" and column in errors:
                print(document["id"], entry.path, entry.message)

    def cell(self, row: str, column: str) -> str:
        removed, total = self.removed[row, column], self.total[row, column]
        return f"{removed / total:.1%} ({removed}/{total})" if total else ""

    def table(self, heading: str, columns: tuple[str, ...] = COLUMNS) -> str:
        rows = sorted(dict.fromkeys(row for row, _ in self.total), key=lambda row: row == "pooled")
        lines = [(heading, *columns), ("---",) * (len(columns) + 1)]
        lines += [(row, *(self.cell(row, column) for column in columns)) for row in rows]
        return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--policy")
    parser.add_argument("--sets", type=lambda names: names.split(","))
    parser.add_argument(
        "--errors",
        choices=(*COLUMNS, "missed, absent", "conflict", "computed"),
        action="append",
        default=[],
        help="list the misjudged claims",
    )
    options = parser.parse_args()
    tally = Tally()
    for document in documents(options.folder, options.sets):
        tally.judge(document, options.policy, options.errors)
    print(tally.table("removed"))
    print(
        "\n" + tally.table("kept", ("true, flagged", "decoy, flagged", "missed, absent", "missed, present"))
    )
    print("\n" + tally.table("reason", ("true, conflict", "invented, computed", "near_miss, computed")))


if __name__ == "__main__":
    main()
