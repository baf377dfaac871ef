"""The fifth step: writes the guarded answers and the report into the reply."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from guard import telemetry
from guard.dialects import Draft
from guard.dialects.document import encode, parse, rewrite
from guard.errors import InputError, LimitError
from guard.exchange.measures import run_sized
from guard.exchange.plan import Plan
from guard.exchange.prefill import without_prefills
from guard.exchange.record import Recorder
from guard.exchange.result import Review, failed, not_checked
from guard.exchange.review import CheckedReply
from guard.report import ReportWarning

_NOT_JSON = ReportWarning(code="not_json", message="The upstream's reply is not JSON, so it was not checked.")
_IN_THE_PREFILL = ReportWarning(
    code="not_json",
    message="A value that would have to change starts in the prefill, so the answer was left as it is. "
    "End the prefill before the first value.",
)


class Written(NamedTuple):
    review: Review | None  # None if there was nothing to check, and the reply goes out as it came.
    body: bytes = b""  # What remains to be sent, unless the review rejects.


Finish = Callable[[Draft], Awaitable[Written]]  # Checks, asks again and writes.


async def write(reply: CheckedReply, draft: Draft, recorder: Recorder) -> Written:
    """If this raises, nothing was recorded."""
    if (review := reply.review) is None:
        return Written(None)
    body, texts = b"", without_prefills(review.texts, reply.prefills)
    if texts is None and review.report.outcome != "rejected":
        review = not_checked(reply.plan, _IN_THE_PREFILL)
    if review.report.outcome != "rejected":
        size = sum(len(each.text) for each in reply.answers)
        body = await run_sized(size, partial(draft.write, texts or {}, review.reply_json, review.extra))
    recorder.record(review, reply.plan, reply.answers, draft.reply_id())
    return Written(review, body)


async def guarded_body(plan: Plan, body: bytes, finish: Finish, recorder: Recorder) -> Written:
    """For a reply that is not streamed."""
    try:
        if draft := await run_sized(len(body), lambda: _draft(plan, body)):
            written = await finish(draft)
            return written if written.review else Written(None, body)
        telemetry.log_failure("reply_not_json", plan.route)
        review = not_checked(plan, _NOT_JSON)
    except Exception as error:
        review = failed(plan, error)
    recorder.record(review, plan)
    return Written(review, with_report(body, review))


def _draft(plan: Plan, body: bytes) -> Draft | None:
    """None if the body is not JSON."""
    try:
        document = parse(body)
    except LimitError as error:
        raise LimitError(f"The upstream's reply is {error}.", error.code) from error
    except InputError:
        return None
    return plan.dialect.draft(document, plan.sent)


def with_report(body: bytes, review: Review) -> bytes:
    with suppress(InputError):
        return encode(rewrite(parse(body), {}, review.reply_json))
    return body
