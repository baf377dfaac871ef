"""A field's role, and how well a label names it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

from guard.evidence.labels.terms import (
    Term,
    Vocabulary,
    akin_to,
    is_unit,
    opposed_to,
    same_term,
    spellings_of,
    terms_of,
)
from guard.values import numeric
from guard.values.match import Hint

# Why a label does not fit a field.
Clash = Literal[
    "", "not_actual", "qualified", "opposed", "other_role", "other_kind", "narrower", "modified", "unrelated"
]

_FAMILIES_OF_SHAPE = {
    shape: frozenset(families.split())
    for shape, families in {
        "date": "moment",
        "time": "moment",
        "number": "money duration measure health moment identifier",
        "identifier": "identifier",
        "name": "party",
        "phone": "contact",
        "email": "contact",
        "url": "contact",
    }.items()
}
# Heads that may stand for each other in a label.
_LIKE_HEADS = (
    frozenset(("date", "time")),
    frozenset(("amount", "cost", "count")),
    frozenset(("amount", "time")),
    frozenset(("number", "count")),
    frozenset(("name", "title", "party", "place")),
)
_SOFT = frozenset(("main", "current"))
_PARTS_OF_A_NAME = frozenset(("given_name", "family_name"))
_NOT_ACTUAL = frozenset(("former", "cancelled", "example", "reference_range"))


@dataclass(frozen=True, eq=False)
class Role:
    """What a field's name, description and parent say that it holds, as terms to compare labels with."""

    name: str
    core: tuple[Term, ...]  # What tells its name from other fields': "prep" in prep_time_minutes.
    subjects: tuple[Term, ...]  # "invoice" in invoice_date.
    heads: frozenset[str]
    said: tuple[Term, ...]  # What its description and its parent add.
    excluded: tuple[Term, ...]  # What its description says that it is not.
    families: frozenset[str]
    akin: frozenset[str]
    opposed: frozenset[str]
    initials: frozenset[str]
    dimension: str  # What its unit measures, if it names one.

    @cached_property
    def concepts(self) -> frozenset[str]:
        """The concepts that its `core` terms may name."""
        return frozenset(concept for term in self.core for concept in term.concepts)

    @cached_property
    def asks_for_former(self) -> bool:
        return any("former" in term.concepts for term in self.said)

    @cached_property
    def is_primary(self) -> bool:
        """Whether it asks for the document's own date, number or amount, in no special role."""
        return all(term.may_be("primary") for term in self.core)

    @property
    def is_known(self) -> bool:
        return bool(self.concepts)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.said)


class Fit(NamedTuple):
    score: float  # From 0, says nothing of this field, to 1, names it exactly.
    clash: Clash = ""


@lru_cache(maxsize=4096)
def role_of(hint: Hint, shape: str) -> Role:
    """Reads the role of a field whose value has this shape."""
    named = terms_of(" ".join(hint.words))
    # A unit closes a name. The `min` of `min_age` is none.
    named = (
        tuple(
            term for term in named if not is_unit(term) or (term is named[0] and "minimum" in term.concepts)
        )
        or named
    )
    described = [term for term in terms_of(hint.description[:300]) if not term.is_weak]
    specific = [term for term in named if not _is_head(term, named)]
    subjects = tuple(term for term in specific if term.is_only("subjects") or _is_subject(term, specific))
    core = tuple(
        term for term in specific if term not in subjects and not (term.concepts and term.concepts <= _SOFT)
    )
    said = (*(term for term in described if not term.is_excluded), *terms_of(" ".join(hint.parents)), *named)
    said += terms_of("start") if not core and shape == "time" else ()
    heads = frozenset(concept for term in said if term.may_be("heads") for concept in term.concepts)
    heads |= {"title"} if "name" in heads and not core else set()  # A thing's name is often its title.
    words = [word for term in specific for word in term.words]
    distinctive = core or subjects + tuple(term for term in described if term.may_be("primary"))
    if not core and shape == "date":
        distinctive += terms_of("issued")
    return Role(
        name=" ".join(hint.words),
        core=core,
        subjects=subjects,
        heads=heads,
        said=said,
        excluded=tuple(term for term in described if term.is_excluded),
        families=_families(named, described, shape, numeric.expected(hint)[0]),
        akin=frozenset(other for term in named for concept in term.concepts for other in akin_to(concept)),
        opposed=frozenset(
            other for term in distinctive for concept in term.concepts for other in opposed_to(concept)
        ),
        dimension=numeric.expected(hint)[0],
        initials=frozenset(
            "".join(word[0] for word in each) for each in (words, hint.words) if len(each) > 1
        ),
    )


