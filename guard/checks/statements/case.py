"""From what the source says of one field to the verdict."""

from collections.abc import Sequence

from guard.checks import generated, grounding
from guard.checks.field import Field
from guard.checks.finding import Finding, show, unchecked
from guard.checks.statements import paraphrases
from guard.checks.statements.claims import (
    Said,
    as_boolean,
    has_plain_options,
    own_record,
    proposition_of,
    said_of,
    stands_by_the_name,
)
from guard.checks.statements.disputes import is_a_correction, settle
from guard.checks.statements.proposition import names_a_topic
from guard.checks.statements.search import is_foreign, only_defines
from guard.report import Evidence, State
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text, non_ascii
from guard.values import kinds

GENERATED = unchecked("generated", "schema", "The model is meant to write or judge this field.")
_MAX_QUOTED = 3
_PLAIN_WORDS = 28


def by_value(document: Document, field: Field) -> Finding | None:
    """An option may be a code or a figure that the source writes otherwise: `EUR` for `€`."""
    found = kinds.find(document.text, field.value, field.hint).matches
    matches = [match for match in found if not only_defines(document, match.start)]
    if isinstance(field.value, str) and not field.value.isupper():
        matches = [match for match in matches if match.sure]
    finding = grounding.ground(document, field, matches) if matches else None
    return finding if finding and finding.verdict in ("supported", "doubtful") else None


def _is_foreign(text: Text) -> bool:
    return is_foreign(text.folded)


