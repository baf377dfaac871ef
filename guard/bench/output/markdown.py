"""`report.md`, for a pull request. It holds no document and no model's answer."""

import re
from collections.abc import Iterable

from guard.bench.output.summary import LEGEND, checks, summaries, verdict
from guard.bench.results import BenchReport

# Markup, and what GitHub turns into a link, a mention or an emoji even when it is escaped.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|~&$#@!]|://|www\.|:\w+:|\w-\d|^[-+=]|^\d+[.)] ")


def markdown(report: BenchReport) -> str:
    lines = [f"## guard bench: {verdict(report.gate).lower()}", "", f"Policy: {_text(report.policy)}", ""]
    lines += [f"- {'Met' if met else '**Missed**'}: {_text(message)}" for met, message in checks(report)]
    for summary in summaries(report):
        lines += ["", f"### {_text(summary.title)}", "", _text(summary.description), ""]
        lines += [_row(["", *summary.headings]), _row(["---", *["--:"] * len(summary.headings)])]
        for block in summary.blocks:
            lines.append(_row([f"**{_text(block.title)}**", *[""] * len(summary.headings)]))
            lines += [_row(map(_text, row)) for row in block.rows]
        lines += ["", *(f"- {_text(note)}" for note in summary.notes)]
    return "\n".join([*lines, "", LEGEND, ""])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _text(text: str) -> str:
    """On one line, and as a code span if anything in it could act."""
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    if not _ACTIVE.search(text):
        return text
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}".replace("|", "\\|")
