"""The message and the quotes for each rule of the table."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from guard.decide.facts import FieldFacts
from guard.decide.finding import show
from guard.evidence import authority
from guard.evidence.arithmetic import Calculation
from guard.evidence.model import Rival, Statement
from guard.report import Evidence
from guard.source.document import Document
from guard.text import Span

_MOST_QUOTES = 3
_MOST_OPERANDS = 40


class Explanation(NamedTuple):
    message: str
    evidence: tuple[Evidence, ...] = ()
    candidate: Evidence | None = None
    reason: str = ""  # Used if the rule gives none.


def _value(facts: FieldFacts) -> str:
    return show(facts.evidence.field.value)


def _quotes(facts: FieldFacts, spans: Iterable[Span], most: int = _MOST_QUOTES) -> tuple[Evidence, ...]:
    return tuple(facts.document.evidence(*span) for span in islice(dict.fromkeys(spans), most))


def _occurrences(facts: FieldFacts) -> tuple[Evidence, ...]:
    return _quotes(facts, (occurrence.match[:2] for occurrence in facts.best_occurrences))


def _traces(facts: FieldFacts) -> tuple[Evidence, ...]:
    return _quotes(facts, facts.evidence.trace.spans if facts.evidence.trace else ())


def _instead(facts: FieldFacts, rival: Rival | None) -> tuple[str, Evidence | None]:
    if rival is None:
        return "", None
    candidate = facts.document.evidence(*rival.span)
    return f" The source gives {show(candidate.quote)} in that role.", candidate


def turned_off(_: FieldFacts) -> Explanation:
    return Explanation("The policy turns the check off for this field.")


def no_value(_: FieldFacts) -> Explanation:
    return Explanation("The model gave no value.")


def fixed(_: FieldFacts) -> Explanation:
    return Explanation("The schema allows only this value.")


def not_extraction(_: FieldFacts) -> Explanation:
    return Explanation(
        "The request does not ask for values from a source. If it does, set `task: extraction`."
    )


def no_source(_: FieldFacts) -> Explanation:
    return Explanation("There is no source text to check against.")


def written(_: FieldFacts) -> Explanation:
    return Explanation("The model is meant to write or judge this field.")


def placeholder(facts: FieldFacts) -> Explanation:
    return Explanation(f"{_value(facts)} stands in for a missing value.")


def not_visible(facts: FieldFacts) -> Explanation:
    return Explanation(f"{_value(facts)} is not in the text, but may be in {facts.document.unread[0]}.")


def not_in_scan(facts: FieldFacts) -> Explanation:
    where = facts.document.scanned[0]
    return Explanation(
        f"OCR did not find {_value(facts)} in {where}. It misses some text, so this is no proof."
    )


def missed(facts: FieldFacts) -> Explanation:
    rival = facts.evidence.rivals[0]
    quote = facts.document.evidence(*rival.span)
    message = f"The model gave no value, but the source has {show(quote.quote)} under {show(rival.label)}."
    return Explanation(message, (quote,))


def conflict(facts: FieldFacts) -> Explanation:
    own = [occurrence.match[:2] for occurrence in facts.best_occurrences[:1]]
    quotes = _quotes(facts, sorted(own + [rival.span for rival in facts.evidence.rivals[:_MOST_QUOTES]]), 4)
    return Explanation(
        f"The source gives {' and '.join(show(each.quote) for each in quotes)} for this field.", quotes
    )


def _citing(facts: FieldFacts, opening: str, said: list[Statement]) -> Explanation:
    quotes = _quotes(facts, (each.span for each in sorted(said, key=lambda each: not each.is_certain)))
    return Explanation(f"{opening} {show(quotes[0].quote)}.", quotes)


def missed_statement(facts: FieldFacts) -> Explanation:
    return _citing(facts, "The model gave no value, but the source says", facts.evidence.statements)


def unfound_key(facts: FieldFacts) -> Explanation:
    return Explanation(f"Its key {show(facts.evidence.unfound_key)} is not in the source.")


def unfound_amount(facts: FieldFacts) -> Explanation:
    return Explanation(
        f"The text has the amount {show(facts.evidence.unfound_amount)}, which is not in the source."
    )


def repeated(facts: FieldFacts) -> Explanation:
    message = f"This row repeats {facts.evidence.repeats} more often than the source does."
    return Explanation(message, _occurrences(facts))


def contradicted(facts: FieldFacts) -> Explanation:
    return _citing(facts, f"{_value(facts)} is contradicted. The source says", facts.said("disagrees"))


def left_open(facts: FieldFacts) -> Explanation:
    return _citing(facts, "The source leaves this open:", facts.said("open"))


def says_both(facts: FieldFacts) -> Explanation:
    return _citing(facts, "The source says both, first", facts.evidence.statements)


def stated(facts: FieldFacts) -> Explanation:
    return _citing(facts, "The source says", facts.said("agrees"))


def not_certain(facts: FieldFacts) -> Explanation:
    return _citing(facts, f"The source may not bear out {_value(facts)}:", facts.evidence.statements)


def never_mentioned(facts: FieldFacts) -> Explanation:
    return Explanation(
        f"The source never names this, so {_value(facts)} is a guess or is said in other words."
    )


def found(facts: FieldFacts) -> Explanation:
    as_sent = facts.evidence.as_sent
    quotes = (as_sent,) if as_sent else _occurrences(facts)
    if as_sent or facts.best_occurrences[0].match.exact:
        return Explanation(f"{_value(facts)} is in the source.", quotes, reason="verbatim")
    return Explanation(
        f"{_value(facts)} is in the source as {show(quotes[0].quote)}.", quotes, reason="normalized"
    )


def _out_of_role(facts: FieldFacts, opening: str) -> Explanation:
    mismatched = [
        occurrence for occurrence in facts.evidence.occurrences if occurrence.mismatch is facts.mismatch
    ]
    label = next((occurrence.label for occurrence in mismatched if occurrence.label), "")
    where = (
        facts.mismatch.where
        if facts.mismatch
        else "where another field takes it from"
        if facts.evidence.is_another_fields
        else f'under "{label}"'
        if label
        else "without this field's label"
    )
    instead, candidate = _instead(facts, facts.rival("labelled"))
    quotes = _quotes(facts, (occurrence.match[:2] for occurrence in mismatched))
    return Explanation(f"{_value(facts)} is in the source, but {opening}{where}.{instead}", quotes, candidate)


def decoy(facts: FieldFacts) -> Explanation:
    return _out_of_role(facts, "")


def maybe_decoy(facts: FieldFacts) -> Explanation:
    return _out_of_role(facts, "perhaps in another role: it stands ")


def superseded(facts: FieldFacts) -> Explanation:
    _, winner = _instead(facts, facts.rival("corrects"))
    message = f"{_value(facts)} is in the source, but is corrected to {show(winner and winner.quote)}."
    return Explanation(message, _occurrences(facts), winner)


def outranked(facts: FieldFacts) -> Explanation:
    rival = next(each for each in facts.evidence.rivals if each.relation == "outranks")
    starts = (facts.best_occurrences[0].match.start, rival.span[0])
    lower, higher = (authority.describe(facts.document.passage_at(start)) for start in starts)
    winner = facts.document.evidence(*rival.span)
    return Explanation(
        f"{_value(facts)} rests on {lower}, but {higher} gives {show(winner.quote)}.",
        _occurrences(facts),
        winner,
    )


def shown_calculation(document: Document, calculation: Calculation) -> tuple[str, tuple[Evidence, ...]]:
    """A calculation as a message writes it, and the quotes of its operands."""
    operands = calculation.operands[:_MOST_OPERANDS]
    working = f"{calculation._replace(operands=operands)}{' + …' * (operands != calculation.operands)}"
    return working, tuple(document.evidence(each.start, each.end) for each in operands)


def _working(facts: FieldFacts, template: str) -> Explanation:
    calculation = facts.evidence.calculation
    assert calculation is not None
    working, quotes = shown_calculation(facts.document, calculation)
    return Explanation(template.format(value=_value(facts), working=working), quotes)


def computed(facts: FieldFacts) -> Explanation:
    return _working(facts, "{value} is {working}.")


def computed_from_a_part(facts: FieldFacts) -> Explanation:
    return _working(facts, "{value} is not in the source. It is {working}, but the source is incomplete.")


def computed_not_stated(facts: FieldFacts) -> Explanation:
    return _working(
        facts, "{value} is not in the source. It is {working}, but the field asks what the source states."
    )


def computed_unasked(facts: FieldFacts) -> Explanation:
    return _working(facts, "{value} is not in the source. It may be {working}.")


def only_said_earlier(facts: FieldFacts) -> Explanation:
    return Explanation(f"{_value(facts)} is only in what the assistant said earlier.", _traces(facts))


def only_in_a_possible_example(facts: FieldFacts) -> Explanation:
    return Explanation(f"{_value(facts)} is only in an earlier turn that may be an example.", _traces(facts))


def only_in_an_example(facts: FieldFacts) -> Explanation:
    return Explanation(f"{_value(facts)} is only in an example, not in the source.", _traces(facts))


def traced(facts: FieldFacts) -> Explanation:
    note = facts.evidence.trace and facts.evidence.trace.note
    return Explanation(f"{_value(facts)} is not in the source as given: {note}.", _traces(facts))


def cut_short(facts: FieldFacts) -> Explanation:
    return Explanation(
        f"{_value(facts)} was not found, but the source is too long or too garbled to rule it out."
    )


def twin(facts: FieldFacts) -> Explanation:
    quotes = _quotes(facts, [facts.evidence.twin] if facts.evidence.twin else [])
    return Explanation(f"{_value(facts)} is not in the source, which has {show(quotes[0].quote)}.", quotes)


def absent(facts: FieldFacts) -> Explanation:
    instead, candidate = _instead(facts, facts.rival("labelled"))
    return Explanation(f"{_value(facts)} is not in the source.{instead}", candidate=candidate)


def derivable(facts: FieldFacts) -> Explanation:
    return Explanation(
        f"{_value(facts)} is not in the source, but may be a translation, code, count or paraphrase."
    )
