"""Finds every statement that a source makes on a proposition."""

import re
from typing import NamedTuple

from guard.checks.statements.entries import Entry, entries_at
from guard.checks.statements.proposition import Proposition
from guard.checks.statements.stance import Says, Stance, covered, read, words_of
from guard.checks.statements.vocabulary import Term, listed
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text, name_words
from guard.values.words import Lookup

_HUMP = re.compile(r"[a-z][A-Z][a-z]")
_LETTERS = re.compile(r"[A-Za-z]*")
_MAX_PLACES = 24
_LONGEST_READ = 45  # Words. The rules are sure of nothing in a longer sentence.
# A prompt's words about the field are not the source's.
_INSTRUCTION = re.compile(
    r"^\W*(?:please )?(?:extract|determine|identify)\b|^\W*(?:decide|say|tell me|report|return|set)\b.*\b(?:whether|if)\b"
    r"|\b(?:is|as) \W*(?:whether|bool(?:ean)?|true ?(?:if|or|/)|one of)\b",
    re.IGNORECASE,
)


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
        index.statements[proposition] = sorted(set(found))
    return index.statements[proposition]


def _by_name(index: _Index, layout: Layout, proposition: Proposition) -> list[Statement]:
    terms, subjects = proposition.terms, proposition.subjects
    places = {term: index.places(term) for term in subjects}
    present = [term for term in subjects if places[term]]
    lacks_a_topic = any(term.kind == "topics" and not places[term] for term in subjects)
    if not present or len(present) * 2 < len(subjects) or (lacks_a_topic and len(terms) < 4):
        return []
    anchor = min(present, key=lambda term: (term.kind != "topics", len(places[term])))
    whole: list[Statement] = []
    partial: list[Statement] = []
    for entry in index.entries_of(layout, places[anchor][:_MAX_PLACES]):
        if _INSTRUCTION.search(entry.text):
            continue
        is_whole = len(covered(terms, words_of(entry.text) + words_of(entry.context))) == len(terms)
        if not is_whole and proposition.is_option and not any(term.kind for term in terms):
            continue
        label = f"{entry.context} {entry.text}" if entry.is_labelled else ""
        words = words_of(entry.text)
        # What is said of the roof stands by "leaks", not by "roof".
        said = [term for term in covered(terms, words) if term.kind == "qualities"] if is_whole else []
        term = said[-1] if said else anchor
        meanings = {hit.meaning for hit in term.phrases.hits(words)}
        is_direct = is_whole and _names_all(terms, words + words_of(entry.context))
        if len(words) > _LONGEST_READ:
            stances = [Stance("aside", False)] * bool(meanings)
        else:
            stances = read(entry, proposition, term, is_direct)
        is_on_the_subject = _names_all(subjects, words + words_of(entry.context))
        for says, is_sure in stances:
            (whole if is_direct else partial).append(
                Statement(entry.start, entry.end, says, is_sure and is_on_the_subject, label, is_direct)
            )
    if len(places[anchor]) > _MAX_PLACES:  # What was not read may say anything.
        unread = places[anchor][_MAX_PLACES]
        whole.append(Statement(*layout.line_around(unread, unread), "aside", False))
    if any(statement.is_sure and statement.says in ("yes", "no") for statement in whole):
        return whole
    return whole + partial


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
