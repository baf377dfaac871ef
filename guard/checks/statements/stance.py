"""What one entry says of a proposition: negation and its scope, hedges, conditions and steps."""

from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from guard.checks.statements import vocabulary
from guard.checks.statements.entries import Entry
from guard.checks.statements.proposition import Proposition
from guard.checks.statements.vocabulary import Hit, Term, is_participle, listed, tokens

Says = Literal["yes", "no", "open", "aside"]  # `aside` names the subject, and says nothing of the matter.

_RANKS = {"requested": 1, "approved": 2, "scheduled": 2, "started": 3, "done": 4}
_NEGATORS = frozenset(("not", "no", "refused"))
_JOINTS = frozenset(("comma", "and", "or"))
_PREDICATES = frozenset(("verb", "has", "facet", "not", "refused", "pending", "unknown", "future", "step"))
_OPENERS = frozenset(("a", "an", "the", "i", "we", "it", "he", "she", "they", "you"))
_MAX_STRANGE_WORDS = 7
_SHORT_SENTENCE = 26

words_of = lru_cache(maxsize=1024)(tokens)


class Stance(NamedTuple):
    says: Says
    is_sure: bool


def covered(terms: tuple[Term, ...], words: tuple[str, ...]) -> list[Term]:
    return [term for term in terms if any(term.phrases.hits(words))]


def _as_meant(cue: Hit, words: tuple[str, ...]) -> Hit:
    """A matter is left open by "no data on mold", but denied by "no data was lost"."""
    after = [word for word in words[cue.end : cue.end + 3] if word not in listed("cues", "verb")]
    is_a_subject = words[cue.start] == "no" and after and after[0] not in listed("names", "after_a_lack")
    if cue.meaning == "unknown" and is_a_subject and after[0].isalpha():
        return Hit(cue.start, cue.start + 1, "no")
    return cue


class _Clause:
    """The words of an entry, each tagged with its part, and those of them that bear on the proposition."""

    def __init__(self, words: tuple[str, ...], proposition: Proposition, anchor: Hit) -> None:
        self.words, self.anchor, self._is_inverted = words, anchor, proposition.is_inverted
        self.tags = [""] * len(words)
        self.relations: dict[int, str] = {}
        self.steps = {hit.start: hit.meaning for hit in vocabulary.step_words().hits(words)}
        for index in self.steps:
            self.tags[index] = "step"
        phrases = [_as_meant(hit, words) for hit in vocabulary.cues().hits(words)]
        for hit in phrases:
            self._tag(hit, hit.meaning)
        for term in (proposition.facet, *proposition.terms):
            for hit in term.phrases.hits(words) if term else ():
                inside_a_cue = any(
                    cue.start < hit.start < cue.end and cue.meaning == "unknown" for cue in phrases
                )
                if hit == anchor or (hit.meaning != "near" and not inside_a_cue):
                    self._tag(hit, "facet" if term is proposition.facet else "term")
                    self.relations[hit.start] = hit.meaning
                elif not self.tags[hit.start] and hit.end == anchor.start:
                    self._tag(hit, "filler")  # "Swimming pool".
        self.is_listed = False
        self.scope = self._scope()

    def _tag(self, hit: Hit, tag: str) -> None:
        self.tags[hit.start : hit.end] = [tag] + ["filler"] * (hit.end - hit.start - 1)

    def _scope(self) -> list[int]:
        """The anchor's part of the sentence, with what the items of a list share before or after them."""
        parts: list[list[int]] = [[]]
        joints: list[str] = []
        for index, tag in enumerate(self.tags):
            if tag == "turn" and index > self.anchor.start:
                break
            if tag == "turn":
                parts, joints = [[]], []
            elif tag in _JOINTS and parts[-1]:
                parts.append([])
                joints.append(tag)
            elif tag in _JOINTS:
                joints[-1:] = [tag] * bool(joints)
            else:
                parts[-1].append(index)
        self.clause = [index for part in parts for index in part]
        at = next(number for number, part in enumerate(parts) if self.anchor.start in part)
        own = parts[at]
        if any(self.tags[index] == "no" for index in own):
            return own
        for part in reversed(parts[:at]) if self.words[own[0]] not in _OPENERS or "or" in joints else ():
            marks = [index for index in part if self.tags[index] in _PREDICATES | {"no"}]
            if marks and (not self._has_predicate(own) or "or" in joints[at - 1 :]):
                if marks[-1] == part[-1] and len(part) > 1:
                    break  # "Pets not allowed, garage" is no list.
                denies = any(self.words[index] in ("denies", "negative") for index in marks)
                self.is_listed = "or" not in joints and not denies
                examined = [index for index in part if self.tags[index] == "examined"]
                return sorted(marks + examined) + own
        if not self._has_predicate(own):
            for number in range(at + 1, len(parts)):
                marks = [index for index in parts[number] if self.tags[index] in _PREDICATES]
                if marks:
                    # "Pets and smoking are banned", but not "went by air and is not insured".
                    is_shared = (joints[number - 1] == "comma") == (marks[0] == parts[number][0])
                    if is_shared and self.tags[parts[number][0]] != "no":
                        return own + parts[number][parts[number].index(marks[0]) :]
                    break
        return own

    def _has_predicate(self, part: list[int]) -> bool:
        return any(
            self.tags[index] in _PREDICATES
            or (self.tags[index] == "term" and is_participle(self.words[index]))
            for index in part
        )

    def has_reached(self, step: str) -> bool:
        is_done = any(self.tags[index] == "term" and is_participle(self.words[index]) for index in self.scope)
        return is_done or step in self.steps.values()

    def has_a_strange_fate(self) -> bool:
        """Whether something that the rules do not know befell the subject: "the garage was demolished"."""
        after = (index for index in self.scope if index >= self.anchor.end and not self.tags[index])
        return any(is_participle(self.words[index]) for index in islice(after, 1))

    def is_unexamined(self) -> bool:
        """Whether it says "not inspected" or "to be tested", and not "checked: not present"."""
        if self.has("examined") and self.has("not") and "done" in self.steps.values():
            return True  # "The test was not performed".
        return any(
            self.tags[before] in ("not", "future") and not self.strange(before, index)
            for index in self.scope
            if self.tags[index] == "examined"
            for before in range(max(index - 4, 0), index)
        )

    def has(self, *tags: str) -> bool:
        return any(self.tags[index] in tags for index in self.scope)

    def strange(self, after: int = -1, before: int = 1 << 30) -> int:
        """How many words in a stretch of the scope the rules know nothing of."""
        return sum(
            after < at < before and not self.tags[at] and self.words[at].isalpha() for at in self.scope
        )

    def negation(self) -> tuple[int, bool]:
        """How often the proposition is reversed, and whether each negator is plainly about it."""
        own = [index for index in self.scope if self.tags[index] in ("term", "facet")]
        count = opposites = sum(self.relations.get(index) == "opposite" for index in own)
        is_plain = True
        for index in self.scope:
            tag = self.tags[index]
            if self.words[index] == "free" and index - 1 in own and tag != "term":
                count += 1
            elif tag in _NEGATORS and index < own[-1]:
                count += 1
                is_plain &= (
                    not self.strange(index, next(at for at in own if at > index)) and not self.is_listed
                )
                is_plain &= self.words[index] == "non" or not self.strange(
                    own[-1], own[-1] + 2
                )  # "No pool towels".
            elif tag in _NEGATORS:
                count += tag != "no" or not self.strange(index)  # "A garage with no door".
                is_plain &= not self.strange(own[-1], index + 3 if tag != "refused" else index)
        return count, is_plain and count - min(opposites, self._is_inverted) < 2


