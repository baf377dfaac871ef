"""The first step: reads a request, and settles what the upstream is sent and what will be checked."""

from typing import NamedTuple

from guard.dialects import Dialect
from guard.dialects.document import JsonBody, encode, parse
from guard.errors import InputError, LimitError
from guard.exchange.amending import Amended, amend
from guard.exchange.bodies import RequestError, decompressed
from guard.exchange.given import take_source
from guard.exchange.measures import has_more_values, run_sized
from guard.exchange.plan import Plan, make_plan
from guard.exchange.record import Recorder
from guard.exchange.result import CheckResult, after_fault, failed, not_checked, with_json
from guard.exchange.route import Route
from guard.exchange.sending import with_body
from guard.limits import Limits
from guard.report import new_report_id
from guard.upstream import Request, header

_PACKING = 32  # What a compressed byte is taken to stand for.


class Planned(NamedTuple):
    """What the first step hands on. Plain chat has neither a plan nor a result."""

    request: Request  # For the upstream.
    body: bytes  # That request's, uncompressed.
    plan: Plan | None = None  # Set if the reply is to be checked.
    result: CheckResult | None = None  # Set if the request alone earns one.


async def plan_call(route: Route, dialect: Dialect, request: Request, recorder: Recorder) -> Planned:
    """Reads and amends a request. Raises RequestError for one that guard refuses."""
    size = len(request.body) * (_PACKING if header(request.headers, "content-encoding") else 1)
    body, document, given, stripped = await run_sized(size, lambda: _read(request, route.limits))
    unamended = Planned(with_body(request, stripped), stripped or body)
    plan = None
    try:
        plan = await run_sized(
            len(document.text) + sum(map(len, given)),
            lambda: make_plan(dialect, document, route.policy, route.name, given, route.model, route.limits),
        )
        if plan is None:
            return unamended
        amended = await amend(plan)
    except Exception as error:
        if isinstance(error, LimitError) and error.code == "schema_too_large":
            raise RequestError(str(error), error.code) from error
        result = (
            failed(plan, error) if plan else after_fault(error, new_report_id(), route.name, route.policy)
        )
    else:
        plan = amended.plan
        if (refusal := _refusal(amended)) is None:
            new_body = amended.body or stripped
            return Planned(with_body(request, new_body), new_body or body, plan)
        result = refusal
    recorder.record(result, plan)
    return unamended._replace(result=result)


def _read(request: Request, limits: Limits) -> tuple[bytes, JsonBody, tuple[str, ...], bytes | None]:
    """The body unpacked, its JSON less the key `guard`, the source under that key, and then a new body."""
    body = decompressed(request, limits.body_bytes)
    if has_more_values(body, limits.body_values):
        message = (
            f"The request has over {limits.body_values} JSON values. Raise limits.body_values to allow it."
        )
        raise RequestError(message, "request_too_large", 413)
    try:
        sent = parse(body)
    except InputError as error:
        raise RequestError(f"The request body is {error}", "invalid_json") from error
    document, given = take_source(sent)
    return body, document, given, None if document is sent else encode(document.text)


def _refusal(amended: Amended) -> CheckResult | None:
    plan = amended.plan
    if amended.refusal:
        stamp = {"id": plan.report_id, "route": plan.route, "call": plan.call}
        return with_json(amended.refusal.model_copy(update=stamp), {})
    is_fetched_later = plan.ask.is_background and not plan.request.value.get("stream")
    return (
        not_checked(plan, *plan.warnings) if is_fetched_later and plan.policy.on_failure == "reject" else None
    )
