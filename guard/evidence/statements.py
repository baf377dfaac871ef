"""Finds where the source affirms or denies a boolean or an enum."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from guard import lexicon
from guard.evidence import authority, corrections, restatements
from guard.evidence.model import Polarity, Statement
from guard.evidence.source import Source
from guard.fields import Field
from guard.source import negation
from guard.text import Span, fold, name_words, stem, stems
from guard.values import kinds

_MAX_PLACES = 24
_MAX_ROWS = 60
_REACH = 200
_LONGEST_CERTAIN = 120
_SENTENCE_END = re.compile(r"[.!;。](?:\s|$)|\n| {3}|[·•]")
_CLAUSE_END = re.compile(rf", (?!or\b)| {lexicon.pattern('statements', 'conjunctions').pattern} |[()|]| - ")
_ANSWER = re.compile(
    r"[^:=|\t?\n]{0,30}?(?:[:=|\t?]|\.{3}| - |  )[\s.*\"':]*(?:[a-z]+: )?((?:\([x ]\)|[^,;.|\t\n(]){0,40})"
)
_BOX = re.compile(r"[☐□]|\[ ?\]|\( \)|(?P<ticked>[☑☒✓✔✅■]|\[x\]|\(x\))")
_AND_DENIED = re.compile(r" and \w+ (?:are not|aren't) ")
_NEGATIVE = re.compile(r"(?:un(?!der|i)|non)(\w{4,})")
_WORD = re.compile(r"[^\W\d_]+")
_YES_NO = {"yes": True, "no": False, "true": True, "false": False}


def _has(key: str, folded: str) -> bool:
    return bool(lexicon.pattern("statements", key).search(folded))


def as_boolean(field: Field) -> bool | None:
    """The value as yes or no, if the field asks such a question."""
    return field.value if isinstance(field.value, bool) else _YES_NO.get(fold(str(field.value)))


@lru_cache(maxsize=4096)
def _subject(words: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    """The stems that name a matter, and whether it is put in the negative, as `smoke_free` is."""
    empty, facets, negations = (lexicon.words("statements", key) for key in ("empty", "facets", "negation"))
    is_negative = False
    named: list[str] = []
    for index, word in enumerate(words):
        prefixed = _NEGATIVE.fullmatch(word)
        if word in negations or (word == "free" and named and index == len(words) - 1) or prefixed:
            is_negative = not is_negative
            named += [prefixed[1]] if prefixed else []
        elif word not in empty and word.isalpha():
            named.append(word)
    return tuple(map(stem, [word for word in named if word not in facets] or named)), is_negative


def collect(source: Source, field: Field, ranking: Sequence[str] = ()) -> tuple[list[Statement], bool]:
    """Returns the statements on the field, and whether the search for them was complete."""
    value = as_boolean(field)
    if value is None:
        return _not_overruled(source, _of_enum(source, field), ranking), True
    subject, is_negative = _subject(field.hint.words)
    if not subject:
        subject, is_negative = _subject(field.hint.parents)
    described = _subject(tuple(_WORD.findall(field.hint.description)[:8]))
    places = _places(source, subject)
    if not places and not described[1] and not is_negative:
        places = _places(source, described[0])
    said = [
        _read(source, span, subject, field.hint.words, value != is_negative) for span in places[:_MAX_PLACES]
    ]
    if len(places) == 1 and (cell := _in_a_column(source, field, places[0], subject, value != is_negative)):
        return [cell], True
    if field.is_in_list:
        said = _in_a_list(said)
    return _not_overruled(source, list(dict.fromkeys(said)), ranking), len(places) <= _MAX_PLACES


def _not_overruled(source: Source, said: list[Statement], ranking: Sequence[str]) -> list[Statement]:
    """Drops the statements that a certain one overrules, by a higher rank or as a correction."""
    ranks = {each: authority.rank(source.document.passage_at(each.span[0]), ranking) for each in said}
    decisive = [each for each in said if each.is_certain and each.says != "open"]
    best = min((ranks[each] for each in decisive), default=len(ranking))
    text = source.text
    corrected = max(
        (
            start
            for start, end in (each.span for each in decisive if ranks[each] == best)
            if corrections.has_correction(text.folded[corrections.sentence_start(text, start) : end])
        ),
        default=0,
    )
    return [
        each for each in said if ranks[each] < best or (ranks[each] == best and each.span[0] >= corrected)
    ]


def _in_a_column(
    source: Source, field: Field, head: Span, subject: tuple[str, ...], value: bool
) -> Statement | None:
    """The yes or no under a heading, in the only row or the one that the record's other values name."""
    layout = source.layout
    start, end = layout.line_around(*head)
    header = layout.tables.row(start, layout.text[start:end])
    if header is None or layout.tables.top(header) != header:
        return None
    below = (layout.tables.row(*line) for line in layout.lines_below(end, _MAX_ROWS + 2))
    rows = [row for row in below if row and len(row.cells) == len(header.cells) and row.text.strip("|-: ")]
    if len(rows) >= _MAX_ROWS:
        return None
    names = {fold(each) for each in field.record.values() if isinstance(each, str)} - set(_YES_NO)
    named = [row for row in rows if names & {fold(row.cell(index)) for index in range(len(row.cells))}]
    if len(named or rows) != 1 or (not named and field.is_in_list):
        return None
    (row,), index = named or rows, header.index_at(head[0] - start)
    label = fold(header.cell(index))
    for key, holds in (("yes", True), ("no", False)):
        if fold(row.cell(index)) in lexicon.words("statements", key) and not _subject(name_words(label))[1]:
            span = (row.start + row.cells[index][0], row.start + row.cells[index][1])
            return Statement(span, _says(holds, value), _is_only_about(label, subject, field.hint.words))
    return None


