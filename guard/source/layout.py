"""Reads the setting of a value: its label, its table cell, the words around it and its section."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from guard import lexicon
from guard.source.document import Document
from guard.source.outline import Outline, is_boilerplate, lines_above
from guard.source.tables import Row, Tables

_REACH = 240  # Characters on each side of a value.
_LONGEST_ROW = 2000
_LABEL_WORDS = 6
_CURRENCIES = ("RM", "USD", "EUR", "GBP", "CHF", "Rs")
_PARTIES = lexicon.words("roles", "speakers")
_DECORATION = re.compile(
    r"\]\([^)\s]*(?: \"[^\"]*\")?\)?|[*`\[\]]+|~~[^~]*~~|^[\s#>•·▢-]*(?:\d\d?\. (?=\D))?|(?<!\w)_+|_+(?!\w)|https?://\S+"
)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}+@[\w-]+(?:\.[\w-]+)+")
_MAY_BE_DECORATED = re.compile(r"[\]*`\[~_/]")
_BULLET = re.compile(r"^[\s#>•·▢-]*(?:\d\d?\. (?=\D))?")
_IN_LINK = re.compile(r"(?:https?://|www\.|[a-z]\.[a-z]{2,8}/|\]\(|^(?:href|src|srcset): )[^\s)]*$")
_ASIDE = re.compile(r"[(@]? ?\d[\d.,]{0,24}+ ?%\)?|\([^()\d]*+\d[^()]*+\)")
_BREAK = re.compile(
    r"[·•|;。、，！\u3000]|\t| {2,160}+(?=\w)| [-–—/] (?=[^\W\d])"
    r"|(?<=[a-z]{4}|.\S\d\d|..\w\))[.!?] (?=[A-Z])|[!?] "
)
_FIGURES = re.compile(r"(?<![^\W\d])\d[\d.,:/-]*(?:[a-z]{1,4}(?![a-z]))?")
# These words name the figure before them: "500 units at $0.85".
_COUNTED = re.compile(r"(?<![\w:/.,-])\d[\d.,]{0,12}k? (?:[a-z]{2,20} ){1,2}(?=(?:at|for|@|à|zu)\W{0,3}$)")
_MEASURE = re.compile(r"\d[\d.,]* ?[a-z]{1,3}\.?")
_ENDS_IN_A_FIGURE = re.compile(r"\d[.,]\d\d\W{0,2}$")
_FIGURE_THEN_WORD = re.compile(r"\D*+\d.* \w{3}")
_COLON = re.compile(r"(?<!\d)[:：=]|[:：=](?!\d)")
_CLOSED = re.compile(r"(?:,|[a-z]{6}\.| and| or| /)$")
_LETTERS = re.compile(r"[^\W\d_]+")
_ONLY_LETTERS = bytes(code if bytes([code]).isalpha() else ord(" ") for code in range(256))
_CONTINUES = re.compile(r"\W*(?:[A-Z]{1,3}|Dr|Mr|Mrs|Ms|Prof|and|or|to|und|bis|et|y)?\W*")
_TRAIL_END = re.compile(r"[\d·•|;。、，!?\t]|\.(?!\w)| {2}|~~| [-–—/] ")
# As messaging apps export it: "[12/06/2025, 19:02:11] " or "6/12/25, 7:02 PM - ".
_CHAT_STAMP = r"\[?\d\d?[./]\d\d?[./]\d{2,4}, \d\d?:\d\d(?::\d\d)?(?:\s[AaPp][Mm])?(?:\]| -) "
_SPEAKER = re.compile(
    rf"^(?:{_CHAT_STAMP}|[\W\d]{{0,12}}(?:[AP]M\W{{1,3}})?)([^\W\d][\w .()]{{0,24}}?)\*{{0,2}}:\*{{0,2}} ",
    re.MULTILINE,
)
_CHATTER = re.compile(rf"\n{_CHAT_STAMP}([^\W\d][\w .()]{{0,24}}?): ")
# These two begin with a literal, as that lets the engine skip ahead.
_NEXT_SPEAKER = re.compile("\n" + _SPEAKER.pattern.removeprefix("^"))
_TURN = re.compile(
    _NEXT_SPEAKER.pattern + r"(?=[^\n]{0,200}?(?:\?|\b(?:I|i|you|we|my|ich|je|please|[Tt]hanks)\b))"
)
# Words that a sentence has and a label does not.
_SPOKEN = re.compile(
    r"\b(?:i|we|you|he|she|they|it|us|me|her|him|is|are|were|will|shall|would|can|has|have|had|that|this)\b"
    r"|\w was\b",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Setting:
    """The text and the structure around one span of the source."""

    start: int
    end: int
    line_start: int
    label: str = ""  # The words that introduce the value: "Prep time".
    is_explicit: bool = False  # A colon, a key or a cell makes them its label for certain.
    is_above: bool = False  # They stand on the line above.
    is_nested: bool = False  # The label is a key under `parents[0]`.
    shares_label: bool = False  # Other figures in its row stand under the same label.
    is_whole: bool = True  # The value is all that the label introduces, not a part of it.
    column: str = ""
    row_head: str = ""
    lead: str = ""  # In a sentence, the words before it.
    trail: str = ""  # The words after it: "8 servings", "Kim says".
    below: str = ""  # The next line, where labels may stand under their values.
    speaker: str = ""
    parents: tuple[str, ...] = ()
    section: str = ""  # The nearest heading, or line that looks like one.
    headings: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # Names that markup gives to the value itself.
    regions: tuple[str, ...] = ()  # Names that markup gives to what contains it.
    is_prose: bool = False
    is_struck: bool = False
    is_in_link: bool = False


def word_count(text: str) -> int:
    if text.isascii():
        return len(text.encode().translate(_ONLY_LETTERS).split())
    return sum(1 if word[0] < "\u3000" else (len(word) + 2) // 3 for word in _LETTERS.findall(text))


def _undecorated(text: str) -> str:
    return _DECORATION.sub(" ", text) if _MAY_BE_DECORATED.search(text) else _BULLET.sub(" ", text, count=1)


def _plain_words(text: str) -> str:
    return _undecorated(text).replace("/s/", "signature:").strip()


def _is_closed(words: str) -> bool:
    """Whether words end an item of a list or a sentence, and so do not introduce what follows."""
    return bool(_CLOSED.search(words))


def may_label_next_line(line: str) -> bool:
    """Whether a line is short, and has no figure of its own or else opens a block."""
    has_a_figure = _FIGURES.search(_ASIDE.sub("", _plain_words(line)))
    return word_count(line) <= _LABEL_WORDS and (not has_a_figure or line.rstrip(" *").endswith(":"))


def _is_label(line: str) -> bool:
    return (
        0 < word_count(line) <= _LABEL_WORDS
        and not _FIGURES.search(_ASIDE.sub("", line))
        and line[-1] not in ".!,"
        and not _EMAIL.search(line)
        and not is_boilerplate(line)
    )


class Layout:
    """Reads the `Setting` of spans in one document, each once."""

    def __init__(self, document: Document) -> None:
        self.source = document.text
        self.text = document.text.plain
        self._marks = document.marks
        self.tables = Tables(self.text)
        self._settings: dict[tuple[int, int], Setting] = {}

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.text, self._marks)

    @cached_property
    def speakers(self) -> frozenset[str]:
        """Who speaks, if the text is a dialogue: labels that come back, and that open what people say."""
        opening = "".join(["\n" + line for line in self.text[:20_000].split("\n") if ":" in line[:48]])
        if len(chatting := frozenset(_CHATTER.findall(opening))) > 1:
            return chatting
        talking = Counter(_TURN.findall(opening))
        if not talking:
            return frozenset()
        turns = Counter(_NEXT_SPEAKER.findall(opening))
        parts = {name for name in turns if name.lower() in _PARTIES}
        if len(parts) > 1 and sum(turns[name] for name in parts) > 2 and talking.keys() & parts:
            return frozenset(parts | {name for name in talking if turns[name] > 1})
        if len(talking) < 2 or talking.total() < 3:
            return frozenset(talking.keys() & {"User", "Assistant"})
        return frozenset(name for name in talking if turns[name] > 1 or name in ("User", "Assistant"))

    def line_around(self, start: int, end: int) -> tuple[int, int]:
        floor = start - _LONGEST_ROW if start > _LONGEST_ROW else 0
        line_end = self.text.find("\n", end, end + _LONGEST_ROW)
        if line_end < 0:
            line_end = min(end + _LONGEST_ROW, len(self.text))
        return self.text.rfind("\n", floor, start) + 1 or floor, line_end

    def lines_below(self, line_end: int, count: int) -> list[tuple[int, str]]:
        """The next lines that hold more than punctuation, with their starts."""
        lines: list[tuple[int, str]] = []
        for line in self.text[line_end : line_end + 600].split("\n"):
            if line == "\x1e" or len(lines) == count:
                break
            if line.strip(" :*-|"):
                lines.append((line_end, line))
            line_end += len(line) + 1
        return lines

    def column_at(self, start: int) -> str:
        """The header of the table cell here, at less cost than its whole `setting`."""
        line_start, line_end = self.line_around(start, start)
        row = self.tables.row(line_start, self.text[line_start:line_end])
        return self.tables.header(row, row.index_at(start - line_start)) if row else ""

    def setting(self, start: int, end: int) -> Setting:
        if (start, end) not in self._settings:
            self._settings[start, end] = self._read(start, end)
        return self._settings[start, end]

    def _read(self, start: int, end: int) -> Setting:
        line_start, line_end = self.line_around(start, end)
        line = self.text[line_start:line_end]
        setting = Setting(start, end, line_start)
        before, after = self.text[line_start:start], self.text[end:line_end]
        setting.is_struck = before.count("~~") % 2 == 1 and "~~" in after
        setting.is_in_link = before[-1:] != " " and bool(_IN_LINK.search(before[-_REACH:]))
        setting.headings = self.outline.headings(start)
        setting.parents = self.outline.parents(line_start, line)
        setting.section = self.outline.section(line_start)
        for mark in self.outline.marks(start, end) if self._marks else ():
            if mark.end - mark.start <= end - start + 24:
                setting.marks += (mark.name,)
            else:
                setting.regions += (mark.name,)
        tags = [name for name in setting.marks + setting.regions if name.startswith("<")]
        if setting.is_in_link:
            return setting
        if (speaker := _SPEAKER.match(before)) and speaker[1] in self.speakers:
            setting.speaker, before = speaker[1], before[speaker.end() :]
        elif row := self.tables.row(line_start, line):
            before, after = self._read_cell(setting, row)
        self._read_line(setting, before[-_REACH:], after[:_REACH])
        if not (setting.label or setting.lead or setting.column or setting.speaker or setting.is_prose):
            self._read_neighbours(setting, line_end)
        setting.is_nested = setting.is_explicit and bool(setting.parents) and line[:1] == " "
        if tags and not setting.is_explicit and setting.marks[:1] == (tags[0],):
            setting.label, setting.is_explicit, setting.is_above = tags[0][1:], True, False
            setting.parents, setting.is_nested = tuple(tag[1:] for tag in tags[1:3]), len(tags) > 1
        return setting

    def _read_cell(self, setting: Setting, row: Row) -> tuple[str, str]:
        """Sets the labels that the table gives, and returns the cell's text before and after the value."""
        offset = setting.start - row.start
        index = row.index_at(offset)
        cell_start, cell_end = row.cells[index]
        before, after = row.text[cell_start:offset], row.text[setting.end - row.start : cell_end]
        setting.column = self.tables.header(row, index)
        left = [cell for other in range(index - 1, -1, -1) if word_count(cell := row.cell(other))]
        heads = [cell for cell in left if cell not in _CURRENCIES and not _MEASURE.fullmatch(cell)]
        is_bare = not word_count(before[:-4]) and not _COLON.search(before.lstrip(": "))
        if heads and _ENDS_IN_A_FIGURE.search(heads[0]) and word_count(before):
            is_bare = is_bare and before.strip() in _CURRENCIES  # "Net 61.32   VAT 12.88" is two pairs.
        if setting.column and len(row.cells) > 2:
            setting.row_head = " ".join(reversed(heads[:2]))
        elif heads and is_bare and not _COLON.search(heads[0].rstrip(": ")):
            # Between bars stand also menus and bylines, so there the label must be the cell next door.
            if row.delimiter != "|" or row.text.startswith("|"):
                before = f"{heads[0].rstrip(': ')}: {before.lstrip(': ')}"
            elif _is_label(row.cell(index - 1)) or not _FIGURES.match(row.cell(index - 1)):
                before = (
                    f"{row.cell(index - 1)} {before}"
                    if before.strip() == "" and row.text[offset].isdigit()
                    else before
                )
        setting.shares_label = not setting.column and any(
            0 <= other < len(row.cells) and _is_figure(row.cell(other)) and not word_count(row.cell(other))
            for other in (index - 1, index + 1)
        )
        return before, after

    def _read_line(self, setting: Setting, before: str, after: str) -> None:
        if "@" in before or "@" in after:  # An address is a value, and its words label no other.
            before, after = _EMAIL.sub("·", before), _EMAIL.sub("·", after)
        before, after = (
            _plain_words(before),
            _undecorated(" " + after if after[:1] in "#>-" else after),
        )
        trail = _TRAIL_END.split(after, maxsplit=1)[0]
        words_after = word_count(after)
        cleaned = _ASIDE.sub(" ", before)
        if cleaned.endswith(("x", "×")) and cleaned[-2:-1].isdigit() and not _COLON.search(cleaned):
            cleaned = ""  # "Desk 120x60" does not say which side is which.
        elif counted := _COUNTED.search(cleaned, max(len(cleaned) - 64, 0)):
            cleaned = cleaned[: counted.start()] + cleaned[counted.end() :]
        colons = list(_COLON.finditer(cleaned))
        between = cleaned[colons[-1].end() :] if colons else cleaned
        clause = _BREAK.split(between)[-1]
        nearest = _FIGURES.split(clause)[-1]
        if colons and _CONTINUES.fullmatch(_FIGURES.sub("", between)):
            setting.label, setting.is_explicit = (
                _last_label(cleaned[: colons[-1].start()], len(colons) > 1),
                True,
            )
        elif colons and clause == between and (nearest == clause or not word_count(nearest)):
            setting.label, setting.is_explicit = (
                _last_label(cleaned[: colons[-1].start()], len(colons) > 1),
                True,
            )
            setting.lead, setting.is_whole = clause, False
        elif word_count(clause) > _LABEL_WORDS or word_count(clause) + word_count(trail) > _LABEL_WORDS + 3:
            setting.lead = clause
        elif (
            nearest != clause
            and not word_count(clause[: clause.find(nearest)])
            and word_count(trail)
            and not colons
        ):
            pass  # "4 beds 2 baths": each word belongs to the figure before it.
        elif word_count(nearest) or not word_count(clause):
            setting.label = nearest.rpartition(", ")[2].strip() if word_count(nearest) else ""
        else:
            setting.label = clause.strip()
        if not setting.is_explicit and _is_closed(setting.label):
            setting.label = ""  # One item of a list, or one sentence, is not the label of the next.
        if word_count(setting.label) > _LABEL_WORDS + 2:
            setting.lead, setting.label, setting.is_explicit = f"{setting.label} {setting.lead}", "", False
        setting.is_prose = word_count(setting.lead) > 3 or (
            words_after > 8 and not setting.is_explicit and ":" not in after
        )
        is_sentence = word_count(setting.label) > 2 and after.rstrip().endswith((".", "!", "?"))
        is_sentence = is_sentence or (len(setting.label) > 4 and "。" in after)
        if not setting.is_explicit and (setting.speaker or is_sentence or _SPOKEN.search(setting.label)):
            setting.is_prose = True
        if setting.is_prose and setting.label and not setting.is_explicit:
            setting.lead, setting.label = setting.label, ""
        rest = after[len(trail) :]
        opens_next_label = _COLON.search(trail) and after.strip()[-1:] != ":"
        if opens_next_label or (setting.label and rest[:1].isdigit() and "(" not in trail):
            trail = trail.partition(")")[0] if trail.lstrip().startswith("(") else ""
        setting.trail = trail.strip()

    def _read_neighbours(self, setting: Setting, line_end: int) -> None:
        """Looks on the lines above and below for the label of a value that opens its line."""
        if word_count(self.text[setting.line_start : setting.start]) > 1:
            return
        above = [line for _, line in lines_above(self.text, setting.line_start, 8) if line.strip(" *-|")]
        has_colon = self.text[setting.line_start : setting.start].strip().startswith(":")
        if above and above[0].strip() == ":":
            has_colon, above = True, above[1:]
        label = _plain_words(above[0]) if above else ""
        if _is_label(label) and not _COLON.search(label[:-1]):
            setting.label, setting.is_explicit = label.rstrip(": "), has_colon or label.endswith(":")
            setting.is_above = True
            if setting.section not in setting.headings and not setting.section.isupper():
                setting.section = ""  # In a stack of labels and values, that line is another label.
        elif (
            word_count(label) > _LABEL_WORDS
            and label[-1].islower()
            and not above[0].startswith("#")
            and self.text[setting.line_start - 2] != "\n"
        ):
            setting.lead, setting.is_prose = _BREAK.split(label)[-1], True  # A wrapped sentence.
        if not setting.is_explicit and not setting.trail and self._has_label_below(line_end):
            setting.below = _plain_words(self.lines_below(line_end, 1)[0][1])

    def _has_label_below(self, line_end: int) -> bool:
        below = [_plain_words(line) for _, line in self.lines_below(line_end, 1)]
        return bool(below) and _is_label(below[0]) and not below[0].endswith(":")

    def alternation(self, line_start: int) -> tuple[str, str]:
        """The words just before and just after a run of lines that alternate between figures and words."""
        above = [
            _plain_words(line) for _, line in lines_above(self.text, line_start, 40) if line.strip(" :*-|")
        ]
        while len(above) > 1 and _is_label(above[0]) and _is_figure(above[1]):
            above = above[2:]
        below = [
            _plain_words(line)
            for _, line in self.lines_below(self.line_around(line_start, line_start)[1], 20)
        ]
        while len(below) > 1 and _is_label(below[0]) and _is_figure(below[1]):
            below = below[2:]
        first, last = (lines[0] if lines and _is_label(lines[0]) else "" for lines in (above, below))
        return first, last


def _is_figure(line: str) -> bool:
    return bool(re.search(r"\d", line)) and word_count(line) <= 3


def _last_label(text: str, follows_a_value: bool) -> str:
    """The label that ends a stretch of text, without the value before it: "Fat" in "Protein: 20 g, Fat"."""
    label = _BREAK.split(_COLON.split(text)[-1].rstrip())[-1]
    if follows_a_value or _FIGURE_THEN_WORD.match(label):
        last = _FIGURES.split(label)[-1].rpartition(", ")[2]
        label = last if word_count(last) else label
    return label.strip(" .")
