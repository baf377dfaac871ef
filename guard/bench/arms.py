"""The four arms. Each is a policy, and each case goes through the proxy's request path under it."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guard.bench import wire
from guard.bench.checker import RecordedChecker, Session, session
from guard.bench.models import Answerer, Job, Unrecorded
from guard.bench.recording import Entry
from guard.bench.scoring import check_failure
from guard.bench.suite import Answer, BenchError, Trial
from guard.calls import call_name
from guard.exchange import Record, Route, exchange
from guard.exchange.bodies import read_reply
from guard.policy import FieldPolicy, Policy, call_policy, only_flags
from guard.report import CheckerReport
from guard.upstream import Reply, Request, UpstreamError

ARMS_WITHOUT_CHECKER = ("bare", "instruction", "rules")
_UNCHANGED = ("bare", "instruction")
_DEFAULT = Policy()
_HANDS_OFF = Policy(
    instruction=False, unsupported="flag", reask=False, fields={"/*": FieldPolicy(check=False)}
)


class Done(NamedTuple):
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
    cause: str
    is_unrecorded: bool = False


def arms_of(policy: Policy) -> list[str]:
    """The last is what the policy deploys."""
    return [*ARMS_WITHOUT_CHECKER, *(["checker"] if policy.checker else [])]


def policy_in(arm: str, policy: Policy, needs: Mapping[str, Any]) -> Policy:
    if arm == "bare":
        return _HANDS_OFF
    policy = _with_needs(policy, needs)
    if arm == "instruction":
        free_text = "off" if policy.free_text == "off" else "flag"
        kept = {"instruction": policy.instruction, "source": policy.source, "free_text": free_text}
        return _HANDS_OFF.model_copy(update=kept)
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
class _Tap:
    """The upstream of one trial. It keeps what passed, as the request path hides its errors."""

    answerer: Answerer
    job: Job
    checker: Session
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
        return Reply(200, json.dumps(self.entries[-1].reply).encode(), wire.JSON_HEADERS)


async def attempt(
    answerer: Answerer, job: Job, policy: Policy, checker: RecordedChecker | None = None
) -> Done | Failed:
    with session(job.name) as calls:
        outcome = await _exchanged(_Tap(answerer, job, calls), policy)
    if checker and isinstance(outcome, Done):
        checker.keep(calls)
    if checker and checker.stop:
        raise checker.stop
    return outcome


async def _exchanged(tap: _Tap, policy: Policy) -> Done | Failed:
    answerer, job = tap.answerer, tap.job
    records: list[Record] = []
    if job.case.schema is not None:  # So that every arm has the call's own instruction.
        policy = call_policy(policy, call_name(job.case.call, job.case.schema))
    route = Route(tap, policy_in(job.arm, policy, job.case.policy), on_report=records.append)
    body = json.dumps(answerer.request(job.case, job.repeat)).encode()
    start = time.perf_counter()
    reply = await exchange(route, Request("/chat/completions", body, wire.JSON_HEADERS))
    content = await read_reply(reply.body, route.limits.body_bytes)
    guard_seconds = time.perf_counter() - start - tap.waited
    if isinstance(tap.error, BenchError):
        raise tap.error
    if tap.error:
        return Failed(str(tap.error), isinstance(tap.error, Unrecorded))
    report = records[-1].report if records and job.arm not in _UNCHANGED else None
    if report and (cause := check_failure(report)):
        return Failed(cause)
    if reply.status != 200 and not (report and report.outcome == "rejected"):
        return Failed(f"guard answered {reply.status}: {content[:300].decode(errors='replace')}")
    tokens = [wire.tokens_in(entry.reply) for entry in tap.entries]
    trial = Trial(
        case=job.case,
        said=wire.answer_in(tap.entries[0].reply) if tap.entries else Answer(),
        received=wire.answer_in(json.loads(content)),
        report=report,
        repeat=job.repeat,
        seconds=sum(entry.seconds for entry in tap.entries),
        input_tokens=sum(sent for sent, _ in tokens),
        output_tokens=sum(written for _, written in tokens),
    )
    costs = [entry.cost for entry in tap.entries if entry.cost is not None]
    is_cut_off = any(wire.is_cut_off(entry.reply) for entry in tap.entries[:1])
    cost = sum(costs) if costs else None
    checker_seconds = sum(tap.checker.waits)
    if not tap.checker.new:  # A replay takes no time.
        guard_seconds += checker_seconds
    reasks = len(tap.entries[1:])
    return Done(trial, guard_seconds, cost, is_cut_off, reasks, tap.lacks_reask, checker_seconds)