def _families(named: tuple[Term, ...], described: list[Term], shape: str, dimension: str) -> frozenset[str]:
    if dimension in ("money", "duration") and shape == "number":
        return frozenset((dimension,))
    possible = _FAMILIES_OF_SHAPE.get(shape, frozenset(("party", "place", "identifier", "health")))
    for terms in (named, described):
        if said := possible & {family for term in terms for family in term.families}:
            return said
    return possible if len(possible) == 1 else frozenset()


def _is_head(term: Term, among: tuple[Term, ...]) -> bool:
    return term.is_only("heads") or (
        term.may_be("heads") and term is among[-1] and len(among) > 1 and not among[0].is_only("heads")
    )


def _is_subject(term: Term, specific: list[Term]) -> bool:
    return term.may_be("subjects") and term is specific[0] and len(specific) > 1


def _among(term: Term, terms: tuple[Term, ...]) -> bool:
    return bool(terms) and any(map(same_term, repeat(term), terms))


def _spells_out(terms: tuple[Term, ...], role: Role) -> bool:
    """Whether the label is the field's initials, or the field the label's."""
    words = terms[0].words if len(terms) == 1 else [word for term in terms for word in term.words]
    if not role.initials.isdisjoint(words):
        return True
    initials = "".join([word[0] for word in words]) if len(words) > 1 else ""
    return bool(initials) and any(
        initials in term.words[0] and len(term.words[0]) <= len(initials) + 1 for term in role.core
    )


def _is_its_phrase(terms: tuple[Term, ...], role: Role) -> bool:
    """Whether the label's words together are the field's name, as nested keys `trial`, `date` are."""
    if len(role.core) != 1 or len(role.core[0].words) < 2 or any(term.is_excluded for term in terms):
        return False
    phrase = role.core[0].words
    words = tuple([word for term in terms for word in term.words])
    return words == phrase or (*words, "date") == phrase


def _is_its_number(terms: tuple[Term, ...], role: Role) -> bool:
    """Whether the label is the field's name with another word for number: "Member no." for `member_id`."""
    words, own = [word for term in terms for word in term.words], role.name.split()
    return (
        len(own) > 1
        and words[:-1] == own[:-1]
        and {words[-1], own[-1]}.issubset(spellings_of("number"))
        and not any(term.is_excluded for term in terms)
    )


def _is_its_name(terms: tuple[Term, ...], role: Role) -> bool:
    """Whether the label is the field's name, written another way."""
    return _spells_out(terms, role) or _is_its_phrase(terms, role) or _is_its_number(terms, role)


def may_name(terms: tuple[Term, ...], role: Role) -> bool:
    """A quick test that spares most calls of `fit`: if it fails, the score is 0."""
    for term in terms:
        if term in role.vocabulary:
            return True
        if term.concepts and (term.concepts & (role.akin | role.heads) or term.may_be("primary")):
            return True
    return _is_its_name(terms, role)


@lru_cache(maxsize=4096)
def names_another_sort(terms: tuple[Term, ...], role: Role) -> bool:
    """Whether a label is for another sort of value, as "Order date" is for `order_number` or `order`."""
    theirs = {concept for term in terms if term.is_only("heads") for concept in term.concepts}
    own = role.heads or frozenset(() if role.core else ("number", "name"))
    alike = own.union(*(group for group in _LIKE_HEADS if group & own))
    return bool(own and theirs) and alike.isdisjoint(theirs)


