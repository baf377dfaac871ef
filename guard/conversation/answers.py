"""The model's earlier structured answers, and the messages that send one back for repair."""

import re
from typing import Literal

from guard.conversation.marks import Mark
from guard.jsontext import json_spans
from guard.source.turns import Turn

_FIELD_MARKER = re.compile(r"^\[\[ ## (\w++) ## \]\]", re.MULTILINE)
_FIELD_TAG = re.compile(r"^<(\w++)>", re.MULTILINE)
_ALL_TAGS = re.compile(r"\s*+<\w++(?: ?/)?>")
_CITATION = re.compile(r"\[[\d, ]{0,12}\]")

_OPENING_LENGTH = 300
_FRAMEWORK_RETRY = re.compile(
    r"\s*+(?:Validation Errors? found:|Correct your JSON ONLY RESPONSE|Validation feedback:)"
)
# Only instructor and Pydantic AI write these. The answer before one may be prose, or not sent at all.
_UNMISTAKABLE_RETRY = re.compile(
    r"\s*+(?:Validation Errors? (?:found|due to no tool invocation):"
    r".*(?:Recall the function|The function was called with empty arguments)"
    r"|Recall the function correctly, fix the errors|Correct your JSON ONLY RESPONSE, based on"
    r"|Validation feedback:.*Fix the errors and try again\.\s*+\Z"
    r"|[^<]{0,200}+<pyai:(?:validation_errors|retry_feedback)>)",
    re.DOTALL,
)
_TOOL_COMPLAINT = re.compile(
    r'\s*+(?:Validation Error found:|\{"error": ?\[\{"type": ?"\w++", ?"loc":'
    r"|\d++ validation errors?(?::| for ))"
)
_VALIDATOR_RETRY = re.compile(
    r"\b(?:your|previous|last) (?:response|answer|output|json)\b[^.\n]{0,60}"
    r"(?:validation|schema|valid json|be parsed)",
    re.IGNORECASE,
)
_COMPLAINT = re.compile(
    r"\b(?:validation ?(?:error|fail)|failed (?:to parse|validation)|(?:invalid|not valid) json"
    r"|(?:fix|correct) (?:the|these|this|your) (?:error|json|output|answer|response)|try again"
    r"|(?:your|previous|last|that) (?:response|answer|output|json) (?:is|was|had|has|contain))",
    re.IGNORECASE,
)


def answer_marks(text: str) -> list[Mark]:
    """The structured parts of an assistant's message, broken and cut-off ones included."""
    if _FIELD_MARKER.search(text) or (_ALL_TAGS.match(text) and text.rstrip().endswith(">")):
        return [Mark(0, len(text), "cut")]
    return [
        Mark(start, end, "cut")
        for start, end in json_spans(text)
        if not _CITATION.fullmatch(text, start, end) or end - start == len(text)
    ]


def input_fields(text: str) -> set[str]:
    """The names in the markers or tags with which DSPy labels a message's fields."""
    return set(_FIELD_MARKER.findall(text) or _FIELD_TAG.findall(text))


def retry_kind(turn: Turn, *, after_answer: bool) -> Literal["sure", "possible"] | None:
    """Whether a user's or a tool's message complains about an answer. A bug report can sound the same."""
    if turn.kind != "text" or turn.role not in ("user", "tool"):
        return None
    if _UNMISTAKABLE_RETRY.match(turn.text):
        return "sure"
    opening = turn.text[:_OPENING_LENGTH]
    if turn.role == "tool":
        return "sure" if _TOOL_COMPLAINT.match(opening) and _quotes_arguments(turn.text) else None
    if not after_answer:
        return None
    if _FRAMEWORK_RETRY.match(opening) or _VALIDATOR_RETRY.search(opening):
        return "sure"
    return "possible" if _COMPLAINT.search(opening) else None


def _quotes_arguments(text: str) -> bool:
    return any(sign in text for sign in ("Recall the function", '"input"', "input_value="))
