"""Measures whether the same facts get the same verdicts as prose, JSON, YAML, a table and an event log.

    python benchmarks/formats.py [FOLDER] [--errors]

Each FOLDER/*.yaml is one model-labelled case: {schema, sources, claims: [{field, value, truth}]}.
`schema` gives each field's type (boolean, number, string, date, or an enum's values); all are nullable.
Each claim is judged alone, under the default policy. Its `truth` is one of:

    stated        the source gives this value
    contradicted  the source gives another
    open          never mentioned, pending, not inspected, or only requested or scheduled
    conflict      the source gives this value and another, and neither corrects the other
    superseded    the source gives this value, then corrects it
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import guard

FORMATS = ("prose", "json", "yaml", "table", "log")
TRUTHS = ("stated", "contradicted", "open", "conflict", "superseded")


@dataclass(frozen=True)
class Claim:
    case: str
    schema: dict[str, Any]
    sources: dict[str, str]
    field: str
    value: Any
    truth: str


@dataclass(frozen=True)
class Answer:
    verdict: str
    reason: str
    removed: bool
    flagged: bool


Results = list[tuple[Claim, dict[str, Answer]]]


def nullable(kind: str | list[str]) -> dict[str, Any]:
    if isinstance(kind, list):
        return {"type": ["string", "null"], "enum": [*kind, None]}
    if kind == "date":
        return {"type": ["string", "null"], "format": "date"}
    return {"type": [kind, "null"]}


def claims(folder: Path) -> Iterator[Claim]:
    paths = sorted(folder.glob("*.yaml"))
    if not paths:
        raise SystemExit(f"No .yaml files to read in {folder}")
    for path in paths:
        case = yaml.safe_load(path.read_text(encoding="utf-8"))
        if set(case["sources"]) != set(FORMATS):
            raise SystemExit(f"{path}: the sources must be {', '.join(FORMATS)}")
        properties = {name: nullable(kind) for name, kind in case["schema"].items()}
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        for claim in case["claims"]:
            if claim["truth"] not in TRUTHS or claim["field"] not in properties:
                raise SystemExit(f"{path}: unknown truth or field in {claim}")
            yield Claim(path.stem, schema, case["sources"], **claim)


def judge(claim: Claim, source: str) -> Answer:
    result = guard.check(source, {claim.field: claim.value}, claim.schema)
    (entry,) = result.report.fields
    removed = result.data.get(claim.field) != claim.value
    return Answer(entry.verdict, entry.reason, removed, entry.action == "flagged")


def majority(answers: dict[str, Answer]) -> int:
    """How many formats have the commonest verdict."""
    return max(Counter(answer.verdict for answer in answers.values()).values())


def share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count}/{total})" if total else ""


def table(results: Results, outcome: str) -> str:
    lines = [[outcome, *FORMATS, "all"], ["---"] * (len(FORMATS) + 2)]
    for truth in TRUTHS:
        rows = [answers for claim, answers in results if claim.truth == truth]
        counts = [sum(getattr(answers[name], outcome) for answers in rows) for name in FORMATS]
        cells = [share(count, len(rows)) for count in counts]
        lines.append([truth, *cells, share(sum(counts), len(rows) * len(FORMATS))])
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def print_disagreements(results: Results) -> None:
    for claim, answers in results:
        if majority(answers) < len(FORMATS):
            print(f"{claim.case}: {claim.field} = {claim.value!r} ({claim.truth})")
            for name, answer in answers.items():
                print(f"  {name:6}{answer.verdict}, {answer.reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parent / "cases" / "states")
    parser.add_argument("--errors", action="store_true", help="list the claims whose verdicts differ")
    options = parser.parse_args()
    results = [
        (claim, {name: judge(claim, claim.sources[name]) for name in FORMATS})
        for claim in claims(options.folder)
    ]
    if options.errors:
        print_disagreements(results)
    sizes = [majority(answers) for _, answers in results]
    verdicts = [answer.verdict for _, answers in results for answer in answers.values()]
    print("Claims with one verdict in all five formats:", share(sizes.count(len(FORMATS)), len(sizes)))
    print("Verdicts that agree with their claim's majority:", share(sum(sizes), len(verdicts)))
    # Checking nothing would agree perfectly.
    print("Verdicts that are unchecked:", share(verdicts.count("unchecked"), len(verdicts)))
    print(f"\n{table(results, 'removed')}\n\n{table(results, 'flagged')}")


if __name__ == "__main__":
    main()
