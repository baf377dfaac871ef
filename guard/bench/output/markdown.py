"""`report.md`, for a pull request. It holds no document and no model's answer."""

import re
from collections.abc import Iterable

from guard.bench.output.summary import (
    LEGEND,
    advice,
    caveat,
    checks,
    every_rate,
    harm,
    lacking,
    summaries,
    verdict,
)
from guard.bench.results import BenchReport, Table

# Markup, and what GitHub turns into a link, a mention or an emoji even when it is escaped.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|~&$#@!]|://|www\.|:\w+:|\w-\d|^[-+=]|^\d+[.)] ")


def markdown(report: BenchReport) -> str:
    lines = [f"## guard bench: {verdict(report.gate).lower()}", ""]
    lines += [f"{_text(line)}\n" for line in harm(report)]
    lines += [f"{advice(report).text.capitalize()}.", "", f"Policy: {_text(report.policy)}", ""]
    lines += [f"Run: {report.created}", ""] * bool(report.created)
    lines += [
        f"- {'Met' if met else '**Missed**'}: {_text(name)}: {_text(message)}"
        for met, name, message in checks(report)
    ]
    lines += [f"- **Lacking**: {_text(line)}" for line in lacking(report)]
    if warning := caveat(report):
        lines += ["", warning]
    for summary in summaries(report):
        lines += ["", f"### {_text(summary.model.name)} ({summary.coverage})", "", _text(summary.description)]
        lines += ["", *(f"- {_text(note)}" for note in summary.notes)]
        lines += [line for table in summary.tables for line in _table(table)]
        lines += ["", "<details><summary>Every rate of each suite</summary>"]
        for suite in report.suites.values():
            if (run := suite.runs.get(summary.key)) and run.cases:
                lines += _table(every_rate(suite, run))
        lines += ["", "</details>"]
    return "\n".join([*lines, "", LEGEND, ""])


def _table(table: Table) -> list[str]:
    head = _row(map(_text, [table.title, *table.headings]))
    rule = _row(["---", *["--:"] * len(table.headings)])
    return ["", head, rule, *(_row(map(_text, row)) for row in table.rows)]


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _text(text: str) -> str:
    """On one line, and as a code span if anything in it could act."""
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    if not _ACTIVE.search(text):
        return text
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}".replace("|", "\\|")