def read(entry: Entry, proposition: Proposition, term: Term, is_whole: bool) -> list[Stance]:
    """A stance for each place where the entry names `term`. `is_whole` says that it names all the terms."""
    words = words_of(entry.text)
    hits = list(term.phrases.hits(words))
    stances: list[Stance] = []
    for anchor in sorted(hits, key=lambda hit: hit.meaning == "near")[:4]:
        if anchor.meaning == "near" and any(stance.says != "open" for stance in stances):
            break
        clause = _Clause(words, proposition, anchor)
        says, is_sure = _answered(entry, clause, proposition)
        if says == "open" and not is_whole and clause.has("condition"):
            says = "aside"  # The condition may be on something else.
        if says in ("yes", "no"):
            # "Roof checked, no leaks": a bare clause is about what the sentence began with.
            lead = words[: anchor.start] if not clause.strange() else ()
            named = lead + tuple(words[index] for index in clause.scope) + words_of(entry.context)
            is_sure &= is_whole and len(covered(proposition.terms, named)) == len(proposition.terms)
            is_sure &= anchor.meaning != "near"
            says = "yes" if (says == "yes") != proposition.is_inverted else "no"
        stances.append(Stance(says, is_sure and (says == "open" or not _is_qualified(entry))))
    return stances


def _is_qualified(entry: Entry) -> bool:
    """Whether the entry stands under a key such as `previous:`."""
    return any(hit.meaning == "limit" for hit in vocabulary.cues().hits(words_of(entry.context)[:3]))


def _answered(entry: Entry, clause: _Clause, proposition: Proposition) -> Stance:
    if entry.answer in ("open", "unticked"):
        return Stance("open", True)
    if entry.is_question and not entry.answer:
        is_request = "wish" in clause.tags or not {"me", "please", "confirm"}.isdisjoint(clause.words)
        if not is_request:
            return Stance("aside" if entry.has_reply else "open", False)
    says, is_sure = _stated(clause, proposition, bool(entry.answer))
    if not entry.answer:
        return Stance(says, is_sure and not entry.is_question)
    if clause.has("examined") and not proposition.is_option:  # "Roof inspected: no".
        return Stance("open", True) if entry.answer == "no" else Stance("aside", False)
    if says not in ("yes", "no"):
        return Stance(says if entry.answer == "yes" else "aside", is_sure)
    is_sure &= clause.strange() <= 2 * entry.is_question and not clause.strange(
        clause.anchor.start, clause.anchor.end + 1
    )
    if entry.answer == "yes":
        return Stance(says, is_sure)
    is_sure &= "implies" not in (clause.anchor.meaning,) and not (
        entry.is_question and clause.has("not", "no")
    )
    is_sure &= not (entry.is_question and ("confirm" in clause.words or len(clause.words) > 12))
    return Stance("no" if says == "yes" else "yes", is_sure)