def _places(source: Source, subject: tuple[str, ...]) -> list[Span]:
    """The spans of the subject's rarest word, with or without a negative prefix."""
    by_stem = source.text.index(stems)
    found = [
        sorted(
            span
            for form in {word, stem(f"un{word}"), stem(f"non{word}"), f"un{word}"[:7]}
            for span in by_stem.get(form, ())
            if source.is_document(span[0])
        )
        for word in subject
    ]
    present = [spans for spans in found if spans]
    return min(present, key=len) if present and len(present) * 2 >= len(found) else []


def _around(pattern: re.Pattern[str], folded: str, span: Span, within: Span) -> Span:
    start = max((each.end() for each in pattern.finditer(folded, within[0], span[0])), default=within[0])
    stop = pattern.search(folded, span[1], within[1])
    return start, stop.start() if stop else within[1]


def _read(
    source: Source, span: Span, subject: tuple[str, ...], name: tuple[str, ...], value: bool
) -> Statement:
    folded = source.text.folded
    sentence = _around(
        _SENTENCE_END, folded, span, (max(span[0] - _REACH, 0), min(span[1] + _REACH, len(folded)))
    )
    clause = _around(_CLAUSE_END, folded, span, sentence)
    if answered := _answer(source, span, clause):
        label, answer, end = answered
        is_certain = _is_only_about(label, subject, name) and not negation.count(label)
        if answer is None:
            return Statement((clause[0], end), "open", is_certain)
        return Statement(
            (clause[0], end), _says(answer != bool(negation.count(label) % 2), value), is_certain
        )
    words, whole = folded[slice(*clause)], folded[slice(*sentence)]
    is_certain = _is_only_about(words, subject, name) and not _has("hedges", whole) and "?" not in whole
    if _has("unknown", words) or _has("pending", words):
        return Statement(sentence, "open", is_certain and (value or _has("unknown", words)))
    is_prefixed = folded[slice(*span)].startswith(("un", "non")) and stem(folded[slice(*span)]) not in subject
    count = negation.count(words) + is_prefixed + folded.startswith(("-free", " free"), span[1])
    is_denied = count % 2 == 1 or (
        not count and (_has("refusal", words) or _is_in_a_denied_list(folded, clause, sentence))
    )
    if not is_denied and (_has("hedges", words) or "?" in whole):
        return Statement(sentence, "open", False)
    # A bare noun affirms nothing.
    is_certain &= count == 1 or (
        not negation.count(whole)
        and not is_denied
        and clause == sentence
        and len(_WORD.findall(words)) > len(subject) + 1
    )
    is_certain &= not any(map(str.isdigit, words)) and "(" not in whole and len(whole) < _LONGEST_CERTAIN
    return Statement(sentence, _says(not is_denied, value), is_certain)


def _is_in_a_denied_list(folded: str, clause: Span, sentence: Span) -> bool:
    """Whether the clause is an item of a negated list, as in "no pool, gym or sauna"."""
    before, words = folded[sentence[0] : clause[0]], folded[slice(*clause)]
    if " or " in folded[clause[0] : sentence[1]] and before.endswith(", ") and len(words.split()) <= 4:
        return negation.count(before) == 1 and " but " not in before
    return len(words.split()) == 1 and bool(_AND_DENIED.match(folded, clause[1], sentence[1]))


def _says(holds: bool, value: bool) -> Polarity:
    return "agrees" if holds == value else "disagrees"


