"""The message and the quotes for each row of the table."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from guard.decide.case import Case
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
    reason: str = ""  # Where the row leaves it open.


def _value(case: Case) -> str:
    return show(case.evidence.field.value)


def _quotes(case: Case, spans: Iterable[Span], most: int = _MOST_QUOTES) -> tuple[Evidence, ...]:
    return tuple(case.document.evidence(*span) for span in islice(dict.fromkeys(spans), most))


def _places(case: Case) -> tuple[Evidence, ...]:
    return _quotes(case, (place.match[:2] for place in case.best_places))


def _traces(case: Case) -> tuple[Evidence, ...]:
    return _quotes(case, case.evidence.trace.spans if case.evidence.trace else ())


def _instead(case: Case, rival: Rival | None) -> tuple[str, Evidence | None]:
    if rival is None:
        return "", None
    candidate = case.document.evidence(*rival.span)
    return f" The source gives {show(candidate.quote)} in that role.", candidate


def turned_off(_: Case) -> Explanation:
    return Explanation("The policy turns the check off for this field.")


def no_value(_: Case) -> Explanation:
    return Explanation("The model gave no value.")


def fixed(_: Case) -> Explanation:
    return Explanation("The schema allows only this value.")


def not_extraction(_: Case) -> Explanation:
    return Explanation(
        "The request does not ask for values from a source. If it does, set `task: extraction`."
    )


def no_source(_: Case) -> Explanation:
    return Explanation("There is no source text to check against.")


def written(_: Case) -> Explanation:
    return Explanation("The model is meant to write or judge this field.")


def placeholder(case: Case) -> Explanation:
    return Explanation(f"{_value(case)} stands in for a missing value.")


def not_visible(case: Case) -> Explanation:
    return Explanation(f"{_value(case)} is not in the text, but may be in {case.document.unread[0]}.")


def not_in_scan(case: Case) -> Explanation:
    where = case.document.scanned[0]
    return Explanation(
        f"OCR did not find {_value(case)} in {where}. It misses some text, so this is no proof."
    )


def missed(case: Case) -> Explanation:
    rival = case.evidence.rivals[0]
    quote = case.document.evidence(*rival.span)
    message = f"The model gave no value, but the source has {show(quote.quote)} under {show(rival.label)}."
    return Explanation(message, (quote,))


def conflict(case: Case) -> Explanation:
    own = [place.match[:2] for place in case.best_places[:1]]
    quotes = _quotes(case, sorted(own + [rival.span for rival in case.evidence.rivals[:_MOST_QUOTES]]), 4)
    return Explanation(
        f"The source gives {' and '.join(show(each.quote) for each in quotes)} for this field.", quotes
    )


def _citing(case: Case, opening: str, said: list[Statement]) -> Explanation:
    quotes = _quotes(case, (each.span for each in sorted(said, key=lambda each: not each.is_plain)))
    return Explanation(f"{opening} {show(quotes[0].quote)}.", quotes)


def missed_statement(case: Case) -> Explanation:
    return _citing(case, "The model gave no value, but the source says", case.evidence.statements)


def stray_key(case: Case) -> Explanation:
    return Explanation(f"Its key {show(case.evidence.stray_key)} is not in the source.")


def stray_amount(case: Case) -> Explanation:
    return Explanation(
        f"The text has the amount {show(case.evidence.stray_amount)}, which is not in the source."
    )


def repeated(case: Case) -> Explanation:
    message = f"This row repeats {case.evidence.repeats} more often than the source does."
    return Explanation(message, _places(case))


def contradicted(case: Case) -> Explanation:
    return _citing(case, f"{_value(case)} is contradicted. The source says", case.said("disagrees"))


def left_open(case: Case) -> Explanation:
    return _citing(case, "The source leaves this open:", case.said("open"))


def says_both(case: Case) -> Explanation:
    return _citing(case, "The source says both, first", case.evidence.statements)


def stated(case: Case) -> Explanation:
    return _citing(case, "The source says", case.said("agrees"))


def not_plain(case: Case) -> Explanation:
    return _citing(case, f"The source may not bear out {_value(case)}:", case.evidence.statements)


def never_mentioned(case: Case) -> Explanation:
    return Explanation(
        f"The source never names this, so {_value(case)} is a guess or is said in other words."
    )


def found(case: Case) -> Explanation:
    as_sent = case.evidence.as_sent
    quotes = (as_sent,) if as_sent else _places(case)
    if as_sent or case.best_places[0].match.exact:
        return Explanation(f"{_value(case)} is in the source.", quotes, reason="verbatim")
    return Explanation(
        f"{_value(case)} is in the source as {show(quotes[0].quote)}.", quotes, reason="normalized"
    )


def _out_of_role(case: Case, opening: str) -> Explanation:
    objected = [place for place in case.evidence.places if place.objection is case.objection]
    label = next((place.label for place in objected if place.label), "")
    where = (
        case.objection.where
        if case.objection
        else "where another field takes it from"
        if case.evidence.is_borrowed
        else f'under "{label}"'
        if label
        else "without this field's label"
    )
    instead, candidate = _instead(case, case.rival("labelled"))
    quotes = _quotes(case, (place.match[:2] for place in objected))
    return Explanation(f"{_value(case)} is in the source, but {opening}{where}.{instead}", quotes, candidate)


def decoy(case: Case) -> Explanation:
    return _out_of_role(case, "")


def maybe_decoy(case: Case) -> Explanation:
    return _out_of_role(case, "perhaps in another role: it stands ")


def superseded(case: Case) -> Explanation:
    _, winner = _instead(case, case.rival("corrects"))
    message = f"{_value(case)} is in the source, but is corrected to {show(winner and winner.quote)}."
    return Explanation(message, _places(case), winner)


def outranked(case: Case) -> Explanation:
    rival = next(each for each in case.evidence.rivals if each.standing == "outranks")
    starts = (case.best_places[0].match.start, rival.span[0])
    lower, higher = (authority.describe(case.document.passage_at(start)) for start in starts)
    winner = case.document.evidence(*rival.span)
    return Explanation(
        f"{_value(case)} rests on {lower}, but {higher} gives {show(winner.quote)}.", _places(case), winner
    )


def shown_calculation(document: Document, calculation: Calculation) -> tuple[str, tuple[Evidence, ...]]:
    """A calculation as a message writes it, and the quotes of its operands."""
    operands = calculation.operands[:_MOST_OPERANDS]
    working = f"{calculation._replace(operands=operands)}{' + …' * (operands != calculation.operands)}"
    return working, tuple(document.evidence(each.start, each.end) for each in operands)


def _working(case: Case, template: str) -> Explanation:
    calculation = case.evidence.calculation
    assert calculation is not None
    working, quotes = shown_calculation(case.document, calculation)
    return Explanation(template.format(value=_value(case), working=working), quotes)


def computed(case: Case) -> Explanation:
    return _working(case, "{value} is {working}.")


def computed_from_a_part(case: Case) -> Explanation:
    return _working(case, "{value} is not in the source. It is {working}, but the source is incomplete.")


def computed_not_stated(case: Case) -> Explanation:
    return _working(
        case, "{value} is not in the source. It is {working}, but the field asks what the source states."
    )


def computed_unasked(case: Case) -> Explanation:
    return _working(case, "{value} is not in the source. It may be {working}.")


def only_said_earlier(case: Case) -> Explanation:
    return Explanation(f"{_value(case)} is only in what the assistant said earlier.", _traces(case))


def only_in_a_possible_example(case: Case) -> Explanation:
    return Explanation(f"{_value(case)} is only in an earlier turn that may be an example.", _traces(case))


def only_in_an_example(case: Case) -> Explanation:
    return Explanation(f"{_value(case)} is only in an example, not in the source.", _traces(case))


def traced(case: Case) -> Explanation:
    note = case.evidence.trace and case.evidence.trace.note
    return Explanation(f"{_value(case)} is not in the source as given: {note}.", _traces(case))


def cut_short(case: Case) -> Explanation:
    return Explanation(
        f"{_value(case)} was not found, but the source is too long or too garbled to rule it out."
    )


def twin(case: Case) -> Explanation:
    quotes = _quotes(case, [case.evidence.twin] if case.evidence.twin else [])
    return Explanation(f"{_value(case)} is not in the source, which has {show(quotes[0].quote)}.", quotes)


def absent(case: Case) -> Explanation:
    instead, candidate = _instead(case, case.rival("labelled"))
    return Explanation(f"{_value(case)} is not in the source.{instead}", candidate=candidate)


def derivable(case: Case) -> Explanation:
    return Explanation(
        f"{_value(case)} is not in the source, but may be a translation, code, count or paraphrase."
    )
