"""Measures how well guard tells a partial source from a complete one.

    python benchmarks/gaps.py [CASES] [--corpus FOLDER] [--errors]

Each YAML file in CASES holds `name: {source: text or chat messages, gap: true or false}`. The documents of
FOLDER/*.jsonl count as complete, but for those shortened with `[...]`, which are left out.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import yaml

from guard.conversation.provenance import read_transcript
from guard.report import Gap
from guard.source.gaps import find_gaps
from guard.source.passage import Transcript
from guard.source.turns import chat_turns, text_turn

CASES = Path(__file__).parent / "cases" / "gaps"


def transcript_of(source: str | list[Any]) -> Transcript:
    return read_transcript([text_turn(source)] if isinstance(source, str) else chat_turns(source))


def cases(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted(folder.glob("*.yaml")):
        yield from yaml.safe_load(path.read_text(encoding="utf-8")).items()


def describe(gaps: list[Gap]) -> str:
    return "; ".join(f"{gap.message} {gap.evidence and gap.evidence.quote!r}" for gap in gaps) or "no gap"


def measure_cases(folder: Path, show_errors: bool) -> None:
    right: dict[bool, list[bool]] = {True: [], False: []}
    for name, case in cases(folder):
        gaps = find_gaps(transcript_of(case["source"]))
        right[case["gap"]].append(bool(gaps) == case["gap"])
        if show_errors and bool(gaps) != case["gap"]:
            print(f"  {name}: {describe(gaps)}")
    if not all(right.values()):
        raise SystemExit(f"{folder} needs cases with a gap and cases without one.")
    for label, flags in (("partial, found", right[True]), ("complete, left alone", right[False])):
        print(f"{label}: {sum(flags)}/{len(flags)}")
    print(f"mean of the two accuracies: {sum(sum(flags) / len(flags) for flags in right.values()) / 2:.3f}")


def measure_corpus(folder: Path, show_errors: bool) -> None:
    paths = sorted(folder.glob("*.jsonl"))
    if not paths:
        raise SystemExit(f"No .jsonl files to read in {folder}")
    pooled: list[bool] = []
    for path in paths:
        flags, seconds, sizes = [], [], []
        for document in map(json.loads, path.read_bytes().splitlines()):
            if "[...]" in str(document["source"]):
                continue
            transcript = transcript_of(document["source"])
            started = perf_counter()
            gaps = find_gaps(transcript)
            seconds.append(perf_counter() - started)
            sizes.append(sum(len(passage.text) for passage in transcript.passages))
            flags.append(bool(gaps))
            if show_errors and gaps:
                print(f"  {document['id']}: {describe(gaps)}")
        if flags:
            cost = f"median {median(sizes):.0f} characters, {median(seconds) * 1e6:.0f} µs"
            print(f"{path.stem}: {sum(flags)}/{len(flags)} ({cost})")
        pooled += flags
    share = sum(pooled) / len(pooled)
    print(f"complete documents said to have a gap: {sum(pooled)}/{len(pooled)} ({share:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--errors", action="store_true", help="list each failure")
    arguments = parser.parse_args()
    measure_cases(arguments.cases, arguments.errors)
    if arguments.corpus:
        measure_corpus(arguments.corpus, arguments.errors)


if __name__ == "__main__":
    main()
