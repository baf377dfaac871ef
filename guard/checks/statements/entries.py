"""Reads the place where a word stands as an entry: a sentence, or a label with its answer.

Check boxes, keys, cells and questions all become a label and an answer, so one reading serves every format.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guard.checks.statements.vocabulary import cues, listed, tokens
from guard.source.layout import Layout
from guard.source.tables import Row
from guard.text import fold

_BOX = re.compile(r"[☐☑☒✓✔✅✗✘❌□■◻◼○●◯◉]|(?<!: )\[\]|\[[ xX✓✔*_]\]|\([ xX✓•*]\)")
_EMPTY_BOX = re.compile(r"[☐□◻○◯✗✘❌]|.[ _]?[\])]")
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[DM]r)(?<!\bincl)(?<![.!])(?!(?<= )\.{3} )(?:[.!]{1,3}|!{4,9})(?=\s|$)"
    r"|[?？。！·•]| \| "
)
_PAIR = re.compile(r"(?<!\d)[:：=]|[:：=](?!\d)|\.{3,}|\s[-–—]\s(?=(?i:yes|no)\W*$)")
_NEXT_PAIR = re.compile(
    r"[,;]\s*+(?=[^\W\d][\w -]{0,30}[:=])|(?<!\s)(?:\s++(?=[\w.]++=)|\s{2,}+(?=\w[\w ]{0,30}:))"
)
_SPEAKER = re.compile(r"^[\W\d]{0,24}(?:[AP]M\W{1,3})?[^\W\d][\w .]{0,24}:\W{0,3}\s")
_FIRST_PART = re.compile(r"[,.;!(，。、]| [-–—] ")
_FORMER = re.compile(r"\((?:was|formerly|previously|(?:changed|switched|moved) from) ")
_REACH = 500
_MAX_CHILDREN = 12
_MAX_ROWS = 200


class Entry(NamedTuple):
    start: int
    end: int
    text: str
    answer: str = ""  # "yes", "no", "open", "unticked", or "" for a sentence that speaks for itself.
    context: str = ""  # The keys and the heading above it.
    is_question: bool = False
    is_labelled: bool = False
    has_reply: bool = False  # A question was answered, though not with yes or no.


def answer_in(value: str) -> str:
    """What a cell or a reply answers, if it is or opens with a plain answer."""
    folded = fold(value).strip(" \t\"'*_`.!\ufe0f")
    opening = _FIRST_PART.split(folded, maxsplit=1)[0].strip()
    for kind in ("yes", "no", "open"):
        if folded in listed("answers", kind) or (
            opening in listed("answers", kind) and not opening.isdigit()
        ):
            return kind
    return "yes" if folded.startswith(("yes ", "yeah ")) else ""


def _pair(start: int, end: int, label: str, value: str, context: str = "") -> Entry:
    answer = _ticked_answer(value) if _BOX.search(value) and len(value) > 3 else answer_in(value)
    if not answer and _BOX.fullmatch(value.strip()):
        answer = "no" if _EMPTY_BOX.fullmatch(value.strip()) else "yes"
    if not value.strip(" _."):
        answer = "open"
    label, value = label.replace(",", " "), _FORMER.sub("; formerly ", value)
    return Entry(start, end, label if answer else f"{label} is {value}", answer, context, is_labelled=True)


def _boxes(text: str) -> list[tuple[int, int, bool]]:
    """The span of each box's label, and whether the box is ticked."""
    boxes = list(_BOX.finditer(text))
    are_after = not text[boxes[-1].end() :].strip(" |.\ufe0f")
    edges = [0, *(edge for box in boxes for edge in box.span()), len(text)]
    return [
        (edges[at := 2 * index + (0 if are_after else 2)], edges[at + 1], not _EMPTY_BOX.fullmatch(box[0]))
        for index, box in enumerate(boxes)
    ]


def _ticked_answer(text: str) -> str:
    """The answer of "☐ Yes ☑ No", or "" if the boxes are not for yes and no."""
    boxes = [
        (answer_in((text[start:end].strip(" /|,").split() or [""])[-1]), on)
        for start, end, on in _boxes(text)
    ]
    if not any(answer in ("yes", "no") for answer, _ in boxes):
        return ""
    ticked = [answer for answer, is_ticked in boxes if is_ticked]
    return ticked[0] or "open" if len(ticked) == 1 else "open"


def entries_at(layout: Layout, position: int) -> Iterator[Entry]:
    start, end = layout.line_around(position, position)
    line = layout.text[start:end]
    row = layout.tables.row(start, line) if len(line) < _REACH else None
    if row and _is_table(row):
        yield from _cells(layout, row, position - start)
    elif _BOX.search(line) and len(line) < _REACH:
        yield _box(layout, start, line, position - start)
    else:
        yield from _running_text(layout, start, end, position)


