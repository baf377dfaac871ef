"""What the words round one place in the source say for and against its value's being this field's."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from guard import lexicon
from guard.checks.roles.role import Role, fit, may_name
from guard.checks.roles.terms import Term, is_unit, same_term, terms_of
from guard.source.layout import Layout, Setting, word_count
from guard.text import fold
from guard.values import numeric

# Where words stand in relation to the value, from the surest kind of label to the loosest.
How = Literal["key", "inline", "above", "mark", "part", "lead", "trail", "sentence", "context"]

_NEAR_TERMS = 3
_CLEAR_LEAD = 0.14  # By which a sibling must fit better.
_DENIED = re.compile(
    r"\b(?:not|no longer|never|nicht|\w{2,6}n't|no (?:evidence|sign)s? of|negative for|ruled out|denies)"
    r"(?! limited| only| less| more| later)(?: \w{2,12}){0,2}(?: (?:on|at|in|the|be|to|for|a|an)){0,2} ?\W?$"
)
_WITHDRAWN = re.compile(
    r"\W*(?:(?:was|were|is|has been|have been|had been) )?(?:since |now |later )?"
    r"(?:cancell?ed|postponed|withdrawn|rejected|declined|(?:corrected|changed|moved|revised) to|no longer"
    r"|a typo|wrong|incorrect|an error|off\b|no good|not possible|deprecated)"
)
_MODIFIERS = lexicon.words("roles", "modifiers")
_FACTORS = frozenset(("hourly", "unit_price"))
_UNIT = re.compile(r"(?<![^\W\d])[^\W\d]{3,20}$")
_NOW = re.compile(r"\b(?:now|jetzt|maintenant|ahora)\b")


class Sign(NamedTuple):
    how: How
    words: str
    score: float  # How well the words name this field, from 0 to 1.
    clash: str = ""  # How they speak against it, if they do: a `role.Clash`, "sibling" or "too_general".
    is_opposed: bool = False  # The sibling is also this field's opposite, as an origin is a destination's.
    is_its_name: bool = False  # The words are the sibling's very name, and no part of this field's.


class Appraiser:
    def __init__(
        self, layout: Layout, role: Role, siblings: Sequence[Role], *, is_text: bool, in_list: bool
    ) -> None:
        self.layout = layout
        self.role = role
        self.siblings = siblings
        self.is_text = is_text
        self.in_list = in_list  # A row's own name labels its values, whatever that name is.
        self._signs: dict[tuple[int, int], list[Sign]] = {}

    @cached_property
    def _of_like_unit(self) -> list[Role]:
        """A sentence about the oven may give a time and a temperature, and the unit tells them apart."""
        own = self.role.dimension
        return [each for each in self.siblings if not own or each.dimension in ("", own)]

    def signs(self, setting: Setting) -> list[Sign]:
        if setting.is_in_link:
            return []
        if _is_struck(setting):
            return [self.weigh("key", "struck through", terms_of("strikethrough"))]
        place = (setting.start, setting.end)
        if place not in self._signs:
            self._signs[place] = self._read(setting)
        return self._signs[place]

    def may_be_labelled(self, setting: Setting, score: float) -> bool:
        """A quick test that spares most calls of `signs`: if it fails, no label here reaches `score`."""
        return _is_struck(setting) or naming_score([*self._label(setting), *self._marks(setting)]) >= score

    def _read(self, setting: Setting) -> list[Sign]:
        readers = (self._label, self._marks, self._lead, self._trail, self._sentence, self._context)
        signs = [sign for read in readers for sign in read(setting)]
        if unit := self._own_unit(setting):
            # "340 kcal" are calories, whichever sibling the label speaks of.
            signs = [unit, *(sign for sign in signs if sign.how != "trail" and sign.clash != "sibling")]
        if not self.is_text and any(sign.how == "trail" and sign.score >= 0.6 for sign in signs):
            # "3 rooms" are rooms, whatever the words before them speak of.
            signs = [
                sign
                for sign in signs
                if sign.clash in ("displaced", "qualified", "")
                or not (sign.how in ("lead", "above") or sign.words.endswith(("-", "–", "—")))
            ]
        if any(
            sign.how in ("lead", "trail") and sign.clash in ("sibling", "opposed", "other_role")
            for sign in signs
        ):
            # The nearer words decide what it is, but not whether it still holds.
            return [sign for sign in signs if sign.how != "sentence" or sign.clash == "displaced"]
        return signs

    def _own_unit(self, setting: Setting) -> Sign | None:
        """The unit written with a figure, if it names this field and no other."""
        unit = None if self.is_text else _UNIT.search(self.layout.text, setting.start, setting.end)
        terms = terms_of(unit[0]) if unit else ()
        if not unit or not self.role.core or len(terms) != 1 or is_unit(terms[0]):
            return None
        score = _score_alone(terms[0], self.role)
        is_own = score >= 0.85 and not _names_one_of(terms[0], *self.siblings)
        return Sign("trail", unit[0], score) if is_own else None

    def _competing(self, setting: Setting) -> Sequence[Role]:
        """The siblings that a label may give the value to. A row about pay also has hours and a rate."""
        if setting.shares_label and any(term.concepts & _FACTORS for term in self.role.core):
            return ()
        if self.role.dimension in ("", "money") or len(self._of_like_unit) == len(self.siblings):
            return self.siblings
        amounts = numeric.scan(self.layout.source, setting.start, setting.end)
        has_own_unit = amounts and amounts[0].dimension == self.role.dimension
        return self._of_like_unit if has_own_unit else self.siblings

    def weigh(
        self,
        how: How,
        words: str,
        terms: tuple[Term, ...],
        context: tuple[Term, ...] = (),
        siblings: Sequence[Role] | None = None,
    ) -> Sign:
        own = fit(terms, self.role)
        if context and own.score < 0.85 and own.clash not in ("opposed", "other_role", "displaced"):
            own = max(own, fit(terms + _naming(context, self.role), self.role), key=lambda each: each.score)
        clash: str = own.clash
        if own.score + _CLEAR_LEAD < 1 and clash != "displaced":
            if siblings is None:
                siblings = self._of_like_unit if how == "lead" else self.siblings
            for sibling in siblings:
                if (
                    own.score >= 0.6
                    and not own.clash
                    and self.role.core
                    and not _is_special_case(sibling, self.role)
                ):
                    continue  # "Energy per portion" names the calories, though it names the portions too.
                label = terms + _naming(context, sibling) if context else terms
                if not may_name(label, sibling):
                    continue
                theirs = fit(label, sibling)
                if theirs.score > max(0.61, own.score + _CLEAR_LEAD) and not theirs.clash:
                    is_its_name = theirs.score >= 0.9 and not own.score and not terms[-1].is_weak
                    return Sign(how, words, 0, "sibling", own.clash == "opposed", is_its_name)
        if not clash and 0 < own.score < 0.3:
            clash = "too_general"
        if self.in_list and words != "struck through":
            clash = ""
        return Sign(how, words, own.score, clash)

    def _label(self, setting: Setting) -> Iterator[Sign]:
        label = setting.below if setting.below and self._stands_below(setting) else setting.label
        parts = [part for part in (label, setting.column, "" if self.in_list else setting.row_head) if part]
        terms = tuple(term for part in parts for term in _adjacent(terms_of(part)))
        if setting.is_nested and (
            all(term.is_only("heads") for term in terms) or self._is_anothers(setting.parents[0])
        ):
            # `name` under `reviewer` is the reviewer's name.
            parts, terms = [setting.parents[0], *parts], terms_of(setting.parents[0]) + terms
        if not terms:
            return
        how: How = (
            "key" if setting.is_explicit or setting.column else "above" if setting.is_above else "inline"
        )
        if how == "above" and self.is_text and self.layout.text[setting.line_start] == "#":
            return  # A heading is nobody's value.
        goes_on = self.is_text and word_count(setting.trail) > 0 and setting.trail[0] not in "(</"
        if how == "above" and goes_on and setting.trail[0] != ",":
            return  # A name that opens a sentence or a menu has no label above it.
        context = tuple(term for text in (*setting.parents[:2], setting.section) for term in terms_of(text))
        yield self.weigh(
            "part" if goes_on or not setting.is_whole else how,
            " / ".join(parts),
            terms,
            context,
            self._competing(setting),
        )

    def _is_anothers(self, key: str) -> bool:
        """Whether a key opens the record of another party than the field's, as `merchant` for a customer."""
        terms = terms_of(key)
        names_a_party = any("party" in term.families for term in self.role.core)
        return (
            names_a_party
            and bool(terms)
            and all(
                "party" in term.families
                and not term.is_only("heads")
                and not term.concepts & self.role.akin
                and not any(same_term(term, said) for said in self.role.said)
                for term in terms
            )
        )

    def _stands_below(self, setting: Setting) -> bool:
        """Whether labels follow their values here, as on a card that shows "4" over "Bedrooms"."""
        if self.is_text or not self._names_a_field(setting.below):
            return False
        first, last = self.layout.alternation(setting.line_start)
        return self._names_a_field(last) and not self._names_a_field(first) and not first.endswith(":")

    def _names_a_field(self, label: str) -> bool:
        terms = terms_of(label)
        return any(fit(terms, role).score >= 0.7 for role in (self.role, *self.siblings))

    def _marks(self, setting: Setting) -> Iterator[Sign]:
        """Class names are full of words that mean nothing, so only those that are known count."""
        if not setting.marks:
            return
        name = " ".join(setting.marks)
        if terms := tuple(
            term
            for term in terms_of(name)
            if self._is_telling(term) and (not term.is_weak or "former" in term.concepts)
        ):
            yield self.weigh("mark", name, terms)

    def _lead(self, setting: Setting) -> Iterator[Sign]:
        if not setting.lead:
            return
        words = setting.lead.split()[-12:]
        shown = " ".join(words[-5:])
        if _DENIED.search(fold(shown)):
            yield Sign("lead", shown, 0, "displaced")
            return
        terms = _adjacent(terms_of(" ".join(words)))
        after = self.layout.text[setting.end : setting.end + 40]
        if terms and terms[-1].words == ("was",) and not _NOW.search(fold(after)):
            terms = terms[:-1]  # "The total was 40".
        near = tuple(term for term in terms[-_NEAR_TERMS:] if self._is_telling(term))
        # The nearest words that name a field decide, since a sentence may speak of several.
        if re.search(r"\d[^\s\d]*+ \S+,$", shown):
            near = ()  # "50 calories, 2 g": that word names the figure before it.
        if len(near) > 1 and near[-1].is_weak and _score_alone(near[-2], self.role) >= 0.6:
            near = near[:-1]  # "Heat the oven to".
        for length in range(1, len(near) + 1):
            sign = self.weigh("lead", shown, near[-length:])
            if (
                sign.score >= 0.6
                or sign.clash in ("sibling", "displaced", "opposed", "other_role")
                or length == len(near)
            ):
                wider = self.weigh("lead", shown, near[-length - 1 :])
                yield wider if sign.score >= 0.6 and wider.clash in ("displaced", "qualified") else sign
                return

    def _is_telling(self, term: Term) -> bool:
        return bool(term.concepts) or _names_one_of(term, self.role, *self.siblings)

    def _trail(self, setting: Setting) -> Iterator[Sign]:
        if not (trail := setting.trail):
            return
        if _WITHDRAWN.match(fold(trail)) and not any(
            term.may_be("displacers") or "discount" in term.concepts for term in self.role.said
        ):
            yield Sign("trail", trail, 0, "displaced")
            return
        is_aside = trail.startswith("(")
        words = trail.strip(", ").removeprefix("of ").partition(")")[0].split()[: 4 if is_aside else 3]
        said = terms_of(" ".join(words))
        terms = tuple(term for term in said if not term.is_weak)
        is_modified = bool(terms) and not self.is_text and said[0].is_weak and fold(words[0]) in _MODIFIERS
        # Words name a value only right after it: "8 servings", but not "8 for the servings".
        if terms and (is_aside or fold(words[is_modified]).startswith(terms[0].words[0][:3])):
            whole = self.weigh("trail", " ".join(words), terms)
            first = terms[: 1 + is_unit(terms[0])]
            sign = whole if is_aside or whole.score >= 0.6 else self.weigh("trail", " ".join(words), first)
            # After a name, only a word for a party says whose it is. Others go on with the sentence.
            is_apposition = (
                is_aside
                or (trail.startswith(",") and words[0].istitle())
                or any("party" in term.families for term in first)
            )
            if not self.is_text or is_apposition or sign.clash not in ("sibling", "other_role"):
                yield sign

    def _sentence(self, setting: Setting) -> Iterator[Sign]:
        """What the whole sentence is about, or in a dialogue the question that it answers."""
        sentence = f"{setting.question} {setting.sentence}".strip()
        if not sentence:
            return
        terms = tuple(term for term in terms_of(sentence) if not term.is_weak)
        own = fit(_naming(terms, self.role), self.role).score
        theirs = max((fit(_naming(terms, each), each).score for each in self._of_like_unit), default=0)
        clash = "sibling" if theirs >= 0.7 and theirs > own + _CLEAR_LEAD else ""
        for term in terms:
            if term.is_only("displacers") and fit((term,), self.role).clash == "displaced":
                clash = "displaced"
        yield Sign("sentence", setting.sentence[:60], own, clash)

    def _context(self, setting: Setting) -> Iterator[Sign]:
        titles = setting.parents[:2] or (setting.section,)
        terms = tuple(term for title in titles for term in terms_of(title) if not term.is_weak)
        if terms:
            yield self.weigh("context", " / ".join(titles), terms)