def _stated(clause: _Clause, proposition: Proposition, is_asked: bool) -> Stance:
    count, is_plain = clause.negation()
    is_negated = count % 2 == 1
    is_short = len(clause.words) <= _SHORT_SENTENCE
    before = {clause.tags[index] for index in clause.clause if index < clause.anchor.start}
    if clause.has("unknown") or (clause.is_unexamined() and not is_asked):
        return Stance("open", is_short)
    is_waiting = proposition.step and "pending" in clause.tags and not clause.has_reached(proposition.step)
    if (clause.has("pending") or is_waiting) and not (proposition.step == "requested" or is_negated):
        return Stance("open", is_short)
    if not is_asked and (clause.has("hedge") or (clause.has("condition") and "condition" in before)):
        is_leave = proposition.facet is not None and "may" in clause.words
        return Stance("open", is_short and not is_leave and not proposition.is_option)
    if clause.anchor.meaning == "before":
        return Stance("open", True)
    is_sure = is_plain and not clause.has("limit") and clause.strange() <= _MAX_STRANGE_WORDS
    is_sure &= is_asked or all(clause.tags[index] != "condition" for index in clause.clause)
    is_sure &= not {"except", "only", "unless", "than"}.intersection(clause.words[clause.anchor.end :])
    is_sure &= not (is_negated and clause.anchor.meaning == "implies")
    if proposition.step and (stance := _by_step(clause, proposition, is_negated, is_asked)):
        return Stance(stance.says, stance.is_sure and (is_sure or stance.says == "open") and is_short)
    if is_negated:
        return Stance("no", is_sure)
    if proposition.facet:
        is_bare = not clause.strange() and (
            proposition.facet.name == "allowed" and not clause.has("verb", "future")
        )
        is_affirmed = clause.has("facet") or ((is_asked or is_bare) and not clause.has("step"))
    else:
        is_affirmed = is_asked or proposition.is_option or bool(proposition.step) or clause.has("has", "wish")
        is_affirmed |= clause.strange() <= (1 if len(proposition.terms) == 1 else 3)
        is_affirmed &= proposition.is_option or not clause.has("future") or clause.has("wish")
        is_affirmed &= bool(proposition.step) or proposition.is_option or not clause.has_a_strange_fate()
    return Stance("yes", is_sure and is_affirmed)


def _by_step(clause: _Clause, proposition: Proposition, is_negated: bool, is_asked: bool) -> Stance | None:
    """The stance where the text speaks of another step than the field does, or of none."""
    needed = _RANKS[proposition.step]
    steps = [clause.steps[index] for index in clause.scope if index in clause.steps]
    own = [clause.words[index] for index in clause.scope if clause.tags[index] == "term"]
    is_own_step = proposition.terms[0].kind == "steps"
    is_done = any(map(is_participle, own)) or not all(map(str.isascii, own))
    is_ahead = (
        clause.has("future") or "being" in clause.words or (proposition.is_event and clause.has("wish"))
    )
    if is_negated:
        if proposition.step == "requested" and clause.has("refused"):
            return Stance("yes", True)
        is_later = any(_RANKS[step] > needed for step in steps) and proposition.step not in steps
        return Stance("aside", False) if is_later and not is_own_step else None
    if is_ahead and not is_asked:
        if needed <= _RANKS["scheduled"] and proposition.step != "approved":
            return Stance("yes", proposition.step in steps)
        if "refused" in clause.tags:
            return Stance("no", False)
        return Stance("open", proposition.is_event or "be" in clause.words)
    if is_own_step:
        return None if is_done or is_asked else Stance("open" if "requested" in steps else "aside", True)
    if proposition.step in steps and (needed < _RANKS["done"] or "requested" not in steps):
        return None
    if steps and max(_RANKS[step] for step in steps) < needed:
        is_epithet = (
            min(clause.steps) < clause.anchor.start and "to" not in clause.words
        )  # "The ordered part shipped".
        return Stance("yes", False) if is_done and is_epithet else Stance("open", True)
    if proposition.step == "approved" and not listed("names", "handovers").isdisjoint(clause.words):
        return Stance("yes", False)  # A refund that was sent is approved, but an application is not.
    if is_done or any(_RANKS[step] > needed for step in steps) or (is_asked and not steps):
        return None
    return Stance("yes" if clause.strange() > 1 else "aside", False)
