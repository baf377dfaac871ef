"""What a boolean field, or one option of an enum, claims when it holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from guard.checks.statements import vocabulary
from guard.checks.statements.vocabulary import Term, concept, is_participle, listed, plain_term, tokens
from guard.values.match import Hint

_NEGATIVE_PREFIX = re.compile(r"(?:un(?!der|i)|non)(\w{3,}(?:ed|ble|ing|ent)|paid|sent|sold)")
_MAX_TERMS = 8
_FACET_OF = {"may": "allowed", "can": "allowed", "must": "required"}


@dataclass(frozen=True, eq=False)
class Proposition:
    terms: tuple[Term, ...]
    facet: Term | None = None  # "allowed" in `pets_allowed`.
    step: str = ""  # How far things must have come: "approved" in `refund_approved`.
    is_event: bool = False  # Wishing for it does not make it so.
    is_inverted: bool = False  # The field is named in the negative: `smoke_free`.
    is_option: bool = False
    described: tuple[Term, ...] = ()  # What only the description names.

    @property
    def subjects(self) -> tuple[Term, ...]:
        """The terms that a paraphrase would keep: "roof" in `roof_damaged`."""
        return tuple(term for term in self.terms if term.kind in ("", "topics", "acts")) or self.terms


def _terms(words: tuple[str, ...]) -> tuple[list[Term], bool]:
    """The terms of a name, and whether it is put in the negative."""
    named = {hit.start: hit for hit in vocabulary.concept_names().hits(words)}
    terms: list[Term] = []
    is_inverted, reached = False, 0
    for index, word in enumerate(words):
        if index < reached:
            continue
        hit = named.get(index)
        is_free_of = word == "free" and bool(terms) and index == len(words) - 1 and words[index - 1] != "is"
        if is_free_of or (not hit and word in listed("names", "negative")):
            is_inverted = not is_inverted
        elif hit:
            kind, name, *opposite = hit.meaning.split()
            terms.append(concept(kind, name))
            is_inverted, reached = is_inverted != bool(opposite), hit.end
        elif prefixed := _NEGATIVE_PREFIX.fullmatch(word):
            terms += _terms((prefixed[1],))[0]
            is_inverted = not is_inverted
        elif word not in listed("names", "empty") and word.isalnum():
            terms.append(plain_term(word))
    return list(dict.fromkeys(terms)), is_inverted


@lru_cache(maxsize=2048)
def of_boolean(hint: Hint) -> Proposition:
    words = tokens(" ".join(hint.words))
    terms, is_inverted = _terms(words)
    described = _terms(tokens(hint.description)[:40])[0]
    if all(term.kind == "facets" for term in terms) or all(len(term.name) < 3 for term in terms):
        # `{"pets": {"allowed": true}}`, `q3`.
        terms = (_terms(hint.parents)[0] or described) + [term for term in terms if term.kind == "facets"]
    if [term.kind for term in terms] == ["facets", "steps"]:
        terms[0] = plain_term(words[-2])  # In `permit_issued`, the permit is a thing.
    facet = next((term for term in terms if term.kind == "facets"), None)
    if not facet and words and words[0] in _FACET_OF:
        facet = concept("facets", _FACET_OF[words[0]])
    step = next((term.name for term in reversed(terms) if term.kind == "steps"), "")
    core = [term for term in terms if term.kind not in ("facets", "steps")] or terms
    if not core:
        core = [plain_term(word) for word in words[-1:]]
    is_event = not facet and bool(step or (words and words[-1] in listed("names", "events")))
    if (
        not step
        and not facet
        and words
        and is_participle(words[-1])
        and words[-1] not in listed("names", "empty")
    ):
        step = "done"
    return Proposition(
        tuple(core[:_MAX_TERMS]),
        facet=facet if facet not in core else None,
        step=step,
        is_event=is_event,
        is_inverted=is_inverted,
        described=tuple(term for term in described if term not in terms and term.kind != "facets")[
            :_MAX_TERMS
        ],
    )


@lru_cache(maxsize=512)
def of_options(options: tuple[str, ...]) -> dict[str, Proposition]:
    """Each option goes by the words that tell it from the rest: "Delta", not "Airlines"."""
    split = {option: tokens(option.replace(",", " ")) for option in options}
    last_words = [words[-1] for words in split.values() if len(words) > 1]
    propositions = {}
    for option, words in split.items():
        is_shared = len(words) > 1 and last_words.count(words[-1]) > 1 and len(words[0]) > 3
        terms, is_inverted = _terms(words[:-1] if is_shared else words)
        if not terms:  # "Never" stands for itself.
            terms, is_inverted = [plain_term(word) for word in words], False
        is_event = bool(words) and is_participle(words[-1])
        propositions[option] = Proposition(
            tuple(terms[:_MAX_TERMS]),
            step=(terms[-1].name if terms[-1].kind == "steps" else "done") if is_event else "",
            is_event=is_event and (terms[-1].kind == "steps" or words[-1] in listed("names", "events")),
            is_inverted=is_inverted,
            is_option=True,
        )
    return propositions


def names_a_topic(proposition: Proposition) -> bool:
    return any(term.kind == "topics" for term in proposition.terms)