class Case:
    """What the source says of one field, and the verdict that follows."""

    def __init__(self, document: Document, layout: Layout, field: Field, ranking: Sequence[str]) -> None:
        self._document, self._layout, self._field, self._ranking = document, layout, field, ranking
        self._value, self._shown = field.value, show(field.value)
        self._booleans = as_boolean(field)
        self._is_false = self._booleans is not None and self._booleans[False] == field.value
        self._proposition = proposition_of(field)
        self._is_one_of_many = any(isinstance(step, int) for step in field.place.path)

    def finding(self) -> Finding:
        everywhere = said_of(self._document, self._layout, self._field)
        said = [each for each in everywhere if self._standing(each) != "example"]
        if self._is_one_of_many and (record := own_record(self._document, self._layout, self._field)):
            own = [each for each in said if each.start < record[1] and record[0] <= each.end]
            said, self._is_one_of_many = own or said, not own or isinstance(self._field.place.path[-1], int)
        evidence = [each for each in said if self._standing(each) == "evidence"]
        if finding := self._settled(evidence, said):
            return finding
        last_open = max((each.start for each in evidence if each.is_open and each.is_sure), default=0)
        if agreeing := [
            each
            for each in said
            if self._agrees(each) and (each.is_direct or self._is_false or each.start >= last_open)
        ]:
            standing = self._standing(agreeing[0])
            return self._doubt(agreeing, "paraphrase" if standing == "evidence" else standing)
        is_spoken_of = self._booleans or any(each.is_open or each.denies for each in said)
        if not is_spoken_of and (finding := by_value(self._document, self._field)):
            return finding
        return self._unsettled(said)

    def _standing(self, said: Said) -> str:
        return self._document.passage_at(said.start).standing

    def _agrees(self, said: Said) -> bool:
        return said.value == self._value and not said.denies

    def _settled(self, evidence: list[Said], said: list[Said]) -> Finding | None:
        """The finding if the source plainly gives the field a value."""
        sure = [each for each in evidence if each.is_sure and each.value is not None]
        given = [each for each in sure if not each.denies]
        if not self._booleans and any(each.is_labelled for each in given):
            given = [
                each
                for each in given
                if each.is_labelled or is_a_correction(self._document, self._layout, each)
            ]
        agreeing = [each for each in given if self._agrees(each)]
        against = [each for each in given if not self._agrees(each)]
        if agreeing:
            ruling = (
                None
                if self._is_one_of_many
                else settle(self._document, self._layout, self._field, given, self._ranking)
            )
            return ruling or Finding(
                "supported", "stated", "known", "statement", self._says(agreeing), self._quotes(agreeing)
            )
        denials = [each for each in sure if each.denies and each.value == self._value]
        is_named = bool(self._booleans or denials) or any(
            stands_by_the_name(self._document, self._field, each) for each in against
        )
        against = denials or against
        if not against or self._is_one_of_many:
            return None
        last = against[-1]
        if not last.is_labelled and generated.may_be_an_agents_answer(self._field):
            return None
        rivals = [
            each for each in said if self._agrees(each) and (self._booleans or each.start != last.start)
        ]
        if any(not last.is_labelled or each.is_labelled or each.start > last.start for each in rivals):
            return None
        if not last.is_labelled and sum(not each.is_sure for each in said) > len(against):
            return None  # A text that says much on the matter may make an exception.
        if all(self._is_involved(each) for each in against):
            return None
        is_fact = self._is_factual(against)
        if not is_named and not is_fact:
            return None
        message = f"{self._shown} is contradicted. {self._says(against)}"
        return Finding("unsupported", "contradicted", "known", "statement", message, self._quotes(against))

    def _is_involved(self, said: Said) -> bool:
        """Whether a sentence is long enough to hold an exception that the rules do not see."""
        return (
            not said.is_labelled and self._document.text.plain.count(" ", said.start, said.end) > _PLAIN_WORDS
        )

    def _is_closed_list(self) -> bool:
        """Whether a text could hardly mean this option without naming it."""
        option = str(self._value)
        is_a_name = option[:1].isupper() and not option.isupper() and " " in option
        is_named_fact = is_a_name and generated.is_a_list_of_facts(self._field)
        return bool(self._field.rules.check) or is_named_fact or has_plain_options(self._field)

    def _unsettled(self, said: list[Said]) -> Finding:
        if generated.may_be_an_agents_answer(self._field):
            return GENERATED
        if self._is_false and generated.is_false_by_default(self._document, self._field):
            message = "The source does not state this, and the app asks for false then."
            return (
                self._doubt(said)
                if any(each.value for each in said)
                else Finding("abstained", "placeholder", "unknown" if said else "absent", "schema", message)
            )
        left_open = [each for each in said if each.is_open and each.is_sure]
        if sum(not each.is_open for each in said) > _MAX_QUOTED + len(left_open):
            return self._doubt(said)
        leaning = [each for each in said if each.value is not None and (each.is_sure or not self._booleans)]
        if (
            left_open
            and not self._is_one_of_many
            and (self._booleans or self._proposition.is_event or not leaning)
        ):
            return self._unstated(
                "unknown", f"The source leaves this open: {self._quoted(left_open)}.", left_open
            )
        is_on_the_matter = self._is_false or any(each.is_direct for each in said)
        if said and all(each.is_open for each in said) and self._booleans and is_on_the_matter:
            if near := paraphrases.nearest(self._document, self._field, besides=said):
                return self._doubt([near, *said])
            return self._unstated("unknown", f"The source leaves this open: {self._quoted(said)}.", said)
        if said:
            return self._doubt(said) if self._booleans or self._is_factual(said) else GENERATED
        return self._never_mentioned()

    def _is_factual(self, said: list[Said]) -> bool:
        is_listed = generated.is_a_list_of_facts(self._field) or self._is_closed_list()
        return is_listed or self._proposition.is_event or any(each.is_labelled for each in said)

    def _never_mentioned(self) -> Finding:
        field, proposition = self._field, self._proposition
        name = " ".join((*field.hint.words, field.hint.description))
        if (
            self._document.text.index(_is_foreign)
            or is_foreign(name)
            or any(map(str.isalpha, non_ascii(name)))
        ):
            message = "Nothing in the source matches, but it may say this in another language."
            return Finding("doubtful", "paraphrase", "unknown", "statement", message)
        is_known = any(term.kind for term in proposition.terms)
        if self._booleans:
            is_fact = names_a_topic(proposition) or bool(field.rules.check)
            is_fact = is_fact or not generated.may_describe_the_text(self._document, field, is_known=is_known)
            # A model that says true has mostly seen something, so the lexicon must know the words for it.
            is_a_known_event = proposition.is_event and all(term.kind for term in proposition.terms)
            is_closed = self._is_false or is_a_known_event or names_a_topic(proposition)
            is_closed = is_closed or bool(field.rules.check)
        else:
            is_fact = self._is_factual([])
            is_closed = self._is_closed_list()
        if not is_fact:
            return GENERATED
        if not is_closed:
            message = f"The source never names {self._shown}, but may say it in other words."
            return Finding("doubtful", "paraphrase", "absent", "statement", message)
        if near := paraphrases.nearest(self._document, field):
            return self._doubt([near])
        return self._unstated("absent", f"The source never mentions this, so {self._shown} is a guess.", [])

    def _unstated(self, state: State, message: str, said: list[Said]) -> Finding:
        return Finding("unsupported", "unstated", state, "statement", message, self._quotes(said))

    def _doubt(self, said: list[Said], reason: str = "paraphrase") -> Finding:
        message = f"The source may settle this, but not in plain words: {self._quoted(said)}."
        return Finding("doubtful", reason, "unknown", "statement", message, self._quotes(said))

    def _says(self, said: list[Said]) -> str:
        return f"The source says {self._quoted(said)}."

    def _quoted(self, said: list[Said]) -> str:
        return show(self._document.text.plain[said[0].start : said[0].end])

    def _quotes(self, said: list[Said]) -> tuple[Evidence, ...]:
        spans = list(dict.fromkeys((each.start, each.end) for each in said))
        return tuple(self._document.evidence(*span) for span in spans[:_MAX_QUOTED])
