"""Words the question that the local model is asked about a field: an excerpt, and a claim.

The adapter was trained on exactly this wording. After any change to it, train again.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from guard.fields import Field, Place, key_of
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import fold, name_words
from guard.values.kinds import find

Span = tuple[int, int]
Kind = Literal["found", "not_found", "statement"]

MAX_TOKENS = 192

# Lengths are in characters.
_EXCERPT = {"found": 290, "not_found": 400, "statement": 380}
_REACH = {1: (120, 55), 2: (75, 35), 3: (55, 25)}  # Before and after the value, by the number of places.
_MOST_PLACES = max(_REACH)
_MOST_RANKED = 40
_LONGEST_VALUE = 160
_LONGEST_DESCRIPTION = 100
_LONGEST_NAME = 50
_STEM = 4

_PIECE = re.compile(
    r"[^\s\x1e](?:[^\n\x1e]{0,170}?(?:(?<=\w\w|\w[)%])[.!?;](?= )|[。！？]|$)|[^\n\x1e]{0,130}\S{0,20})", re.M
)
_TERM = re.compile(r"[\u3040-\u9fff]|[^\W\d_]{2,}|\d+")
_RULE = re.compile(r"([-=_*#.·─━|+~])\1{2,}|\*\*|\]\(\S*\)|https?://\S{60,}")
_WRAP = re.compile(r"(?<=[^\n]{40}[a-z])\n(?=[a-z]+ )")
_LINE_END = re.compile(r"(?<=[^\s.:?!,;。])\s*[\n\x1e]\s*")
_IDENTIFYING = frozenset(
    {"name", "title", "id", "label", "description", "item", "product", "sku", "code", "key"}
)
_BRACKETS = str.maketrans("[]", "()")


class Question(NamedTuple):
    kind: Kind
    premise: str
    hypothesis: str
    is_denied: bool  # The field says `false`, so it is supported if the premise contradicts the hypothesis.
    is_complete: bool  # It shows the whole value, and every place of it or else the whole source.


class Questions:
    """Asks about the fields of one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._text = document.text.plain
        self._layout = Layout(document)

    def about(self, field: Field) -> Question:
        """`field` holds a string, a number or a boolean."""
        is_statement = isinstance(field.value, bool) or bool(field.place.shape().options)
        topic = _terms(f"{_name(field.place)} {_description(field)} {row_key(field)}")
        places = [] if is_statement else self._places(field, topic)
        kind: Kind = "statement" if is_statement else "found" if places else "not_found"
        shown = sorted(places[:_MOST_PLACES])
        spans = [self._window(place, _REACH[len(shown)]) for place in shown]
        if not places and not isinstance(field.value, bool):
            topic |= _terms(str(field.value))
        spans = self._filled(spans, topic, _EXCERPT[kind], only_relevant=bool(places))
        is_complete = len(places) <= _MOST_PLACES if places else all(_within(p, spans) for p in self._pieces)
        is_complete &= len(str(field.value)) <= _LONGEST_VALUE
        premise = " … ".join(self._quoted(span, shown) for span in spans)
        hypothesis = _hypothesis(field, is_marked=bool(places))
        return Question(kind, _encodable(premise), _encodable(hypothesis), field.value is False, is_complete)

    @cached_property
    def _pieces(self) -> dict[Span, set[str]]:
        """The lines and sentences of the source, each with its terms."""
        return {
            piece.span(): _terms(piece[0])
            for piece in _PIECE.finditer(self._text)
            if self._is_evidence(piece.start())
        }

    @cached_property
    def _rarity(self) -> dict[str, float]:
        counts = Counter(term for terms in self._pieces.values() for term in terms)
        return {term: math.log(1 + len(self._pieces) / count) for term, count in counts.items()}

    def _is_evidence(self, position: int) -> bool:
        return self._document.passage_at(position).standing != "example"

    def _relevance(self, terms: set[str], topic: set[str]) -> float:
        return math.fsum(self._rarity.get(term, 0) for term in terms & topic)

    def _places(self, field: Field, topic: set[str]) -> list[Span]:
        """Where the value stands, with the place that looks most like the field's own first."""
        places: list[Span] = []
        for match in sorted(find(self._document.text, field.value, field.hint).matches):
            is_new = match.end > match.start >= (places[-1][1] if places else 0)
            if is_new and self._is_evidence(match.start):
                places.append((match.start, match.end))

        def fit(place: Span) -> float:
            near = self._text[max(place[0] - 80, 0) : place[1] + 30]
            return self._relevance(_terms(f"{near} {self._layout.column_at(place[0])}"), topic)

        return sorted(places[:_MOST_RANKED], key=fit, reverse=True)

    def _window(self, place: Span, reach: tuple[int, int]) -> Span:
        """Whole words round a value, within its own message."""
        text, (start, end) = self._text, place
        low, high = max(start - reach[0], 0), min(end + reach[1], len(text))
        if low and (space := re.search(r"\s", text[low:start][:20])):
            low += space.end()
        if high < len(text) and (last := max(text.rfind(gap, end, high) for gap in " \n")) > high - 20:
            high = last
        cut = text.find("\x1e", end, high)
        return max(low, text.rfind("\x1e", low, start) + 1), high if cut < 0 else cut

    def _filled(self, spans: list[Span], topic: set[str], room: int, *, only_relevant: bool) -> list[Span]:
        """Adds the pieces that speak of the topic, where a rival may stand, and then their neighbours."""
        own = [0.0, *(self._relevance(terms, topic) for terms in self._pieces.values()), 0.0]
        ranked = []
        for index, piece in enumerate(self._pieces, 1):
            score = own[index] + (0 if only_relevant else 0.4 * own[index - 1] + 0.2 * own[index + 1])
            if score or not only_relevant:
                is_prompt = self._document.passage_at(piece[0]).role in ("system", "developer")
                ranked.append((-score, is_prompt, piece))
        spans = self._merged(spans)
        for *_, piece in sorted(ranked)[:_MOST_RANKED]:
            wider = self._merged([*spans, piece])
            if sum(_size(self._text[start:end]) for start, end in wider) <= room:
                spans = wider
        return spans

    def _merged(self, spans: Iterable[Span]) -> list[Span]:
        merged: list[Span] = []
        for start, end in sorted(spans):
            if merged and start - merged[-1][1] < 20 and not self._text[merged[-1][1] : start].strip():
                merged[-1] = merged[-1][0], max(end, merged[-1][1])
            else:
                merged.append((start, end))
        return merged

    def _quoted(self, span: Span, places: list[Span]) -> str:
        """The text, with each place in brackets after its column, and what the first stands under."""
        position, text, above = span[0], "", ""
        for start, end in (place for place in places if _within(place, [span])):
            setting = self._layout.setting(start, end)
            if not text:
                names = [*setting.headings[-1:], setting.section, *setting.parents[:1], setting.row_head]
                unseen = [name for name in names if name and name not in self._text[span[0] : end]]
                above = "".join(f"{_cut(name, _LONGEST_NAME)}: " for name in dict.fromkeys(unseen))
            label = setting.column or " ".join(setting.marks[:1])
            label = f"({_cut(label, _LONGEST_NAME)}:) " if label else ""
            value = _cut(self._text[start:end], _LONGEST_VALUE)
            text += f"{_plain(self._text[position:start])} {label}[ {value} ] "
            position = end
        text += _plain(self._text[position : span[1]])
        return " ".join(_LINE_END.sub(". ", (above + text).strip()).split())


