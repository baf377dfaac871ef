"""The report: what guard found for each field, and what it did about it."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Outcome = Literal["clean", "flagged", "changed", "rejected", "skipped"]
Verdict = Literal["supported", "unsupported", "doubtful", "abstained", "missed", "unchecked"]
Task = Literal["extraction", "other"]
State = Literal["known", "absent", "unknown", "conflict"]
ReadAs = Literal["text", "pdf", "docx", "xlsx", "rtf", "mail", "ocr", "unread"]
Action = Literal["kept", "flagged", "nullified", "dropped", "corrected", "rejected"]

_OUTCOMES_BY_WEIGHT: tuple[Outcome, ...] = ("skipped", "clean", "flagged", "changed", "rejected")

OUTCOMES: dict[Outcome, str] = {
    "clean": "Something was checked, nothing was suspect, and no value was beyond guard's reach.",
    "flagged": "The data is unchanged, but a value is suspect, missed or could not be checked, "
    "or the source has a gap.",
    "changed": "A value was removed, corrected or replaced after a re-ask, or prose gained a notice.",
    "rejected": "The policy refuses the reply.",
    "skipped": "Nothing could be checked, or the call was not an extraction.",
}

# Reasons and codes are plain strings in the models, so that a report of any release opens.
REASONS: dict[Verdict, dict[str, str]] = {
    "supported": {
        "verbatim": "The source has the value as given.",
        "normalized": "The source has it in another notation.",
        "stated": "The source states this boolean or enum, or the checker confirmed the value.",
        "computed": "It is a calculation that the schema or policy asks for.",
        "status": "The status fits its field.",
    },
    "unsupported": {
        "not_in_source": "The source does not have it.",
        "decoy": "The source has it only in another role.",
        "placeholder": 'It is a stand-in, such as "N/A", that the app did not ask for.',
        "example": "Only an example in the prompt has it.",
        "computed": "The model worked it out. The evidence is the operands.",
        "contradicted": "The source denies this boolean or enum.",
        "unstated": "The source leaves this boolean or enum open.",
        "superseded": "The source corrects it later.",
        "outranked": "A more trusted origin gives another value.",
        "key_not_in_source": "Its key in a free map is an invented name.",
        "wrong_status": "The status does not fit its field.",
        "absence_unverified": "Prose claims that a partial source lacks something.",
    },
    "doubtful": {
        "partial_match": "The source has something close.",
        "derivable": "It may be a translation, code, count or paraphrase.",
        "computed": "It may be a calculation.",
        "decoy": "It may be in another role.",
        "conflict": "The source gives two values.",
        "unstated": "The source never names this boolean or enum.",
        "paraphrase": "The source may settle it, but not in plain words.",
        "search_incomplete": "The source is too long or garbled to rule it out.",
        "not_in_scan": "OCR did not find it.",
        "assistant_prose": "Only the assistant's earlier prose has it.",
        "possible_example": "Only what may be an example has it.",
        "duplicate": "The row is given more often than the source has it.",
        "key_not_in_source": "Its key in a free map is not in the source.",
        "wrong_status": "The status may not fit its field.",
        "status_without_field": "The policy's `of` names no field.",
    },
    "abstained": {
        "null": "The model gave null.",
        "empty": "The model gave an empty list.",
        "placeholder": "The model gave the app's own word for a missing value.",
        "conflict": "The model gave null, and the source gives two values.",
    },
    "missed": {"stated": "The model gave null, but the source has a value. The null stays."},
    "unchecked": {
        "generated": "The model is meant to write or judge the field.",
        "policy": "The policy says `check: false`.",
        "fixed": "The schema allows only one value.",
        "not_extraction": "The call's task is `other`.",
        "not_checkable": "guard cannot judge this status.",
        "source_not_visible": "It may be in something that guard cannot read.",
        "source_empty": "There is no source text.",
    },
}

WARNINGS: dict[str, str] = {
    "required_field_kept": "An unsupported value stayed, because the schema requires it.",
    "null_not_allowed": "The model gave null where the schema forbids it.",
    "rows_missing": "A list leaves out records of the source.",
    "rows_do_not_add_up": "A list's amounts miss the source's subtotal.",
    "source_incomplete": "A part of the source never arrived.",
    "source_not_visible": "The model may have read something that guard cannot.",
    "source_empty": "The request has no source text.",
    "schema_not_understood": "A part of the schema is invalid or refers outside itself, "
    "so the values there were not changed.",
    "schema_not_widened": "Widening these fields would pass Anthropic's limit of 16 unions.",
    "structure_unclear": "The prompt may not ask for JSON from a source, so values were only flagged.",
    "unmatched_call": "A name under the policy's `calls` nearly matches this call's.",
    "unmatched_pointer": "A pointer in the policy matches no field.",
    "not_json": "The answer is not JSON.",
    "cut_off": "The answer was cut off.",
    "refusal": "The model refused.",
    "check_failed": "guard's own check raised or met a limit.",
    "endpoint_not_checked": "guard does not check this endpoint's output.",
    "stored_response_not_checked": "This is the provider's stored, unguarded copy of an answer.",
    "background_not_checked": "The request has `background: true` and no stream.",
    "nothing_to_check": "This request of a provider's batch asks for no structured output.",
    "reask_failed": "The re-ask failed or timed out, so the first guarded answer stands.",
    "report_abridged": "Past 1,000 fields, a reply's report leaves out those that were kept. "
    "A look-up has them all.",
    "checker_unavailable": "The checker timed out, failed or gave an unreadable answer.",
    "checker_failed_canary": "The checker answered its canary wrongly.",
    "checker_swayed": "The checker approved a planted value, so its answers were not used.",
    "checker_limit": "The checker was not shown some fields, text or an image.",
    "checker_same_family": "The checker and the model are of one family, and may share mistakes.",
}


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Evidence(_Part):
    """A span of the text as the app sent it: `text[start:end] == quote`."""

    message: int | None = Field(
        default=None,
        description="The index of the message or `input` item. Null for plain text, `instructions`, "
        "`system`, `guard.source` and a hosted tool's result in the reply.",
    )
    part: int | None = Field(default=None, description="The index in the content, if that is a list.")
    role: str | None = Field(default=None, description="The message's role.")
    name: str | None = Field(default=None, description="The name of the tool, file or document.")
    start: int = Field(description="In Unicode code points. In a file, it counts the extracted text.")
    end: int = Field(description="`text[start:end] == quote`.")
    quote: str = Field(description="The text as the app sent it.")
    page: int | None = Field(default=None, description="From 1, in a PDF or scan.")
    box: tuple[float, float, float, float] | None = Field(
        default=None, description="On a scan: left, top, right and bottom, from 0 to 1."
    )


class Span(_Part):
    """A stretch of an answer in prose: `answer[start:end] == original`."""

    start: int
    end: int


class FieldReport(_Part):
    """The verdict on one leaf of the model's output, or on one claim in its prose."""

    path: str = Field(description="A JSON Pointer into the output as the model gave it. Empty for prose.")
    output: int = Field(default=0, description="An index into `outputs`.")
    verdict: Verdict = Field(description="What guard concluded.")
    reason: str = Field(description="Why, as a code.")
    state: State = Field(
        description="What the source justifies. `absent` means that it was read whole and lacks the value."
    )
    action: Action = Field(description="What guard did. `dropped` means that the key or list item is gone.")
    confidence: float | None = Field(
        default=None,
        description="From 0 to 1, that the source supports the value. It ranks values, "
        "and is not a calibrated probability. Null if unchecked.",
    )
    original: Any = Field(default=None, description="The model's first value.")
    replacement: str | None = Field(default=None, description="For a wrong status, the word that fits.")
    span: Span | None = Field(default=None, description="For a claim in prose, its place in the answer.")
    by: str = Field(description="What decided, such as `match`, `role`, `policy` or `checker`.")
    evidence: list[Evidence] = Field(default=[], description="The quotes behind the verdict.")
    candidate: Evidence | None = Field(
        default=None,
        description="A value that the source does give in this role. guard never writes it into the data.",
    )
    reasked: bool = Field(default=False, description="Whether the value and verdict come from a re-ask.")
    message: str = Field(description="The verdict in a sentence. Its wording may change.")