def _answer(source: Source, span: Span, clause: Span) -> tuple[str, bool | None, int] | None:
    """The label round a place, its answer and where that ends. An answer of None leaves the matter open."""
    folded = source.text.folded
    found = _ANSWER.match(folded, span[1])
    if not (found and found[0].lstrip()[:1] in ":?") and (boxed := _box(source, span)):
        return boxed
    if found is None:
        return None
    label, answer = folded[clause[0] : found.start(1)], found[1].strip(" *\"'")
    if len(boxes := list(_BOX.finditer(answer))) > 1:
        ticked = [each for each in boxes if each["ticked"]]
        side = (
            (
                answer[ticked[0].end() :].split()[:1]
                if not boxes[0].start()
                else answer[: ticked[0].start()].split()[-1:]
            )
            if len(ticked) == 1
            else []
        )
        answer = "".join(side) or "unknown"
    opening = answer.partition(" - ")[0]
    for key, holds in (("yes", True), ("no", False), ("unknown", None), ("pending", None)):
        if opening in lexicon.words("statements", key):
            return label, holds, found.end()
    return None


def _box(source: Source, span: Span) -> tuple[str, bool | None, int] | None:
    """The check box of the label at a place. An empty one means no only if a box near it is ticked."""
    folded = source.text.folded
    start, end = source.layout.line_around(*span)
    start, end = max(start, span[0] - _REACH), min(end, span[1] + _REACH)
    boxes = list(_BOX.finditer(folded, start, end))
    before = next((each for each in reversed(boxes) if each.end() <= span[0]), None)
    after = next((each for each in boxes if each.start() >= span[1]), None)
    if not boxes:
        return None
    # Boxes follow their labels on a line that ends in one.
    box = before if _WORD.search(folded, boxes[-1].end(), end) else after
    if box is None:
        return None
    stop = after.start() if after else end
    label = folded[before.end() if before else start : stop]
    near = _BOX.finditer(folded, max(start - _REACH, 0), end + _REACH)
    if not any(each["ticked"] for each in near):
        return f"{label} left unticked", False, stop
    return label, bool(box["ticked"]), max(stop, box.end())


def _is_only_about(words: str, subject: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """Whether these words name the whole subject, and nothing that guard cannot account for."""
    rest = lexicon.pattern("statements", "unknown", "pending", "negation", "empty").sub(" ", words)
    rest = corrections.without_corrections(rest)
    written = {
        stem(word.removeprefix("un") if _NEGATIVE.fullmatch(word) else word) for word in _WORD.findall(rest)
    }
    return set(subject) <= written <= {*subject, *map(stem, name)}


def _in_a_list(said: list[Statement]) -> list[Statement]:
    """Makes every statement uncertain, as it may be about another row of the list."""
    agreeing = [each for each in said if each.says == "agrees"]
    return [each._replace(is_certain=False) for each in agreeing or said]


def _of_enum(source: Source, field: Field) -> list[Statement]:
    said = list(_mentions(source, field, field.value))
    if field.is_in_list:
        return said
    if said and len(restatements.mentions(source.text, field.hint)) < 2:
        return said  # Its key cannot be there a second time, with another option.
    return said + [
        Statement(each.span, "disagrees", is_certain=True)
        for option in field.place.node.options[:60]
        if option != field.value
        for each in _mentions(source, field, option)
        if each.is_certain and each.says == "agrees" and all(each.span != own.span for own in said)
    ]


def _mentions(source: Source, field: Field, option: object) -> Iterator[Statement]:
    """Yields each mention of an option. It is certain if it is the whole value of the field's own key."""
    if not isinstance(option, str | int | float):
        return
    text, layout = source.text, source.layout
    spelt = option.replace("_", " ") if isinstance(option, str) else option
    spans = [match[:2] for match in kinds.find(text, spelt, field.hint).matches if match.sure and match.end]
    subject = tuple(
        stem(word)
        for word in name_words(str(option))
        if len(word) > 2 and word not in lexicon.words("statements", "empty")
    )
    found = [span for span in spans if source.is_document(span[0])]
    is_whole = bool(found)
    for span in (found or _places(source, subject))[:_MAX_PLACES]:
        setting = layout.setting(*span)
        line = layout.line_around(*span)
        clause = _around(_CLAUSE_END, text.folded, span, _around(_SENTENCE_END, text.folded, span, line))
        is_denied = not source.is_foreign and negation.count(
            text.folded[max(clause[0], span[0] - 24) : span[0]]
        ) > negation.count(fold(str(spelt)))
        if boxed := _box(source, span):
            is_denied = is_denied or not boxed[1]
        is_keyed = is_whole and setting.is_explicit and not text.folded[span[1] : line[1]].strip(' |.*",')
        is_own = is_keyed and setting.is_whole and name_words(setting.label) == field.hint.words
        yield Statement(span, "disagrees" if is_denied else "agrees", is_own and not is_denied)