def _is_struck(setting: Setting) -> bool:
    return setting.is_struck or any("strike" in mark for mark in setting.marks)


@lru_cache(maxsize=32768)
def _names_one_of(term: Term, *roles: Role) -> bool:
    return any(_score_alone(term, role) >= 0.6 for role in roles)


@lru_cache(maxsize=65536)
def _score_alone(term: Term, role: Role) -> float:
    return fit((term,), role).score if may_name((term,), role) else 0


@lru_cache(maxsize=4096)
def _is_special_case(narrower: Role, wider: Role) -> bool:
    if narrower.name.endswith(" rate") and not wider.name.endswith(" rate"):
        return False  # "Tax" names the `income_tax` as well as it does the `tax_rate`.
    return any(same_term(term, other) for term in narrower.core + narrower.subjects for other in wider.said)


def _naming(terms: tuple[Term, ...], role: Role) -> tuple[Term, ...]:
    """The terms that name the role or a part of it."""
    return tuple([term for term in terms if _score_alone(term, role) >= 0.5 and not term.is_only("heads")])


def _adjacent(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """Drops the weak words that do not stand right before the value."""
    return tuple(term for term in terms if not term.is_weak or term is terms[-1])


def naming_score(signs: list[Sign]) -> float:
    """How well a place names the field, if nothing there says otherwise."""
    if any(
        sign.clash in ("displaced", "sibling") and sign.how in ("key", "inline", "lead") for sign in signs
    ):
        return 0
    return max((sign.score * _TRUST[sign.how] for sign in signs if not sign.clash), default=0)


_TRUST: dict[How, float] = {
    "key": 1,
    "inline": 0.95,
    "above": 0.92,
    "mark": 0.92,
    "trail": 0.9,
    "lead": 0.8,
    "part": 0.75,
    "sentence": 0.55,
    "context": 0.5,
}