def _is_table(row: Row) -> bool:
    if row.delimiter == " ":
        return not _BOX.search(row.text) and not re.search(r"[:=]|\. ", row.text)
    return row.delimiter != "|" or row.text.lstrip().startswith("|") or not re.search("[a-z][:=]", row.text)


def _box(layout: Layout, start: int, line: str, offset: int) -> Entry:
    end, boxes = start + len(line), _boxes(line)
    if answer := _ticked_answer(line):
        label = " ".join(word for word in _BOX.sub(" ", line).split() if not answer_in(word))
        return Entry(start, end, label, answer, is_labelled=True)
    for left, right, is_ticked in boxes:
        if left <= offset < right:
            # An empty box says no only on a form that someone has filled in.
            near = _BOX.findall(layout.text, max(start - _REACH, 0), end + _REACH)
            is_filled = any(not _EMPTY_BOX.fullmatch(box) or box in "✗✘❌" for box in near)
            answer = "yes" if is_ticked else "no" if is_filled else "unticked"
            return Entry(start, end, line[left:right], answer, line[: boxes[0][0]], is_labelled=True)
    chosen = " ".join(line[left:right] for left, right, is_ticked in boxes if is_ticked)
    return _pair(start, end, _BOX.split(line)[0], chosen)


def _cells(layout: Layout, row: Row, offset: int) -> Iterator[Entry]:
    index, end = row.index_at(offset), row.start + len(row.text)
    cell = row.cell(index)
    others = [other for other in range(len(row.cells)) if other != index]
    if layout.tables.top(row).start == row.start and (column := list(_column(layout, row, index))):
        yield from column
        return
    header = layout.tables.header(row, index)
    headed = [(layout.tables.header(row, other), row.cell(other)) for other in others if other > index]
    is_a_value = index > 0 and bool(header) and not _is_key(header, "naming_keys")
    if is_a_value:
        yield _pair(row.start, end, header, cell, row.cell(0))
    elif ticked := [name for name, value in headed if answer_in(name) and answer_in(value) == "yes"]:
        yield _pair(row.start, end, cell, ticked[0])
    elif answers := [(name, value) for name, value in headed if answer_in(value) and not value.isdigit()]:
        for name, value in answers if headed[0][0] else answers[:1]:
            is_part = len(answers) > 1 or (_tells(name) and " " not in name)
            yield _pair(row.start, end, f"{cell} {name}" if is_part else cell, value, name)
    elif headed:
        value = next((value for name, value in headed if _is_key(name, "status_keys")), headed[0][1])
        if value:
            yield _pair(row.start, end, cell, value)
        else:
            yield Entry(row.start, end, cell)
    else:
        label = " ".join(row.cell(other) for other in others if other < index)[-80:]
        yield _pair(row.start, end, label, cell)


def _tells(header: str) -> bool:
    return not _is_key(header, "status_keys") and not answer_in(header)


def _column(layout: Layout, top: Row, index: int) -> Iterator[Entry]:
    """The cells under a header."""
    position = top.start + len(top.text) + 1
    for _ in range(_MAX_ROWS):
        end = layout.line_around(position, position)[1]
        line = layout.text[position:end]
        row = layout.tables.row(position, line) if line else None
        if line.strip(" |:-+="):
            if not row or index >= len(row.cells) or not layout.tables.header(row, index):
                return
            if not any(answer_in(top.cell(other)) for other in range(len(top.cells)) if other == index + 1):
                yield _pair(position, end, top.cell(index), row.cell(index), row.cell(0))
        elif not line:
            return
        position = end + 1


def _is_key(label: str, listing: str) -> bool:
    return not listed("names", listing).isdisjoint(tokens(label)[-1:])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _running_text(layout: Layout, line_start: int, line_end: int, position: int) -> Iterator[Entry]:
    text = layout.text
    line = text[line_start:line_end]
    start, end = _sentence(text, line_start, line_end, position)
    sentence = text[start:end]
    if sentence.endswith(("?", "？")):
        yield _question(layout, start, end, line_end)
        return
    parents = layout.outline.parents(line_start, line) if len(line) < 120 else ()
    context = " ".join(parents[:2])
    if not _PAIR.search(sentence):
        yield _unlabelled(layout, Entry(start, end, sentence, context=context), line_end, parents)
        return
    pairs = _NEXT_PAIR.split(sentence)
    left = start
    for pair in pairs:
        left = text.find(pair, left)
        if left + len(pair) > position:
            break
    *labels, value = _PAIR.split(pair)
    label = labels[-1] if labels else ""
    if not value.strip(" *") and end == line_end:
        yield from _children(layout, Entry(start, end, label, context=context), line)
    elif position < left + len(pair) - len(value):
        yield _pair(
            start, end, " ".join(labels) if position < text.find(label, left) else label, value, context
        )
    elif status := _status_beside(layout, pairs, line, line_end, label):
        yield _pair(start, max(end, status[0]), value, status[1], context)
    elif label.strip() in layout.speakers:
        yield Entry(start, end, value)
    elif _denies_its_list(label):
        yield Entry(start, end, f"{label} {value.replace(',', ' or ')}", context=context, is_labelled=True)
    elif _is_key(label, "status_keys") or len(pairs) > 1:
        yield Entry(start, end, value, context=f"{context} {' '.join(pairs)}", is_labelled=True)
    else:
        yield Entry(
            start, end, f"{label} {_FORMER.sub('; formerly ', value)}", context=context, is_labelled=True
        )


