"""Words in all their forms, and the phrases that stand for a term or bear on a statement."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from guard import lexicon
from guard.text import fold
from guard.values.words import UNSPACED

# How a phrase stands to a term. "Dog" implies "pet", "leash" is near it, and "shipped" is before "delivered".
Relation = Literal["same", "opposite", "implies", "near", "before"]
_RELATIONS: tuple[Relation, ...] = ("same", "opposite", "implies", "near", "before")

HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_TOKEN = re.compile(rf"{UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})[^\W_])+|;|,(?!\d)")
_ASCII_TOKEN = re.compile(r"[a-z0-9]+|;|,(?!\d)")
_CONTRACTION = re.compile(r"\b(?:can't|won't)|n't\b")
_INFLECTIONS = ("", "s", "es", "e", "ed", "ing")
_DERIVATIONS = (
    "ly",
    "ion",
    "ions",
    "ation",
    "ations",
    "ment",
    "ments",
    "ement",
    "ements",
    "al",
    "ure",
    "ance",
    "ence",
    "able",
    "y",
)
_ENDINGS = sorted({*_INFLECTIONS, *_DERIVATIONS, "ies", "ied"} - {""}, key=len, reverse=True)
_SHORTEST_ROOT = 4
_PARTICLES = frozenset(("up", "down", "off", "out", "over", "in", "ahead"))


def tokens(plain: str) -> tuple[str, ...]:
    folded = fold(HUMP.sub(" ", plain)).replace("、", ",")
    if "'t" in folded:
        folded = _CONTRACTION.sub(" not", folded)
    return tuple((_ASCII_TOKEN if folded.isascii() else _TOKEN).findall(folded))


@cache
def listed(table: str, key: str) -> frozenset[str]:
    return frozenset(lexicon.entries(lexicon.table("statements")[table][key]))


@lru_cache(maxsize=8192)
def forms(word: str, is_derived: bool = True) -> frozenset[str]:
    """The word with other endings. Most are no words, which does no harm."""
    if not word.isascii() or not word.isalpha() or len(word) < 3:
        return frozenset((word,))
    endings = _ENDINGS if is_derived else ("ing", "ed", "es", "s", "e")
    cuts = (word.removesuffix(end) for end in endings if word.endswith(end))
    root = next((cut for cut in cuts if len(cut) >= _SHORTEST_ROOT), word)
    if len(root) < _SHORTEST_ROOT:
        return frozenset((word, word + "s"))
    roots = {root, root[:-1] if root[-1] == root[-2] else root + root[-1]}
    added = _INFLECTIONS + (_DERIVATIONS if is_derived and len(root) > _SHORTEST_ROOT else ("ly",))
    plurals = (root.removesuffix("y") + "ies", root.removesuffix("y") + "ied", word.removesuffix("s"))
    return frozenset((word, *plurals, *(each + end for each in roots for end in added)))


class Hit(NamedTuple):
    start: int
    end: int
    meaning: str


@dataclass(eq=False)
class Phrases:
    """Phrases with their meanings. The one added first keeps its meaning."""

    meanings: dict[tuple[str, ...], str] = field(default_factory=dict)
    longest: dict[str, int] = field(default_factory=dict)

    def add(self, phrase: tuple[str, ...], meaning: str) -> None:
        self.meanings.setdefault(phrase, meaning)
        self.longest[phrase[0]] = max(self.longest.get(phrase[0], 0), len(phrase))

    def hits(self, words: tuple[str, ...]) -> Iterator[Hit]:
        reached = 0
        for start, word in enumerate(words) if not self.longest.keys().isdisjoint(words) else ():
            if word in self.longest and start >= reached:
                for end in range(min(start + self.longest[word], len(words)), start, -1):
                    if meaning := self.meanings.get(words[start:end]):
                        yield Hit(start, end, meaning)
                        reached = end
                        break


@dataclass(frozen=True, eq=False)
class Term:
    """One idea in a field's name, with every phrase that speaks of it."""

    name: str
    kind: str  # The lexicon's table, or "" for a word that it lacks.
    phrases: Phrases
    keys: frozenset[str]  # A word of each phrase, to look for.


def make_term(name: str, kind: str, sections: Sequence[Sequence[str]]) -> Term:
    phrases, keys = Phrases(), set()
    entries = [
        (words, relation)
        for relation, section in zip(_RELATIONS, sections, strict=False)
        for entry in section
        if (words := tokens(entry))
    ]
    for words, relation in entries:
        phrases.add(words, relation)
    for words, relation in entries:
        is_exact = kind == "steps" and len(words) == 1
        for form in words[-1:] if is_exact else forms(words[-1], relation == "same"):
            phrase = (*words[:-1], form)
            phrases.add(phrase, relation)
            keys.add("".join(phrase) if UNSPACED.match(form) else max(phrase, key=len))
            if relation == "same" and len(words) == 1 and len(form) > 3:
                prefixes = ("un", "non", "in", "ir") if form.endswith(("ble", "ive")) else ("un", "non")
                for opposite in (*(prefix + form for prefix in prefixes), form + "less", form + "free"):
                    phrases.add((opposite,), "opposite")
                    keys.add(opposite)
        if len(words) == 2 and words[1] in _PARTICLES:  # "Rolls over".
            for form in forms(words[0], False):
                phrases.add((form, words[1]), relation)
                keys.add(form)
    return Term(name, kind, phrases, frozenset(keys))


@cache
def _concepts() -> dict[tuple[str, str], list[list[str]]]:
    table = lexicon.table("statements")
    return {
        (kind, name): [lexicon.entries(section) for section in listing.split("/")]
        for kind in ("facets", "topics", "qualities", "acts", "steps")
        for name, listing in table[kind].items()
    }


@cache
def concept(kind: str, name: str) -> Term:
    return make_term(name, kind, _concepts()[kind, name])


@cache
def concept_names() -> Phrases:
    """The phrases that name a concept, each meaning `kind name`, with ` opposite` if it names the reverse."""
    names = Phrases()
    for index, suffix in enumerate(("", " opposite")):
        for (kind, name), sections in _concepts().items():
            for words in map(tokens, sections[index] if index < len(sections) else ()):
                for form in (words[-1], words[-1] + "s", words[-1] + "ing"):
                    names.add((*words[:-1], form), f"{kind} {name}{suffix}")
    return names


@lru_cache(maxsize=4096)
def plain_term(word: str) -> Term:
    """A word that names no concept. If it implies one, as "dog" does "pet", that concept is near it."""
    wider = [
        entry
        for sections in _concepts().values()
        if any(not forms(word).isdisjoint(section) for section in sections[2:4])
        for entry in sections[0]
    ]
    return make_term(word, "", ([word], (), (), wider))


@cache
def cues() -> Phrases:
    phrases = Phrases()
    for kind, listing in lexicon.table("statements")["cues"].items():
        for entry in lexicon.entries(listing):
            phrases.add(tokens(entry), kind)
    for word in listed("names", "empty") | listed("names", "status_keys"):
        phrases.add((word,), "filler")
    phrases.add((",",), "comma")
    phrases.add((";",), "turn")
    return phrases


@cache
def step_words() -> Phrases:
    phrases = Phrases()
    for name in lexicon.table("statements")["steps"]:
        for phrase, relation in concept("steps", name).phrases.meanings.items():
            if relation == "same":
                phrases.add(phrase, name)
    return phrases


def is_participle(word: str) -> bool:
    return (len(word) > 4 and word.endswith("ed") and word[-3] != "e") or word in listed(
        "names", "participles"
    )
