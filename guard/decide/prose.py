"""Checks the figures and the claims of absence in a prose answer."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from guard import lexicon
from guard.decide.explanations import shown_calculation
from guard.decide.facts import FieldFacts
from guard.decide.finding import Finding, show, unchecked
from guard.decide.table import decide
from guard.evidence import FieldEvidence, Source, search
from guard.evidence.arithmetic import Arithmetic
from guard.evidence.prose.absence import admits_a_gap, denies
from guard.evidence.prose.figures import Figure, figures
from guard.evidence.prose.sentences import prose_only, sentences
from guard.fields import leaves
from guard.policy import Policy
from guard.schema import Node
from guard.source.document import Document
from guard.text import Text
from guard.values import kinds
from guard.values.match import Hint, Match

__all__ = ["ProseFinding", "judge_prose"]

_OWN = unchecked("generated", "prose", "The answer gives this as its own work or estimate.")
_ASKED = unchecked("generated", "prose", "This comes from the question.")
_NO_SOURCE = unchecked("source_empty", "prose", "The request holds no source to check it against.")
_DENIED = Finding(
    "unsupported",
    "absence_unverified",
    "unknown",
    "prose",
    "This says that the source lacks something, but a part of the source is missing.",
)
_ATTRIBUTION = lexicon.pattern("statements", "attributions")
_WORDS_OF_A_DOCUMENT = 30


class ProseFinding(NamedTuple):
    start: int
    end: int
    finding: Finding


def judge_prose(document: Document, answer: str, question: str, policy: Policy) -> list[ProseFinding]:
    text, asked = prose_only(answer), Text(question)
    may_overclaim = bool(document.gaps) and not admits_a_gap(text)
    has_source = _holds_a_document(document)
    arithmetic = document.index(Source).arithmetic
    known: dict[str, Finding] = {}
    claims = []
    done = 0
    for start, end in sentences(text):
        sentence = text.folded[start:end]
        if may_overclaim and denies(sentence, document.text):
            claims.append(ProseFinding(start, end, _DENIED))
        is_attributed = has_source or (document.has_evidence and _ATTRIBUTION.search(sentence))
        for figure in figures(text, start, end):
            if figure.start < done:  # "4. März" reads as two sentences.
                continue
            done = figure.end
            written = answer[figure.start : figure.end]
            if written not in known:
                known[written] = _judge_figure(document, arithmetic, asked, figure, policy)
            finding = known[written]
            if finding.verdict != "supported":
                finding = _OWN if figure.is_own else finding if is_attributed else _NO_SOURCE
            claims.append(ProseFinding(figure.start, figure.end, finding))
    return claims


def _judge_figure(
    document: Document, arithmetic: Arithmetic, question: Text, figure: Figure, policy: Policy
) -> Finding:
    (field,) = leaves(figure.forms[0], Node.of({}), policy)
    evidence = FieldEvidence(field, "copied")
    search.record(document, evidence, _matches(document.text, figure))
    finding = decide(FieldFacts(evidence, document))
    if finding.verdict != "unsupported":
        return finding
    if _matches(question, figure):
        return _ASKED
    message = f"{show(field.value)} is not in the source."
    finding = Finding(
        "unsupported", "not_in_source", "absent", "prose", message, confidence=finding.confidence
    )
    number = figure.forms[-1]
    if isinstance(number, Decimal) and (working := arithmetic.explain(number)):
        shown, quotes = shown_calculation(document, working)
        message += f" It is {shown}, which the answer does not say."
        return replace(finding, reason="computed", by="arithmetic", message=message, evidence=quotes)
    return finding


def _matches(text: Text, figure: Figure) -> list[Match]:
    """Finds a figure as written or else by its value, as the answer may add a currency or a unit."""
    unsure: list[Match] = []
    for form in dict.fromkeys(figure.forms):
        matches = kinds.find(text, form, Hint()).matches
        if any(match.sure for match in matches):
            return matches
        unsure = unsure or matches
    return unsure


def _holds_a_document(document: Document) -> bool:
    """Whether the request has a source. A bare question is answered from the model's knowledge."""
    for passage in document.passages:
        if passage.standing == "evidence":
            if passage.role in (None, "tool") or len(passage.text.split(None, 99)) >= _WORDS_OF_A_DOCUMENT:
                return True
            text = Text(passage.text)
            told = (text.plain[start:end] for start, end in sentences(text) if text.plain[end - 1] != "?")
            if any(map(str.isdigit, "".join(told))):
                return True
    return bool(document.hidden or document.gaps)
