"""Measures how well guard tells a partial source from a complete one.

    python benchmarks/gaps.py [CASES] [--corpus FOLDER] [--errors]

Each YAML file in CASES holds `name: {source: text or chat messages, gap: true or false}`. The documents of
FOLDER, which is as for corpus.py, count as complete. Those that were shortened with `[...]` are left out.
"""

from pathlib import Path
from typing import Any

import tables
import yaml

import guard
from guard.bench.labelled import read_lines
from guard.bench.results import Rate


def _said_to_have_a_gap(sources: list[tuple[str, Any]], *, is_partial: bool, with_errors: bool) -> Rate:
    said = []
    for name, source in sources:
        gaps = guard.check(source, {}).report.source.gaps
        said.append(bool(gaps))
        if with_errors and bool(gaps) != is_partial:
            print(name, *(f"{gap.message} {gap.evidence and gap.evidence.quote!r}" for gap in gaps))
    return Rate.of(said)


def main() -> None:
    parser = tables.parser(__doc__, with_policy=False)
    parser.add_argument("cases", nargs="?", type=Path, default=Path(__file__).parent / "cases" / "gaps")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the misjudged sources")
    options = parser.parse_args()
    files = sorted(options.cases.glob("*.yaml"))
    if not files:
        parser.error(f"there is no .yaml file in {options.cases}")
    cases = [each for file in files for each in yaml.safe_load(file.read_text(encoding="utf-8")).items()]
    groups = {
        "partial sources": [(name, case["source"]) for name, case in cases if case["gap"]],
        "complete sources": [(name, case["source"]) for name, case in cases if not case["gap"]],
    }
    if options.corpus:
        documents = ((each["id"], each["source"]) for each in read_lines([options.corpus]))
        groups["complete documents"] = [each for each in documents if "[...]" not in str(each[1])]
    rates = {
        name: _said_to_have_a_gap(sources, is_partial=name == "partial sources", with_errors=options.errors)
        for name, sources in groups.items()
    }
    tables.print_table("", {name: {"said to have a gap": rate} for name, rate in rates.items()})


if __name__ == "__main__":
    tables.run(main)