def _denies_its_list(label: str) -> bool:
    """Whether a label such as "Not available" or "Excluded" speaks of each item after it."""
    words = tokens(label)
    return len(words) < 5 and any(hit.meaning in ("not", "refused", "unknown") for hit in cues().hits(words))


def _sentence(text: str, start: int, end: int, position: int) -> tuple[int, int]:
    """The sentence round a position, over the line ends of wrapped prose."""
    if start > 50 and text[start - 2].islower() and text[start].islower() and ":" not in text[start:end]:
        above = text.rfind("\n", 0, start - 1) + 1
        start = above if start - above > 50 else start
    if end - start > 50 and text[end - 1].islower() and text[end + 1 : end + 2].islower():
        below = text[end + 1 : end + _REACH].partition("\n")[0]
        end += 0 if ":" in below or "=" in below else len(below) + 1
    start, end = max(start, position - _REACH), min(end, position + _REACH)
    for stop in _SENTENCE_END.finditer(text, start, end):
        if stop.start() >= position:
            end = stop.end() if stop[0] in "?？" else stop.start()
            break
        start = stop.end()
    return start + len(text[start:end]) - len(text[start:end].lstrip()), end


def _question(layout: Layout, start: int, end: int, line_end: int) -> Entry:
    reply, reply_end = layout.text[end:line_end].strip(" :*-"), line_end
    if not reply and (below := layout.lines_below(line_end, 1)):
        reply, reply_end = _SPEAKER.sub("", below[0][1]), below[0][0] + len(below[0][1])
    answer = _ticked_answer(reply) if _BOX.search(reply) else answer_in(reply)
    opening = _FIRST_PART.split(reply, maxsplit=1)[0]
    if not answer and any(hit.meaning == "unknown" for hit in cues().hits(tokens(opening)[:6])):
        answer = "open"
    has_reply = not answer and bool(opening.strip("_ ")) and not re.search("[?:]", opening)
    question = _SPEAKER.sub("", layout.text[start:end])
    end = reply_end if answer else end
    return Entry(start, end, question, answer, is_question=True, has_reply=has_reply)


def _unlabelled(layout: Layout, entry: Entry, line_end: int, parents: tuple[str, ...]) -> Entry:
    """A short line may have its answer below it, or be an item under "Not included:"."""
    if len(entry.text) > 60:
        return entry
    below = layout.lines_below(line_end, 1) if entry.end == line_end else []
    if below and len(below[0][1]) < 12 and answer_in(below[0][1]) and below[0][1].strip().isalpha():
        return _pair(entry.start, below[0][0] + len(below[0][1]), entry.text, below[0][1])
    line_start = layout.line_around(entry.start, entry.start)[0]
    above = parents[0] if parents else layout.outline.section(line_start) if entry.text[:1] in "-*" else ""
    return entry._replace(text=f"{above} {entry.text}")


def _children(layout: Layout, parent: Entry, line: str) -> Iterator[Entry]:
    """What stands under a label that has no value on its own line."""
    below = layout.lines_below(parent.end, _MAX_CHILDREN)
    has_status = any(_is_key(child.partition(":")[0], "status_keys") for _, child in below[:3])
    found = False
    for start, child in below:
        key, colon, value = child.partition(":")
        if _indent(child) <= _indent(line) and (found or colon):
            break
        found = True
        if has_status and colon and _tells(key) and not answer_in(value):
            continue
        label = f"{parent.text} {key if colon and _tells(key) else ''}"
        yield _pair(start, start + len(child), label, value if colon else child.lstrip(" -"), parent.context)
    if not found:
        yield parent._replace(answer="open", is_labelled=True)


def _status_beside(
    layout: Layout, pairs: list[str], line: str, line_end: int, label: str
) -> tuple[int, str] | None:
    """The status in a record such as `name: roof`, `status: not inspected`."""
    if not _is_key(label, "naming_keys"):
        return None
    beside = [(line_end, pair) for pair in pairs]
    for start, other in layout.lines_below(line_end, 4):
        if _indent(other) != _indent(line) or other.lstrip().startswith("-") or len(pairs) > 1:
            break
        beside.append((start + len(other), other))
    for end, pair in beside:
        key, *value = _PAIR.split(pair, maxsplit=1)
        if value and _is_key(key, "status_keys"):
            return end, value[0]
    return None
