"""Reports on an answer in prose, and words the notice that may follow it."""

from collections.abc import Sequence

from guard.decide.prose import judge_prose
from guard.engine.entries import entry, with_gaps
from guard.policy import Policy
from guard.report import Action, FieldReport, Span
from guard.source.document import Document

_MOST_NAMED = 5


def guard_prose(
    document: Document, number: int, answer: str, question: str, policy: Policy
) -> list[FieldReport]:
    actions: dict[str, Action] = {
        "unsupported": "rejected" if policy.free_text == "reject" else "flagged",
        "doubtful": "flagged",
    }
    return [
        entry(
            "", number, answer[start:end], with_gaps(document, finding), actions.get(finding.verdict, "kept")
        ).model_copy(update={"span": Span(start=start, end=end)})
        for start, end, finding in judge_prose(document, answer, question, policy)
    ]


def notice(fields: Sequence[FieldReport], policy: Policy) -> str:
    """What to append to the answer that these entries are about. It quotes only that answer."""
    faults = [each for each in fields if each.span and each.verdict == "unsupported"]
    if policy.free_text != "notice" or not faults:
        return ""
    values = list(dict.fromkeys(each.original for each in faults if each.reason != "absence_unverified"))
    named = "; ".join(values[:_MOST_NAMED]) + "; …" * (len(values) > _MOST_NAMED)
    remarks = [f"Not found in the source: {named}."] if values else []
    if any(each.state == "unknown" for each in faults):
        remarks.append("Part of the source was missing, so what was not found may still be in it.")
    return f"\n\n[Note: {' '.join(remarks)}]"
