"""Finds every statement that a source makes on a proposition."""

import re
from typing import NamedTuple

from guard.checks.statements.entries import Entry, entries_at
from guard.checks.statements.proposition import Proposition
from guard.checks.statements.stance import Says, covered, read, words_of
from guard.checks.statements.vocabulary import Term, listed, tokens
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text, name_words
from guard.values.words import Lookup

_HUMP = re.compile(r"[a-z][A-Z][a-z]")
_LETTERS = re.compile(r"[A-Za-z]*")
_MAX_PLACES = 24
_STOPS = (". ", "\n", "? ", "。", "|", "=")
_LONGEST_READ = 220  # Characters. The rules are sure of nothing in a longer sentence.
# A prompt's words about the field are not the source's.
_INSTRUCTION = re.compile(
    r"^\W*(?:please )?(?:extract|determine|identify)\b"
    r"|^\W*(?:decide|say|tell me|report|return|set)\b.*\b(?:whether|if)\b"
    r"|[:(-] ?(?:whether|bool(?:ean)?|true ?(?:if|or|/)|one of)\b"
)
_SETS_A_VALUE = re.compile(r"\b(?:defaults?|always|assume|otherwise|else|unless|if|when|fall ?back)\b", re.I)


class Statement(NamedTuple):
    start: int
    end: int
    says: Says
    is_sure: bool
    label: str = ""  # The entry's own words and those above it, if it is a key, a cell or a box.
    is_direct: bool = False  # It names every term, and not only something near it.


class _Index:
    """What all the fields of one output share. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        self.lookup = text.index(Lookup)
        self.entries: dict[int, list[Entry]] = {}
        self.statements: dict[Proposition, list[Statement]] = {}
        self.camel_words: dict[str, list[int]] = {}
        for hump in _HUMP.finditer(text.plain):
            before = _LETTERS.findall(text.plain[max(hump.start() - 20, 0) : hump.start() + 1])[-2]
            after = _LETTERS.findall(text.plain[hump.start() + 1 : hump.start() + 20])[0]
            for word in (name_words(before)[-1], name_words(after)[0]):
                self.camel_words.setdefault(word, []).append(hump.start())

    def places(self, term: Term) -> list[int]:
        places = [start for start, _ in self.lookup.spans(term.keys, _MAX_PLACES + 1)]
        for word in self.camel_words.keys() & term.keys:
            places += self.camel_words[word][: _MAX_PLACES + 1]
        return sorted(places)

    def entries_of(self, layout: Layout, places: list[int]) -> list[Entry]:
        for place in places:
            if place not in self.entries:
                self.entries[place] = list(entries_at(layout, place))
        return list(dict.fromkeys(entry for place in places for entry in self.entries[place]))


def statements_on(document: Document, layout: Layout, proposition: Proposition) -> list[Statement]:
    """In the order of the text. None at all means that the source never comes near the matter."""
    index = document.text.index(_Index)
    if proposition not in index.statements:
        found = _by_name(index, layout, proposition) or _by_description(index, layout, proposition)
        index.statements[proposition] = sorted(
            {each for each in found if not only_defines(document, each.start)}
        )
    return index.statements[proposition]


def _by_name(index: _Index, layout: Layout, proposition: Proposition) -> list[Statement]:
    subjects = proposition.subjects
    places = {term: index.places(term) for term in subjects}
    present = [term for term in subjects if places[term]]
    if not present:
        return _said_of_everything(index, layout, proposition)
    lacks_a_topic = any(term.kind == "topics" and not places[term] for term in subjects)
    if len(present) * 2 < len(subjects) or (lacks_a_topic and len(proposition.terms) < 4):
        return []
    anchor = min(present, key=lambda term: (term.kind != "topics", len(places[term])))
    plain: list[int] = []
    found: list[Statement] = []
    for place in places[anchor][:_MAX_PLACES]:
        start, end = _rough_sentence(layout.text, place)
        if end - start > _LONGEST_READ and not proposition.is_option:
            is_first = not found or found[-1].end <= place
            if is_first and (
                len(found) > 2 or covered((anchor,), tokens(layout.text[max(place - 20, 0) : place + 40]))
            ):
                found.append(Statement(start, end, "aside", False))
        else:
            plain.append(place)
    for entry in index.entries_of(layout, plain):
        if not is_an_instruction(layout.text[entry.start : entry.end]):
            found += _statements_in(entry, proposition, anchor)
    if any(each.is_sure and each.says in ("yes", "no") for each in found):
        found = [
            each
            for each in found
            if each.is_direct or each.says == "no" or each.end - each.start > _LONGEST_READ
        ]
    for unread in places[anchor][_MAX_PLACES:][:1]:  # What was not read may say anything.
        found.append(Statement(*_rough_sentence(layout.text, unread), "aside", False))
    return found


def _said_of_everything(index: _Index, layout: Layout, proposition: Proposition) -> list[Statement]:
    """A subject need not be named: "nothing was broken" may settle `goods_damaged`."""
    qualities = tuple(term for term in proposition.terms if term.kind == "qualities")
    places = [place for term in qualities for place in index.places(term)[:_MAX_PLACES]]
    return [
        Statement(entry.start, entry.end, "aside", False)
        for entry in index.entries_of(layout, places)
        if not listed("names", "any_subject").isdisjoint(words_of(entry.text))
    ]


def is_an_instruction(sentence: str) -> bool:
    return bool(_INSTRUCTION.search(sentence.lower()))


def only_defines(document: Document, place: int) -> bool:
    """Whether a place is in a prompt's list of fields, on a line that offers options and chooses none."""
    if document.is_data(place) or document.passage_at(place).standing == "example":
        return False
    text = document.text.plain
    before = text[max(place - _LONGEST_READ, 0) : place].rpartition("\n")[2]
    return not _SETS_A_VALUE.search(before + text[place : place + _LONGEST_READ].partition("\n")[0])


