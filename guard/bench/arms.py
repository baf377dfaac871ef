"""The four arms, and how one case is run in one of them: through the proxy's request path, unless bare."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guard.bench import chat
from guard.bench.checker import CheckerCalls, RecordedChecker, checker_calls_about
from guard.bench.models import Answerer, Job, StandIn, Unrecorded
from guard.bench.recording import Entry
from guard.bench.scoring import check_failure
from guard.bench.suite import Answer, BenchError, Trial
from guard.calls import call_name
from guard.exchange import Record, Route, exchange
from guard.exchange.bodies import read_reply
from guard.policy import FieldPolicy, Policy, call_policy, only_flags
from guard.report import CheckerReport, Report
from guard.upstream import Reply, Request, UpstreamError

ARMS_WITHOUT_CHECKER = ("bare", "instruction", "rules")
_DEFAULT = Policy()
_CHECK_NOTHING = Policy(unsupported="flag", reask=False, fields={"/*": FieldPolicy(check=False)})


class Done(NamedTuple):
    """A case that was answered, with what the call took."""

    trial: Trial
    guard_seconds: float
    cost: float | None
    is_cut_off: bool
    reasks: int = 0
    lacks_reask: bool = False  # guard asked once more and no model was there, so the first answer stands.
    checker_seconds: float = 0  # Of a remote checker, as recorded.

    @property
    def checker(self) -> CheckerReport | None:
        return self.trial.report.checker if self.trial.report else None


class Failed(NamedTuple):
    """A case that has no score."""

    cause: str
    is_unrecorded: bool = False


def arms_of(policy: Policy) -> list[str]:
    """The arms to run. The last is what the policy deploys."""
    return [*ARMS_WITHOUT_CHECKER, *(["checker"] if policy.checker else [])]


def policy_in(arm: str, policy: Policy, needs: Mapping[str, Any]) -> Policy:
    """The part of the policy that an arm applies. `needs` has the keys that the case sets."""
    policy = _with_needs(policy, needs)
    if arm == "instruction":
        free_text = "off" if policy.free_text == "off" else "flag"
        kept = {"instruction": policy.instruction, "source": policy.source, "free_text": free_text}
        return _CHECK_NOTHING.model_copy(update=kept)
    return policy if arm == "checker" else policy.model_copy(update={"checker": None})


def _with_needs(policy: Policy, needs: Mapping[str, Any]) -> Policy:
    """A case fills in only what the policy leaves at its default. A policy that only flags stays so."""
    needed = Policy.model_validate(needs)
    changes: dict[str, Any] = {}
    for key in needed.model_fields_set:
        own = getattr(policy, key)
        if isinstance(own, dict):
            changes[key] = getattr(needed, key) | own
        elif own == getattr(_DEFAULT, key):
            changes[key] = getattr(needed, key)
    if only_flags(policy):
        changes |= dict.fromkeys(changes.keys() & {"free_text", "action_tools", "partial_source"}, "flag")
    return policy.model_copy(update=changes)


@dataclass
class _Upstream:
    """The upstream of one trial. It keeps the replies, and any error, which the request path would hide."""

    answerer: Answerer
    job: Job
    checker: CheckerCalls
    entries: list[Entry] = field(default_factory=list)
    error: UpstreamError | BenchError | None = None
    waited: float = 0
    lacks_reask: bool = False

    async def send(self, request: Request) -> Reply:
        start = time.perf_counter()
        job = self.job._replace(is_reask=bool(self.entries))
        try:
            self.entries.append(await self.answerer.answer(json.loads(request.body), job))
        except (UpstreamError, BenchError) as error:
            if job.is_reask and isinstance(error, Unrecorded):
                self.lacks_reask = True
            else:
                self.error = error
            raise
        finally:
            self.waited += time.perf_counter() - start
        self.checker.waits.append(0)
        return Reply(200, json.dumps(self.entries[-1].reply).encode(), chat.JSON_HEADERS)


async def attempt(
    answerer: Answerer, job: Job, policy: Policy, checker: RecordedChecker | None = None
) -> Done | Failed:
    """Runs one case in one arm. Raises BenchError if the whole run must stop."""
    body = json.dumps(answerer.request(job.case, job.repeat)).encode()
    request = Request("/chat/completions", body, chat.JSON_HEADERS)
    # The stand-in reads no prompt, so the instruction alone changes nothing in its call.
    is_bare = job.arm == "bare" or (job.arm == "instruction" and isinstance(answerer, StandIn))
    with checker_calls_about(job.name) as calls:
        upstream = _Upstream(answerer, job, calls)
        try:
            outcome = await (
                _unguarded(upstream, request) if is_bare else _guarded(upstream, request, policy)
            )
        except UpstreamError as error:
            outcome = Failed(str(error), isinstance(error, Unrecorded))
    if checker and isinstance(outcome, Done):
        checker.keep(calls)
    if checker and checker.stop:
        raise checker.stop
    return outcome


async def _unguarded(upstream: _Upstream, request: Request) -> Done | Failed:
    await upstream.send(request)
    return _done(upstream, upstream.entries[0].reply, None, guard_seconds=0)


async def _guarded(upstream: _Upstream, request: Request, policy: Policy) -> Done | Failed:
    case, arm = upstream.job.case, upstream.job.arm
    if case.schema is not None:  # So that every arm has the call's own instruction.
        policy = call_policy(policy, call_name(case.call, case.schema))
    records: list[Record] = []
    route = Route(upstream, policy_in(arm, policy, case.policy), on_report=records.append)
    start = time.perf_counter()
    reply = await exchange(route, request)
    content = await read_reply(reply.body, route.limits.body_bytes)
    guard_seconds = time.perf_counter() - start - upstream.waited
    if upstream.error:
        raise upstream.error
    report = records[-1].report if records and arm != "instruction" else None
    if report and (cause := check_failure(report)):
        return Failed(cause)
    if reply.status != 200 and not (report and report.outcome == "rejected"):
        return Failed(f"guard answered {reply.status}: {content[:300].decode(errors='replace')}")
    return _done(upstream, json.loads(content), report, guard_seconds)


def _done(upstream: _Upstream, received: dict[str, Any], report: Report | None, guard_seconds: float) -> Done:
    entries = upstream.entries  # Empty if guard refused the request.
    tokens = [chat.tokens_in(entry.reply) for entry in entries]
    costs = [entry.cost for entry in entries if entry.cost is not None]
    checker_seconds = sum(upstream.checker.waits)
    return Done(
        Trial(
            case=upstream.job.case,
            said=chat.answer_in(entries[0].reply) if entries else Answer(),
            received=chat.answer_in(received),
            report=report,
            repeat=upstream.job.repeat,
            seconds=sum(entry.seconds for entry in entries),
            input_tokens=sum(sent for sent, _ in tokens),
            output_tokens=sum(written for _, written in tokens),
        ),
        # A replayed checker takes no time, so its recorded time is added.
        guard_seconds=guard_seconds + (0 if upstream.checker.new else checker_seconds),
        cost=sum(costs) if costs else None,
        is_cut_off=any(chat.is_cut_off(entry.reply) for entry in entries[:1]),
        reasks=len(entries[1:]),
        lacks_reask=upstream.lacks_reask,
        checker_seconds=checker_seconds,
    )
