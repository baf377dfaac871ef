"""The result of checking a reply: its report, and the texts that replace its answers."""

from decimal import Decimal
from typing import Any, NamedTuple

from pydantic_core import PydanticSerializationError

from guard import telemetry
from guard.decide.finding import show
from guard.dialects import Failure
from guard.dialects.document import JsonBody, dump
from guard.errors import LimitError
from guard.exchange.plan import Plan
from guard.jsontext import SpelledFloat
from guard.pointer import Path
from guard.policy import Policy
from guard.report import FieldReport, Outcome, Report, ReportWarning, Task

_FIELDS_NAMED = 10
_FIELDS_IN_A_REPLY = 1000


class CheckResult(NamedTuple):
    report: Report
    report_json: str
    texts: dict[Path, str]  # The new text of each answer that changed.
    extra: JsonBody | None = None  # The reply to a re-ask, for its usage.
    failure: str | None = None  # What did not work, when the policy rejects the reply for that.
    abridged_json: str | None = None

    @property
    def reply_json(self) -> str:
        """The report as the reply carries it."""
        return self.abridged_json or self.report_json

    @property
    def rejection(self) -> Failure | None:
        if self.report.outcome != "rejected":
            return None
        # Some clients keep nothing of an error but its message.
        rejected = [each for each in self.report.fields if each.action == "rejected"]
        if not rejected and self.failure:
            return Failure(
                422, "guard_rejected", f"guard rejected the reply, as {self.failure}", self.reply_json
            )
        if not rejected:
            message = (
                f"guard rejected the call, as the source is incomplete. {self.report.source.gaps[0].message}"
            )
            return Failure(422, "guard_rejected", message, self.reply_json)
        fields = list(
            dict.fromkeys(
                f"{show(each.original) if each.span else each.path} ({each.reason})" for each in rejected
            )
        )
        more = f" and {len(fields) - _FIELDS_NAMED} more" if len(fields) > _FIELDS_NAMED else ""
        named = ", ".join(fields[:_FIELDS_NAMED]) + more
        message = f"guard rejected the reply, as the source does not support {named}."
        return Failure(422, "guard_rejected", message, self.reply_json)


def unchecked(
    report_id: str,
    route: str | None,
    policy: Policy,
    *causes: ReportWarning,
    task: Task | None = None,
    call: str | None = None,
) -> CheckResult:
    """What the policy makes of an answer that guard could not check, whatever the cause."""
    is_refused = policy.on_failure == "reject"
    outcome: Outcome = "rejected" if is_refused else "skipped"
    result = with_json(
        Report(id=report_id, route=route, outcome=outcome, task=task, call=call, warnings=[*causes]), {}
    )
    return result._replace(failure=f"it could not be checked. {causes[-1].message}") if is_refused else result


def after_fault(
    error: Exception,
    report_id: str,
    route: str | None,
    policy: Policy,
    task: Task | None = None,
    call: str | None = None,
) -> CheckResult:
    """What the policy makes of a check that raised or met a limit."""
    if isinstance(error, LimitError):
        telemetry.log_failure(error.code, route)
        cause = f"It is past a limit. {error}"
    else:
        telemetry.log_fault(error, report_id, route)
        cause = f"guard's own check failed ({type(error).__name__})."
    warning = ReportWarning(code="check_failed", message=f"The reply was not checked. {cause}")
    return unchecked(report_id, route, policy, warning, task=task, call=call)


def not_checked(plan: Plan, *causes: ReportWarning) -> CheckResult:
    """`unchecked`, for a request that has a plan."""
    return unchecked(plan.report_id, plan.route, plan.policy, *causes, task=plan.task, call=plan.call)


def failed(plan: Plan, error: Exception) -> CheckResult:
    """`after_fault`, for a request that has a plan."""
    return after_fault(error, plan.report_id, plan.route, plan.policy, plan.task, plan.call)


def with_json(report: Report, texts: dict[Path, str]) -> CheckResult:
    abridged = _json(_abridged(report)) if len(report.fields) > _FIELDS_IN_A_REPLY else None
    return CheckResult(report, _json(report), texts, abridged_json=abridged)


def _abridged(report: Report) -> Report:
    """A table's whole report is many times the size of the table."""
    fields = [each for each in report.fields if each.action != "kept" or each.reasked]
    if (left_out := len(report.fields) - len(fields)) == 0:
        return report
    message = (
        f"{left_out} fields that were kept are not listed here. The proxy has them under the report's id."
    )
    warnings = [*report.warnings, ReportWarning(code="report_abridged", message=message)]
    return report.model_copy(update={"fields": fields, "warnings": warnings})


def _json(report: Report) -> str:
    if any(_is_outsized(each.original) for each in report.fields):
        report = report.model_copy(update={"fields": [_with_number_as_text(each) for each in report.fields]})
    try:
        return report.model_dump_json()
    except PydanticSerializationError:  # pydantic cannot write a lone surrogate.
        return dump(report.model_dump())


def _is_outsized(value: Any) -> bool:
    return isinstance(value, Decimal | SpelledFloat) or (isinstance(value, int) and value.bit_length() > 1023)


def _with_number_as_text(entry: FieldReport) -> FieldReport:
    """A client's parser would round a number that no float holds, or refuse the whole reply for it."""
    if not _is_outsized(number := entry.original):
        return entry
    return entry.model_copy(update={"original": getattr(number, "spelling", None) or str(number)})
