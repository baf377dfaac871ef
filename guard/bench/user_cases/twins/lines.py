"""Plain text and Markdown: a row is a line, or one sentence of a long line."""

import re
from itertools import accumulate, pairwise

from guard.bench.user_cases.twins.cut import Cut, Holds, NoTwin, Plant, without_spans

_LONGEST_WHOLE_LINE = 160
_LONGEST_LABEL = 40
_SENTENCE_START = re.compile(r"(?<=[^\sA-Z]{3}[.!?] )(?=[\"“]?[A-ZÀ-Þ])|(?<=。)")
_MARKUP_PAIRS = ("**", "`", "__")
_TABLE_RULE = re.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*")
_UNDERLINE = re.compile(r"(?:===+|---+)\s*")
_BULLET = re.compile(r"\s*(?:> ?)*(?:[-*+] |\d+[.)] )?")


def cut_lines(text: str, holds: Holds, plant: Plant | None) -> Cut:
    lines = [*text.splitlines(keepends=True), ""]
    starts = [0, *accumulate(map(len, lines))]
    spans: list[tuple[int, int]] = []
    planted = ""
    for number, line in enumerate(lines[:-1]):
        if not holds(line):
            continue
        if _TABLE_RULE.fullmatch(lines[number + 1]):
            raise NoTwin("the answer is in the header of a table")
        start, end = starts[number], starts[number + 1]
        if sentences := _sentences(line, holds):
            spans += [(start + first, start + last) for first, last in sentences]
            planted = planted or f"{plant}. "
            continue
        if _is_label(lines[number - 1], line) and not holds(lines[number - 1]):
            start = starts[number - 1]
        if _is_heading(lines, number):
            end = starts[number + 2]
        spans.append((start, end))
        planted = planted or (_line_like(line, plant) if plant else "")
    if not spans:
        return Cut(text, text, [])
    return Cut(*without_spans(text, spans, planted if plant else ""), [text[a:b].strip() for a, b in spans])


def _sentences(line: str, holds: Holds) -> list[tuple[int, int]]:
    """Those with the answer. Empty if the line goes as a whole."""
    if len(line) <= _LONGEST_WHOLE_LINE or line.lstrip().startswith("|"):
        return []
    edges = [0, *(each.start() for each in _SENTENCE_START.finditer(line)), len(line.rstrip("\r\n"))]
    found = [(start, end) for start, end in pairwise(edges) if holds(line[start:end])]
    breaks_markup = any(line.count(mark, start, end) % 2 for start, end in found for mark in _MARKUP_PAIRS)
    return [] if breaks_markup or len(edges) == 2 else found


def _is_label(above: str, line: str) -> bool:
    """Left behind, such a label would claim the next line."""
    is_item = line.lstrip().startswith(("- ", "* ", "|"))
    return above.rstrip().endswith(":") and len(above) <= _LONGEST_LABEL and ": " not in line and not is_item


def _is_heading(lines: list[str], number: int) -> bool:
    is_underlined = _UNDERLINE.fullmatch(lines[number + 1]) is not None
    return is_underlined and not lines[number - 1].strip() and not lines[number].startswith("#")


def _line_like(line: str, plant: Plant) -> str:
    end = "\r\n" if line.endswith("\r\n") else "\n"
    if line.lstrip().startswith("|"):
        width = len(re.findall(r"(?<!\\)\|", line.strip().removesuffix("|")))
        cells = [plant.label, str(plant.value), *[""] * (width - 2)] if width > 1 else [str(plant)]
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + f" |{end}"
    bullet = _BULLET.match(line)
    return f"{bullet[0] if bullet else ''}{plant}{end}"
