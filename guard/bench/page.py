"""Writes `report.html`: one file with no scripts, in which documents and answers stay text."""

import json
from html import escape
from typing import Any

from guard.bench.results import BenchReport, Failure, FailureKind, Suite

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>guard bench</title>
<style>
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 1.5rem .3rem 0; text-align: left; white-space: pre-wrap; }
tr, details { border-bottom: 1px solid #8884; }
summary { padding: .3rem 0; cursor: pointer; }
pre { padding: .8rem; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<h1>guard bench</h1>"""

_SECTIONS: dict[FailureKind, str] = {
    "destroyed": "True values that guard destroyed",
    "invention": "Inventions that passed",
    "decoy": "Decoys that passed",
}


def render(report: BenchReport) -> str:
    twins = report.suites["twins"]
    parts = [_HEAD, f"<p>{_tag('strong', str(report.gate))}</p>", _table(twins)]
    parts += ["<ul>", *(_tag("li", line) for line in report.preamble()), "</ul>"]
    for kind, title in _SECTIONS.items():
        failures = [failure for failure in twins.arms["guard"].failures if failure.kind == kind]
        parts.append(_tag("h2", f"{title}: {len(failures)}"))
        parts += [_failure(failure, twins.pages[failure.case]) for failure in failures]
    return "\n".join([*parts, "</html>\n"])


def _table(suite: Suite) -> str:
    headings, *rows = suite.table()
    lines = ["".join(_tag("th", heading) for heading in headings)]
    lines += ["".join(_tag("td", cell) for cell in row) for row in rows]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _failure(failure: Failure, page: str) -> str:
    summary = f"{failure.case}: {failure.field} is {_json(failure.received)}, not {_json(failure.expected)}"
    explanation = _tag("p", failure.explanation) if failure.explanation else ""
    return f"<details>{_tag('summary', summary)}{explanation}{_tag('pre', page)}</details>"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
