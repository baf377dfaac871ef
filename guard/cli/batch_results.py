"""One line of a provider's batch results: guarded by the proxy's own exchange, and written in its form."""

from dataclasses import dataclass
from typing import NamedTuple

from guard.cli.batch_requests import ANTHROPIC_PATH, Requests
from guard.dialects import Failure
from guard.dialects.document import (
    JsonBody,
    becomes,
    changed,
    encode,
    parse,
    spellings,
    string,
    value_at,
    with_key,
)
from guard.errors import InputError
from guard.exchange import Record, Route, dialect_for, error_reply, exchange
from guard.exchange.bodies import read_reply
from guard.pointer import Path
from guard.policy import Policy, for_every_call
from guard.report import Report, ReportWarning
from guard.upstream import Reply, Request

_FAILURES = {"batch_expired": "expired", "batch_cancelled": "canceled"}  # In Anthropic's words.


class Guarded(NamedTuple):
    line: str
    report: Report
    problem: str | None = None  # Why a reply that was owed a check got none.


@dataclass(frozen=True, slots=True)
class _RecordedUpstream:
    """The upstream of a call that the provider has already answered."""

    body: bytes

    async def send(self, request: Request) -> Reply:
        return Reply(200, self.body, [("content-type", "application/json")])


@dataclass(frozen=True, slots=True)
class Result:
    document: JsonBody

    @property
    def _is_anthropic(self) -> bool:
        return "result" in self.document.value

    @property
    def _reply_path(self) -> Path:
        return ("result", "message") if self._is_anthropic else ("response", "body")

    def failure(self) -> str | None:
        """Why the provider gave no reply, if it gave none."""
        line = self.document.value
        status = value_at(line, ("response", "status_code"))
        is_refused = isinstance(status, int) and not 200 <= status < 300
        if isinstance(value_at(line, self._reply_path), dict) and not is_refused:
            return None
        if self._is_anthropic:
            if (kind := value_at(line, ("result", "type"))) in ("errored", "expired", "canceled"):
                return str(kind)
        elif is_refused or line.get("error"):
            return _FAILURES.get(string(value_at(line, ("error", "code"))), "errored")
        raise InputError(f"there is no error, and no object under `{'.'.join(map(str, self._reply_path))}`.")

    async def guarded(self, requests: Requests, policy: Policy) -> Guarded:
        """For a result that is no failure."""
        try:
            return await self._exchanged(requests.get(self.document.value["custom_id"]), policy)
        except InputError as error:
            return self._unchecked(str(error), policy)

    async def _exchanged(self, request: Request, policy: Policy) -> Guarded:
        if (request.path == ANTHROPIC_PATH) != self._is_anthropic:
            raise InputError("The request with this custom_id is for another provider's batch API.")
        records: list[Record] = []
        # The call is over: no schema can be widened for it, and the model cannot be asked again.
        too_late = {"widen_schema": False, "reask": False}
        after_the_call = for_every_call(policy, lambda each: each.model_copy(update=too_late))
        route = Route(_RecordedUpstream(encode(self._reply())), after_the_call, on_report=records.append)
        reply = await exchange(route, request)
        body = reply.body if isinstance(reply.body, bytes) else await read_reply(reply.body, 1 << 30)
        report = records[-1].report if records else None
        if report and report.outcome == "rejected":
            return Guarded(self._with_error(reply.status, body), report, _fault_in(report))
        if reply.status != 200:
            raise InputError(string(value_at(parse(body).value, ("error", "message"))))
        if report is None:  # A file has no headers to say so.
            return self._marked(Report(outcome="skipped", warnings=[_nothing_to_check(request)]))
        return Guarded(self._with_reply(body.decode()), report, _fault_in(report))

    def _unchecked(self, problem: str, policy: Policy) -> Guarded:
        warnings = [ReportWarning(code="check_failed", message=f"The reply was not checked. {problem}")]
        if policy.on_failure == "continue":
            return self._marked(Report(outcome="skipped", warnings=warnings), problem)
        report = Report(outcome="rejected", warnings=warnings)
        message = f"guard rejected the reply, as it could not be checked. {problem}"
        failure = Failure(422, "guard_rejected", message, report.model_dump_json())
        dialect = dialect_for(ANTHROPIC_PATH) if self._is_anthropic else None
        body = (error_reply(failure, dialect) if dialect else error_reply(failure)).body
        assert isinstance(body, bytes)
        return Guarded(self._with_error(failure.status, body), report, problem)

    def _marked(self, report: Report, problem: str | None = None) -> Guarded:
        reply = with_key(self._reply(), "guard", report.model_dump_json())
        return Guarded(self._with_reply(reply), report, problem)

    def _reply(self) -> str:
        return spellings(self.document.text, [self._reply_path])[self._reply_path]

    def _with_reply(self, reply: str) -> str:
        return changed(self.document.text, {self._reply_path: becomes(reply)})

    def _with_error(self, status: int, body: bytes) -> str:
        """As the provider writes a request that it refused."""
        if self._is_anthropic:
            result = with_key('{"type":"errored"}', "error", body.decode())
            return with_key(self.document.text, "result", result)
        line = self._with_reply(body.decode())
        return changed(line, {("response",): lambda old: with_key(old, "status_code", str(status))})


def _nothing_to_check(request: Request) -> ReportWarning:
    message = "The request asks for no structured output, so nothing was checked."
    if dialect_for(request.path) is None:
        message = f"guard does not check the replies of {request.path[:100]!r}."
    return ReportWarning(code="nothing_to_check", message=message)


def _fault_in(report: Report) -> str | None:
    return next((each.message for each in report.warnings if each.code == "check_failed"), None)
