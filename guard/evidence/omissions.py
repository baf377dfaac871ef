"""Finds the records of the source that a list of the output leaves out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from guard import lexicon
from guard.conversation.instructions import SENTENCE_END
from guard.evidence.alignment import AlignedList, MatchesByField
from guard.evidence.labels.terms import terms_of
from guard.evidence.source import Source
from guard.fields import Field, Place, key_of
from guard.source.records import RecordSplit
from guard.text import Span, fold, name_words

_TOKEN = re.compile(r"(\d+(?:[.,]\d+)*)|([^\W\d_]+(?:[ '’&/.,-]{1,2}[^\W\d_]+)*)|( {2,}|\t)|\S")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LONGEST_SHAPE = 60
_SAMPLES = 8
_ALIKE = 0.7
_FEW = 3
_MOST_LISTS = 20  # Each may take a pass over the source.
_COPIED = 0.45
_LONG = 60
_QUESTION = re.compile(r"(?:which|who|what|find)\b[^\n]{0,200}\?$", re.MULTILINE)


class Omission(NamedTuple):
    place: Place  # The list.
    records: list[Span]


def find(
    source: Source, lists: Sequence[AlignedList], fields: Sequence[Field], found: MatchesByField
) -> list[Omission]:
    empty = [field.place for field in fields if field.value == [] and field.rules.check is not False]
    longest = sorted(lists, key=lambda each: -len(each.rows))[:_MOST_LISTS]
    omissions = [Omission(each.place, _left_out(source, each, lists, found)) for each in longest]
    omissions += [Omission(place, _unread_table(source, place, lists)) for place in empty[:_MOST_LISTS]]
    return [each for each in omissions if each.records and not asks_for_a_selection(source, each.place)]


def asks_for_a_selection(source: Source, place: Place) -> bool:
    """Whether the app asks for only some of the records, so that leaving some out is right."""
    words = name_words(key_of(place))
    limits = (each.get("maxItems") for branch in place.node.branches for each in branch)
    if any(limit is not None and len(place.value) >= limit for limit in limits):
        return True
    if _QUESTION.match(source.text.folded):
        return True
    said = fold(f"{' '.join(words)}\n{place.node.description}\n{place.shape().child(0).description}")
    if lexicon.pattern("records", "selects", "qualifies").search(said):
        return True
    asked = lexicon.pattern("records", "selects_nothing").sub(" ", source.instructions.text)
    return bool(lexicon.pattern("records", "selects").search(asked)) or any(
        lexicon.pattern("records", "qualifies").search(sentence)
        for sentence in SENTENCE_END.split(asked)
        if words and words[-1].removesuffix("s") in sentence
    )


def _shape(text: str) -> str:
    """A record's form without its content: "w|9|$9" for "Desk lamp  2  $40"."""
    tokens = _TOKEN.finditer(text.strip()[:400])
    return "".join("9w|"[each.lastindex - 1] if each.lastindex else each[0] for each in tokens)[
        :_LONGEST_SHAPE
    ]


def _similarity(one: str, other: str) -> float:
    return 1 if one == other else SequenceMatcher(None, one, other, autojunk=False).ratio()


def _is_a_record(source: Source, split: RecordSplit, index: int) -> bool:
    """Whether the text is a real entry, and not a total or one that was withdrawn."""
    text = source.text.folded[slice(*split.spans[index])]
    opening = text.partition("\n")[0]
    first_words = _TOKEN.sub(lambda each: each[0] if each[2] else "\n", opening).strip().partition("\n")[0]
    return (
        source.is_document(split.spans[index][0])
        and "~~" not in text
        and not lexicon.pattern("records", "totals", "subtotals").search(first_words)
        and not lexicon.pattern("records", "withdrawn").search(text)
    )