@lru_cache(maxsize=32768)
def fit(terms: tuple[Term, ...], role: Role) -> Fit:
    """Rates how well a label's terms name a role, and tells why they clash with it, if they do."""
    if not terms:
        return Fit(0)
    if len(terms) == 1 and terms[0].words == (role.name,) and not (terms[0].is_excluded or terms[0].is_weak):
        return Fit(0.9)
    if _is_its_name(terms, role):
        return Fit(0.9)
    score = _score(terms, role)
    extra = [term for term in terms if not _is_explained(term, role, is_named=score >= 0.35)]
    if role.heads & {"number", "date"} and score < 0.35 and not role.is_primary and "issued" not in role.akin:
        # Alone, a subject says whose it is: "Invoice no." is no customer's, and "Order date" no delivery's.
        extra += [term for term in terms if term.is_only("subjects") and not _among(term, role.said)]
    known_extra = [term for term in extra if term.concepts]
    score = max(score - 0.2 * bool(known_extra) - 0.05 * min(len(extra), 3), 0.1) if score else 0
    for term in terms:
        if term.is_excluded and not _among(term, role.excluded) and term.concepts and score:
            return Fit(score / 2, "qualified")
        if (
            not term.is_excluded
            and _among(term, role.excluded)
            and term not in role.vocabulary
            and not term.is_only("heads")
        ):
            return Fit(0, "not_actual")
    for term in known_extra:
        if term.may_be("qualifiers"):
            is_sure = term.concepts <= _NOT_ACTUAL
            return Fit(0 if is_sure else score / 2, "not_actual" if is_sure else "qualified")
    return _among_roles(terms, role, score, extra)


def _among_roles(terms: tuple[Term, ...], role: Role, score: float, extra: list[Term]) -> Fit:
    """Whether the label's `extra` terms, which this role does not explain, name another."""
    known_extra = [term for term in extra if term.concepts]
    named = all(_among(term, terms) for term in role.core) and (bool(role.core) or score >= 0.45)
    competing = [
        term
        for term in known_extra
        if term.families & role.families and not (term.is_weak and len(terms) > 1)
    ]
    if role.is_primary and any(term.may_be("primary") for term in terms):
        competing = [term for term in competing if not term.is_only("subjects")]  # "Statement issued"
    competing += [term for term in known_extra if term.concepts <= _SOFT]
    opposed = [term for term in competing if term.concepts & role.opposed and not term.is_weak]
    if named and known_extra and (role.core or not opposed):
        return Fit(score, "narrower" if competing else "")
    if opposed:
        return Fit(score, "opposed")
    if competing:
        return Fit(score, "other_role")
    if any(not term.is_weak for term in known_extra):
        return Fit(score, "other_kind")
    if extra and not (named and (role.core or (role.subjects and score > 0.75))):
        return Fit(score, "modified" if score else "unrelated")
    return Fit(score)


def _score(terms: tuple[Term, ...], role: Role) -> float:
    has_subject = any(_among(term, terms) for term in role.subjects)
    has_head = any(term.concepts & role.heads for term in terms if term.may_be("heads"))
    if matched := sum(_among(term, terms) for term in role.core):
        return 0.35 + 0.55 * matched / len(role.core) + 0.05 * has_subject + 0.05 * has_head
    specific = [term for term in terms if not term.is_only("heads")]
    if not role.core:
        if has_subject:
            return 0.85 + 0.15 * has_head
        if any(term in role.vocabulary and not term.is_only("subjects") for term in specific):
            return 0.85 if has_head or any(term.may_be("primary") for term in specific) else 0.68
        return 0.75 if has_head else 0.5 * any(term.may_be("primary") for term in terms)
    if any(term in role.vocabulary and not term.is_only("subjects") for term in specific):
        return 0.6
    if any(term.concepts & role.akin for term in specific):
        return 0.5
    return (0.55 if role.is_primary else 0.2) * has_head


def _is_explained(term: Term, role: Role, *, is_named: bool) -> bool:
    """Whether a word of a label is one that this field's label might well have."""
    if (
        term.is_only("heads")
        or is_unit(term)
        or term.concepts & (_SOFT - role.opposed | role.akin)
        or term in role.vocabulary
    ):
        return True
    if term.concepts & _PARTS_OF_A_NAME and "name" in role.heads:
        return not any(own.concepts & _PARTS_OF_A_NAME for own in role.core)
    if term.may_be("subjects"):
        return not role.subjects or bool(role.core)
    if "total" in term.concepts and "total" in term.words:
        return "total" not in role.opposed or is_named
    return not role.core and term.may_be("primary")
