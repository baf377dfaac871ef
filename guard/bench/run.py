"""Runs every suite in every arm."""

from guard.bench import stand_in
from guard.bench.calls import ask_directly, ask_through_guard
from guard.bench.cases import load_twins
from guard.bench.results import BenchReport, Extractor, Suite
from guard.bench.scoring import Trial, gate, score
from guard.exchange import Route
from guard.policy import Policy


async def run_bench(policy: Policy, policy_name: str) -> BenchReport:
    """Raises BenchError when a call or its check fails."""
    cases = load_twins()
    route = Route(stand_in.StandIn(cases), policy)
    bare, guarded = [], []
    for case in cases:
        # The stand-in answers alike in both arms, so the direct answer is also what guard was given.
        direct = await ask_directly(route, stand_in.NAME, case)
        bare.append(Trial(case, direct.data, direct))
        guarded.append(Trial(case, direct.data, await ask_through_guard(route, stand_in.NAME, case)))
    arms = {"bare": score(bare), "guard": score(guarded)}
    return BenchReport(
        policy=policy_name,
        extractor=Extractor(name=stand_in.NAME, stand_in=True, description=stand_in.DESCRIPTION),
        suites={"twins": Suite(arms=arms, pages={case.id: case.page for case in cases})},
        gate=gate(arms["bare"], arms["guard"]),
    )