def _left_out(
    source: Source, aligned: AlignedList, lists: Sequence[AlignedList], found: MatchesByField
) -> list[Span]:
    split, taken = aligned.split, set(aligned.record_of.values())
    if split is None or source.layout.speakers:
        return []
    samples = list(aligned.record_of)[:: len(taken) // _SAMPLES + 1]
    is_copied = all(_share_copied(aligned, split, row, found) >= _COPIED for row in samples)
    is_of_objects = isinstance(samples[0].value, dict)
    if len(taken) < 2 and not (
        is_of_objects and len(aligned.rows[samples[0]]) > 1 and len(split.slots(min(taken))) > 1
    ):
        return []
    if not is_of_objects and (not is_copied or len(taken) < _FEW):
        return []
    alike = _Similarity(split, [aligned.record_of[row] for row in samples], is_copied)
    left = [index for index in _neighbours(split, taken, alike) if _is_a_record(source, split, index)]
    if len(left) > len(taken) and not alike.labels:  # A few lines picked from many are a selection.
        return []
    if left:
        used = _used_elsewhere(split, aligned, lists, found) | taken
        texts = {split.text(index) for index in taken}
        left = [index for index in left if index not in used and split.text(index) not in texts]
    # A row that could not be placed, or only by a digit or two, may stand for one of them.
    placed = sum(any(len(str(cell.value)) >= _FEW for cell in aligned.rows[row]) for row in aligned.record_of)
    if len(left) <= len(aligned.place.value) - placed or _share_what_was_asked(source, aligned, split, left):
        return []
    return [split.spans[index] for index in left]


def _share_copied(aligned: AlignedList, split: RecordSplit, row: Place, found: MatchesByField) -> float:
    """The share of its record's characters that a row's values cover."""
    start, end = split.spans[aligned.record_of[row]]
    spans = {match[:2] for cell in aligned.rows[row] for match in found[cell] if start <= match.start < end}
    return sum(last - first for first, last in spans) / len(
        " ".join(split.text(aligned.record_of[row]).split())
    )


class _Similarity:
    """Compares a record with samples of those in the list: by their labels, or else by their form."""

    def __init__(self, split: RecordSplit, samples: list[int], is_copied: bool) -> None:
        self._split, self._samples, self._is_copied = split, samples, is_copied
        self._shapes = {_shape(split.text(index)) for index in samples}
        self._lengths = [len(split.text(index)) for index in samples]
        shared = set.intersection(*(set(split.slots(index)) for index in samples))
        self.labels = shared if len(shared) > 1 else set()

    def _kind(self, index: int, label: str) -> str:
        start, end = (each - self._split.spans[index][0] for each in self._split.slots(index)[label])
        cell = self._split.text(index)[start:end]
        return "9" if any(map(str.isdigit, cell)) else "w" if any(map(str.isalpha, cell)) else ""

    def is_similar(self, index: int, is_between: bool, is_adjacent: bool) -> bool:
        labels, slots = self.labels, self._split.slots(index).keys()
        if labels and self._split.kind != "line":
            return len(labels & slots) >= _ALIKE * len(labels)
        if labels and labels <= slots:
            same = sum(
                self._kind(index, each) in {self._kind(sample, each) for sample in self._samples}
                for each in labels
            )
            return same >= _ALIKE * len(labels)
        text = self._split.text(index)
        shape = _shape(text)
        if text.endswith(":") or ("9" not in shape and all("9" in each for each in self._shapes)):
            return False
        if self._is_copied:
            # Rows that copy their records whole are a transcript, whatever form each record has.
            is_long = is_adjacent and min(self._lengths) > _LONG and len(text) > min(self._lengths) / 2
            opens_alike = {each[:2] for each in self._shapes} == {shape[:2]} and shape[:2] in (
                "w=",
                "-w",
                "-9",
                "*w",
            )
            if is_long or opens_alike or (is_between and len(text) > min(self._lengths) / 2):
                return True
        is_verbal = not any(re.search(r"[^w.,]", each) for each in self._shapes)
        return not is_verbal and any(_similarity(shape, each) >= _ALIKE for each in self._shapes)


def _neighbours(split: RecordSplit, taken: set[int], alike: _Similarity) -> list[int]:
    """The similar records next to those in the list, and next to those in turn."""
    runs = {split.runs[index] for index in taken}
    reached: set[int] = set()
    for start in taken:
        for step in (-1, 1):
            index, misses = start + step, 0
            while (
                0 <= index < len(split.spans) and index not in taken and index not in reached and misses < 2
            ):
                if split.runs[index] in runs and alike.is_similar(
                    index, index - 1 in taken and index + 1 in taken, not misses
                ):
                    reached.add(index)
                    misses = 0
                else:
                    misses += 1
                index += step
    return sorted(reached)


def _used_elsewhere(
    split: RecordSplit, aligned: AlignedList, lists: Sequence[AlignedList], found: MatchesByField
) -> set[int | None]:
    """The records that another part of the output was read from, as a shipping line may be."""
    own = {cell for cells in aligned.rows.values() for cell in cells}
    used: set[int | None] = set()
    for field, matches in found.items():
        holders = {split.index_at(match.start) for match in matches[: _FEW + 1]}
        if len(holders) == 1 and (field not in own or len(str(field.value)) > _FEW):
            used |= holders
    for other in lists:
        if other.split is split and other is not aligned:
            used.update(other.record_of.values())
    return used


def _share_what_was_asked(source: Source, aligned: AlignedList, split: RecordSplit, left: list[int]) -> bool:
    """Whether a word of the request, such as "overdue", stands in every record taken and in none left."""
    place = aligned.place
    said = f"{' '.join(name_words(key_of(place)))} {fold(place.node.description)} {source.instructions.text}"
    common = set(_WORD.findall(said)) - lexicon.words("statements", "empty")
    for index in aligned.record_of.values():
        common &= set(_WORD.findall(fold(split.text(index))))
    return bool(common.difference(*(_WORD.findall(fold(split.text(index))) for index in left)))


def _meanings(label: str) -> set[object]:
    return {meaning for term in terms_of(" ".join(name_words(label))) for meaning in term.concepts or (term,)}


def _unread_table(source: Source, place: Place, lists: Sequence[AlignedList]) -> list[Span]:
    """For an empty list: the records whose headers or labels are the fields of its rows."""
    item = place.shape().child(0)
    keys = {key for branch in item.branches for each in branch for key in each.get("properties", ())}
    if len(keys) < 2 or any(isinstance(step, int) for step in place.path):
        return []
    wanted = [_meanings(key) for key in keys]
    record_of = [
        each.split.spans[index][0] for each in lists if each.split for index in each.record_of.values()
    ]
    for split in source.splits:
        read = {split.runs[index] for start in record_of if (index := split.index_at(start)) is not None}
        fitting = [index for index in _labelled_as(split, wanted) if split.runs[index] not in read]
        if len(records := [index for index in fitting if _is_a_record(source, split, index)]) > 1:
            return [split.spans[index] for index in records]
    return []


def _labelled_as(split: RecordSplit, wanted: list[set[object]]) -> Iterator[int]:
    named: Counter[tuple[str, ...]] = Counter()
    for index in range(len(split.spans)):
        if (labels := tuple(split.slots(index))) not in named:
            meanings = {meaning for label in labels for meaning in _meanings(label)}
            named[labels] = sum(not meanings.isdisjoint(each) for each in wanted)
        if named[labels] >= max(2, len(wanted) / 2):
            yield index