def row_key(field: Field) -> str:
    """What tells this field's row from the others in its list. The key itself has none."""
    place = field.place
    while place.parent and not (isinstance(place.path[-1], int) and isinstance(place.value, dict)):
        place = place.parent
    if not place.parent:
        return ""
    cells = {key: cell for key, cell in place.value.items() if type(cell) in (str, int) and cell != ""}
    worded = [key for key, cell in cells.items() if isinstance(cell, str)]
    named = [key for key in worded if not _IDENTIFYING.isdisjoint(name_words(key))]
    first = next(iter(cells), None)
    key = first if first in worded or not named else named[0]
    if key is None or field.place.path[len(place.path)] == key:
        return ""
    return _cut(cells[key], _LONGEST_NAME) if key in worded else f"{_words(key)} {cells[key]}"


def _hypothesis(field: Field, *, is_marked: bool) -> str:
    name, description, row = _name(field.place), _description(field), row_key(field)
    subject = f"{name} ({description})" if description else name
    opening = f"For {row}, " if row else ""
    if isinstance(field.value, bool):
        return f"{opening}{subject}: yes."
    value = field.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    said = _cut(str(value).replace("_", " ") if field.place.shape().options else str(value), _LONGEST_VALUE)
    verb = "include" if field.place.keyed() is not field.place else "is"
    return f"{opening}the {subject} {verb} {f'[ {said} ]' if is_marked else said}."


def _name(place: Place) -> str:
    return _cut(_words(f"{key_of(place.keyed().parent)} {key_of(place)}"), _LONGEST_DESCRIPTION) or "value"


def _description(field: Field) -> str:
    description = field.place.node.description or field.place.keyed().node.description
    return _cut(description, _LONGEST_DESCRIPTION).rstrip(".")


def _words(key: str) -> str:
    return " ".join(name_words(key))


def _terms(text: str) -> set[str]:
    return {term[:_STEM] for term in _TERM.findall(fold(text))}


def _size(text: str) -> int:
    """Figures and other scripts take more tokens than their length suggests."""
    return len(_encodable(" ".join(text.split())).encode()) + sum(map(str.isdigit, text)) // 2


def _within(span: Span, spans: list[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in spans)


def _plain(text: str) -> str:
    return _RULE.sub(" ", _WRAP.sub(" ", text)).translate(_BRACKETS)


def _cut(text: str, length: int) -> str:
    return " ".join(text[: 4 * length].split())[:length].translate(_BRACKETS)


def _encodable(text: str) -> str:
    """A lone surrogate becomes one question mark."""
    return text.encode(errors="replace").decode()
