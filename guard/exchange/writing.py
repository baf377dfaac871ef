"""The fifth step: writes the guarded answers and the report into the reply."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from guard import telemetry
from guard.dialects import Draft
from guard.dialects.document import encode, parse, rewrite
from guard.errors import InputError, LimitError
from guard.exchange.checking import CheckedReply
from guard.exchange.measures import run_sized
from guard.exchange.plan import Plan
from guard.exchange.prefill import without_prefills
from guard.exchange.record import Recorder
from guard.exchange.result import CheckResult, failed, not_checked
from guard.report import ReportWarning

_NOT_JSON = ReportWarning(code="not_json", message="The upstream's reply is not JSON, so it was not checked.")
_IN_THE_PREFILL = ReportWarning(
    code="not_json",
    message="A value that would have to change starts in the prefill, so the answer was left as it is. "
    "End the prefill before the first value.",
)


class Written(NamedTuple):
    result: CheckResult | None  # None if there was nothing to check, and the reply goes out as it came.
    body: bytes = b""  # What remains to be sent, unless the result rejects.


Finish = Callable[[Draft], Awaitable[Written]]  # Checks, asks again and writes.


async def write(reply: CheckedReply, draft: Draft, recorder: Recorder) -> Written:
    """Writes the reply and records its report. If this raises, nothing was recorded."""
    if (result := reply.result) is None:
        return Written(None)
    body, texts = b"", without_prefills(result.texts, reply.prefills)
    if texts is None and result.report.outcome != "rejected":
        result = not_checked(reply.plan, _IN_THE_PREFILL)
    if result.report.outcome != "rejected":
        size = sum(len(each.text) for each in reply.answers)
        body = await run_sized(size, partial(draft.write, texts or {}, result.reply_json, result.extra))
    recorder.record(result, reply.plan, reply.answers, draft.reply_id())
    return Written(result, body)


async def guarded_body(plan: Plan, body: bytes, finish: Finish, recorder: Recorder) -> Written:
    """Guards a reply that is not streamed."""
    try:
        if draft := await run_sized(len(body), lambda: _draft(plan, body)):
            written = await finish(draft)
            return written if written.result else Written(None, body)
        telemetry.log_failure("reply_not_json", plan.route)
        result = not_checked(plan, _NOT_JSON)
    except Exception as error:
        result = failed(plan, error)
    recorder.record(result, plan)
    return Written(result, with_report(body, result))


def _draft(plan: Plan, body: bytes) -> Draft | None:
    """None if the body is not JSON."""
    try:
        document = parse(body)
    except LimitError as error:
        raise LimitError(f"The upstream's reply is {error}.", error.code) from error
    except InputError:
        return None
    return plan.dialect.draft(document, plan.sent)


def with_report(body: bytes, result: CheckResult) -> bytes:
    with suppress(InputError):
        return encode(rewrite(parse(body), {}, result.reply_json))
    return body
