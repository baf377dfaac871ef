"""Measures the `careful` policy against `default`, on the documents that its weights were not fitted on.

    python benchmarks/checker.py FOLDER --cache FILE [--errors KIND]
    python benchmarks/checker.py FOLDER --speed [N]

Each claim is judged alone, through `guard.check`. `--speed` uses no cache, and needs a quiet machine.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import checker_data
import corpus

import guard

COLUMNS = ("true", "decoy", "unstated", "contradicted", "true, flagged")
_FIELDS = 10


def checked(source: str, data: dict[str, Any], schema: dict[str, Any], policy: str) -> guard.Result[Any]:
    result = guard.check(source, data, schema, policy)
    for warning in result.report.warnings:
        if warning.code.startswith("checker_"):
            raise SystemExit(warning.message)
    return result


def accuracy(folder: Path, policy: str, errors: list[str]) -> corpus.Tally:
    tally = corpus.Tally()
    for document in checker_data.documents(folder):
        if checker_data.is_for_fitting(document):
            continue
        name = document["set"]
        for claim in document["claims"]:
            if (kind := corpus.columns_of(claim)[0]) not in COLUMNS:
                continue
            result = checked(document["source"], {claim["field"]: claim["value"]}, document["schema"], policy)
            removed = result.data[claim["field"]] != claim["value"]
            for row in (name,) if name in checker_data.WRITTEN else (name, "pooled"):
                tally.add(row, claim, removed)
                tally.total[row, f"{kind}, flagged"] += 1
                tally.removed[row, f"{kind}, flagged"] += result.report.outcome == "flagged"
            if removed == claim["supported"] and kind in errors:
                print(name, claim["field"], result.report.fields[0].by, result.report.fields[0].message)
    return tally


def replies(folder: Path, count: int) -> Iterator[tuple[str, str, dict[str, Any], dict[str, Any]]]:
    """Ten true fields each. Few documents have so many, so the fields repeat in further records."""
    for path in sorted(folder.glob("*.jsonl")):
        documents = list(corpus.documents(folder, [path.stem]))
        for document in documents[:: max(len(documents) // count, 1)][:count]:
            true = list({c["field"]: c["value"] for c in document["claims"] if c["supported"]}.items())
            data: dict[str, Any] = {}
            for number in range(_FIELDS if true else 0):
                record, place = divmod(number, len(true))
                data.setdefault("_" * (record + 1), {})[true[place][0]] = true[place][1]
            if data:
                schema = {"type": "object", "properties": dict.fromkeys(data, document["schema"])}
                yield path.stem, document["source"], data, schema


def _timed(source: str, data: dict[str, Any], schema: dict[str, Any], policy: str) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    checked(source, data, schema, policy)
    return time.perf_counter() - wall, time.process_time() - cpu


def speed(folder: Path, count: int) -> None:
    checked("Mara Ellison wrote it.", {"author": "Mara Ellison"}, {}, "careful")  # Loads the models.
    added: dict[str, list[tuple[float, float]]] = {}
    for name, source, data, schema in replies(folder, count):
        # The first run warms what both policies use.
        _, rules, both = (_timed(source, data, schema, each) for each in ("default", "default", "careful"))
        added.setdefault(name, []).append((both[0] - rules[0], both[1] - rules[1]))
    added["pooled"] = [each for times in added.values() for each in times]
    print("| ms added | median | slowest | median CPU |\n| --- | --- | --- | --- |")
    for name, times in added.items():
        walls, cpus = zip(*times, strict=True)
        figures = (statistics.median(walls), max(walls), statistics.median(cpus))
        print(f"| {name} | " + " | ".join(f"{1000 * each:.0f}" for each in figures) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("--cache", type=Path, help="keeps the models' outputs between runs")
    choice.add_argument(
        "--speed", type=int, nargs="?", const=4, metavar="N", help="time N ten-field replies of each set (4)"
    )
    parser.add_argument("--errors", choices=COLUMNS, action="append", default=[], help="list the misjudged")
    options = parser.parse_args()
    if options.speed is not None:
        speed(options.folder, max(options.speed, 1))
        return
    print(accuracy(options.folder, "default", []).table("rules alone", COLUMNS) + "\n")
    with patch("guard.checkers.local.store.models", return_value=checker_data.cached_models(options.cache)):
        print(accuracy(options.folder, "careful", options.errors).table("rules and checker", COLUMNS))


if __name__ == "__main__":
    main()