class OutputReport(_Part):
    """Where in the reply an output stood. `FieldReport.output` is an index into `Report.outputs`."""

    choice: int = 0
    tool: str | None = None
    tool_call_id: str | None = None


class Gap(_Part):
    """A part of the source that never arrived, or that guard could not read."""

    kind: str
    message: str
    evidence: Evidence | None = None


class SourcePart(_Part):
    """How one message, file or attachment was read."""

    message: int | None = None
    part: int | None = None
    name: str | None = None
    read_as: ReadAs


class SourceReport(_Part):
    complete: bool = Field(default=True, description="Whether guard saw no sign of a gap.")
    gaps: list[Gap] = Field(default=[], description="What never arrived, or could not be read.")
    parts: list[SourcePart] = Field(default=[], description="How each message and file was read.")


class ReportWarning(_Part):
    code: str
    message: str
    evidence: tuple[Evidence, ...] = ()


class Disagreement(_Part):
    """A field on which the checker changed the rules' verdict."""

    path: str
    output: int = 0
    rules: Verdict
    with_checker: Verdict


class CheckerReport(_Part):
    """What the policy's checker did for this reply."""

    model: str = Field(description="The policy's `checker.model`.")
    fields: int = Field(default=0, description="How many fields it judged.")
    cached: bool = Field(default=False, description="Whether its verdicts came from the cache.")
    input_tokens: int = Field(default=0, description="Tokens sent, without the canary's.")
    output_tokens: int = Field(default=0, description="Tokens received, likewise.")
    cost: float | None = Field(default=0, description="In US dollars. Null if the price is unknown.")
    disagreements: list[Disagreement] = Field(default=[], description="The verdicts that it changed.")


def new_report_id() -> str:
    return f"grd_{secrets.token_hex(12)}"


class Report(_Part):
    """Everything that guard decided about one reply."""

    version: int = Field(default=1, description="The version of this format.")
    id: str = Field(default_factory=new_report_id, description="The report's id, also in `x-guard-id`.")
    route: str | None = Field(default=None, description="The proxy's route.")
    outcome: Outcome = Field(description="The result, also in the header `x-guard-outcome`.")
    call: str | None = Field(default=None, description="The call's name, for a policy's `calls`.")
    task: Task | None = Field(default=None, description="The kind of call, or null if no output was read.")
    source: SourceReport = Field(default=SourceReport(), description="How the source was read.")
    warnings: list[ReportWarning] = Field(default=[], description="What concerns the reply as a whole.")
    checker: CheckerReport | None = Field(default=None, description="What the checker did, if there is one.")
    outputs: list[OutputReport] = Field(default=[], description="The choices and tool calls that were read.")
    fields: list[FieldReport] = Field(default=[], description="One entry for each leaf, or claim in prose.")


def weightiest(outcomes: list[Outcome]) -> Outcome:
    """The outcome of a reply, given those of its outputs."""
    return max(outcomes, key=_OUTCOMES_BY_WEIGHT.index, default="skipped")
