"""Shows a report in the terminal. All text from the user's files goes in as `Text`, never as markup."""

import re
from collections import Counter
from typing import Any

from rich import box
from rich.console import Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from guard.cli import printable
from guard.cli.terminal import plain_console
from guard.jsontext import dump_json
from guard.report import Evidence, FieldReport, Report, Task, Verdict
from guard.source.turns import Turn

_COLOURS: dict[Verdict, str] = {
    "supported": "green",
    "unsupported": "red",
    "doubtful": "yellow",
    "missed": "yellow",
    "abstained": "cyan",
    "unchecked": "blue",
}
_TASKS: dict[Task, str] = {
    "extraction": "extraction",
    "other": "other (the values are not meant to come from the source)",
}
_WIDE = 120  # On a narrower terminal, the table stacks its columns.
_CONTEXT = 18
_LONGEST_QUOTE = 120
_MOST_QUOTES = 2
_SPACES = re.compile(r"\s+")

_Texts = dict[tuple[int | None, int | None], list[str]]


def show(turns: list[Turn], data: Any, report: Report) -> None:
    console = plain_console()
    texts = _texts(turns)
    if report.fields:
        console.print(_table(report.fields, texts, wide=console.width >= _WIDE))
    counts = Counter(field.verdict for field in report.fields)
    tally = (
        ", ".join(f"{counts[verdict]} {verdict}" for verdict in _COLOURS if counts[verdict]) or "no fields"
    )
    console.print(Text.assemble((f"Outcome: {report.outcome}", "bold"), f" ({tally})"))
    if report.task:
        console.print(Text.assemble(("Task: ", "bold"), _TASKS[report.task]))
    if any(part.read_as != "text" for part in report.source.parts):
        console.print(Text.assemble(("Read: ", "bold"), _line(_readings(report))))
    for gap in report.source.gaps:
        console.print(Text.assemble((f"Gap ({gap.kind}): ", "yellow"), _line(gap.message)))
        if gap.evidence:
            console.print(Padding(_in_context(gap.evidence, texts, "yellow"), (0, 0, 0, 2), expand=False))
    for warning in report.warnings:
        console.print(Text.assemble((f"Warning ({warning.code}): ", "yellow"), _line(warning.message)))
    if report.outcome == "rejected":
        console.print("\nThe policy rejects this output, so an app would get an error and no data.")
        return
    console.print("\nGuarded data:", style="bold")
    for line in dump_json(data, indent=2, ensure_ascii=console.options.ascii_only).split("\n"):
        # Escaped as JSON, so that what is printed can be copied.
        shown = "".join(c if c.isprintable() else dump_json(c)[1:-1] for c in line)
        console.out(shown)


def _texts(turns: list[Turn]) -> _Texts:
    """A mail's attachments share its place."""
    texts: _Texts = {}
    for turn in turns:
        texts.setdefault((turn.message, turn.part), []).append(turn.text)
    return texts


def _readings(report: Report) -> str:
    counts = Counter(
        f"{part.name} as {part.read_as}" if part.name else part.read_as for part in report.source.parts
    )
    return ", ".join(f"{what} ({count} parts)" if count > 1 else what for what, count in counts.items())


def _table(fields: list[FieldReport], texts: _Texts, *, wide: bool) -> Table:
    table = Table(box=box.SQUARE, show_lines=True)
    if wide:
        table.add_column("Field", overflow="fold", max_width=26)
        table.add_column("Value", overflow="fold", max_width=26)
        table.add_column("Verdict", no_wrap=True)
        table.add_column("Confidence", no_wrap=True, justify="right")
        table.add_column("Action", no_wrap=True)
    else:
        table.add_column("Field\n  value", overflow="fold", max_width=22)
        table.add_column("Verdict\n  confidence\n  action", no_wrap=True)
    table.add_column("Evidence", overflow="fold")
    for field in fields:
        path = Text(
            f"{field.span.start}–{field.span.end}" if field.span else printable(field.path) or "(root)",
            "bold",
        )
        value = Text(_shorten(_line(dump_json(field.original, ensure_ascii=False))))
        verdict = Text(field.verdict, _COLOURS[field.verdict])
        if field.state == "conflict" or (field.state == "unknown" and field.verdict != "unchecked"):
            verdict.append(f"\n({field.state})")
        if field.action == "corrected":
            value.append(f" → {_line(dump_json(field.replacement, ensure_ascii=False))}", "bold")
        action = Text(field.action, "" if field.action == "kept" else "bold")
        confidence = Text("" if field.confidence is None else f"{field.confidence:.2f}")
        if wide:
            table.add_row(path, value, verdict, confidence, action, _reasons(field, texts))
        else:
            below = Text("\n").join(filter(None, (confidence, action)))
            table.add_row(_stack(path, value), _stack(verdict, below), _reasons(field, texts))
    return table


def _stack(above: Text, below: Text) -> Group:
    return Group(above, Padding(below, (0, 0, 0, 2)))


def _reasons(field: FieldReport, texts: _Texts) -> Text:
    lines = [
        _in_context(evidence, texts, _COLOURS[field.verdict]) for evidence in field.evidence[:_MOST_QUOTES]
    ]
    if field.verdict != "supported" or field.state == "conflict" or field.reason == "computed" or not lines:
        lines.insert(0, Text(_line(field.message)))
    return Text("\n").join(lines)


def _in_context(evidence: Evidence, texts: _Texts, colour: str) -> Text:
    """The quote between brackets that show without colour, with a few words of its line on each side."""
    placed = texts.get((evidence.message, evidence.part), ())
    text = next((each for each in placed if each[evidence.start : evidence.end] == evidence.quote), "")
    start = max(evidence.start - _CONTEXT, 0)
    before = text[start : evidence.start].rpartition("\n")[2]
    after = text[evidence.end : evidence.end + _CONTEXT].partition("\n")[0]
    if start and len(before) == _CONTEXT and text[start - 1] != "\n":
        before = "…" + (before.partition(" ")[2] or before)
    if len(after) == _CONTEXT and text[evidence.end + _CONTEXT : evidence.end + _CONTEXT + 1].strip("\r\n"):
        after = (after.rpartition(" ")[0] or after) + "…"
    origin = f" ({_line(evidence.name)})" if evidence.name else ""
    place = "" if evidence.message is None else f"message {evidence.message}{origin}: "
    place += f"page {evidence.page}: " if evidence.page else ""
    return Text.assemble(
        (place + _line(before.lstrip("\ufeff")).lstrip(), "dim"),
        (f"»{_shorten(_line(evidence.quote))}«", f"bold {colour}"),
        (_line(after).rstrip(), "dim"),
    )


def _line(text: str) -> str:
    return printable(_SPACES.sub(" ", text))


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