def _rough_sentence(text: str, place: int) -> tuple[int, int]:
    floor, ceiling = max(place - _LONGEST_READ - 1, 0), min(place + _LONGEST_READ + 1, len(text))
    start = max(floor, *(text.rfind(mark, floor, place) + 1 for mark in _STOPS))
    ends = (text.find(mark, place, ceiling) for mark in _STOPS)
    return start, min((end for end in ends if end >= 0), default=ceiling)


def _statements_in(entry: Entry, proposition: Proposition, anchor: Term) -> list[Statement]:
    terms, words = proposition.terms, words_of(entry.text)
    with_context = words + words_of(entry.context)
    is_on_the_subject = _names_all(proposition.subjects, with_context)
    is_direct = is_on_the_subject and _names_all(terms, with_context)
    if proposition.is_option and not is_direct and not any(term.kind for term in terms):
        return []
    # What is said of the roof stands by "leaks", not by "roof".
    said = covered(tuple(term for term in terms if term.kind == "qualities"), words) if is_direct else []
    label = f"{entry.context} {entry.text}" if entry.is_labelled else ""
    return [
        Statement(entry.start, entry.end, says, is_sure and is_on_the_subject, label, is_direct)
        for says, is_sure in read(entry, proposition, said[-1] if said else anchor, is_direct)
    ]


def _names_all(terms: tuple[Term, ...], words: tuple[str, ...]) -> bool:
    return all(any(hit.meaning != "near" for hit in term.phrases.hits(words)) for term in terms)


def _by_description(index: _Index, layout: Layout, proposition: Proposition) -> list[Statement]:
    """Sentences that have half of the description's own words may say it in a paraphrase."""
    described = proposition.described
    places = sorted((found for term in described if (found := index.places(term))), key=len)
    needed = len(described) // 2 + 1 if len(described) > 2 else 1
    if len(places) < needed or any(term.kind == "topics" for term in proposition.terms):
        return []
    return [
        Statement(entry.start, entry.end, "aside", False)
        for entry in index.entries_of(layout, places[0][:_MAX_PLACES])
        if len(covered(described, words_of(entry.text))) >= needed
    ]


def is_foreign(folded: str) -> bool:
    """Whether a text is in another language than English."""
    sample = folded[-1500:] if len(folded) < 3000 else folded[len(folded) // 2 :][:1500]
    if not sample.isascii() and sum(letter > "\u036f" and letter.isalpha() for letter in sample) * 12 > len(
        sample
    ):
        return True
    words = re.findall(r"[a-z]+", sample)
    english, foreign = (sum(map(listed("names", key).__contains__, words)) for key in ("english", "foreign"))
    is_long_without_english = (
        not english and len(words) > 8 and folded.count(":") * 8 < len(words) and "|" not in sample
    )
    return foreign > english or (is_long_without_english and ". " in sample)
