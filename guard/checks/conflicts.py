"""What holds when the source gives a field more than one value. docs/conflicts.md has the rules."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from guard.checks import authority
from guard.checks.finding import Finding, show
from guard.report import Evidence, State
from guard.source.document import Document

_MAX_QUOTED = 4


class Testimony(NamedTuple):
    """A place where the source gives the field a value, of whatever kind."""

    start: int
    end: int
    value: Hashable  # Equal for two spellings of one value.
    corrects: bool = False  # It replaces what came before it.
    stamp: str = ""  # Its time, in a log.
    is_withdrawn: bool = False  # It is named only as what another replaces.


def settle(
    document: Document, value: Any, said: Sequence[Testimony], ranking: Sequence[str]
) -> Finding | None:
    """The finding for `value`, which is null or one of those `said`. None if they all agree."""
    if len({each.value for each in said}) < 2:
        return None
    ranks = {each: authority.rank(document.passage_at(each.start), ranking) for each in said}
    top = min(ranks.values())
    trusted = _in_order([each for each in said if ranks[each] == top])
    last_word = max((index for index, each in enumerate(trusted) if each.corrects), default=0)
    current = [each for each in trusted[last_word:] if not each.is_withdrawn] or trusted
    standing = {each.value: each for each in reversed(current)}
    evidence = _quotes(document, sorted(standing.values()))
    is_open = len(standing) > 1
    listed = " and ".join(show(each.quote) for each in evidence)
    if is_open and value is None:
        message = f"The model gave no value, and the source gives {listed}."
        return Finding("abstained", "conflict", "conflict", "conflict", message, evidence)
    if value is None:
        message = f"The model gave no value, but the source settles on {listed}."
        return Finding("missed", "stated", "known", "conflict", message, evidence)
    if is_open and value in standing:
        message = f"The source gives {listed} for this field."
        return Finding("doubtful", "conflict", "conflict", "conflict", message, evidence)
    own = [each for each in said if each.value == value]
    if value in standing:
        reason = "verbatim" if evidence[0].quote == str(value) else "normalized"
        how = "corrects" if any(each.value != value for each in trusted) else "outranks"
        message = f"{show(value)} is in the source, where it {how} another value."
        return Finding("supported", reason, "known", "conflict", message, evidence)
    state: State = "conflict" if is_open else "known"
    if any(each in trusted for each in own):
        reason, message = "superseded", f"{show(value)} is in the source, but is corrected to {listed}."
    else:
        lower, higher = (authority.describe(document.passage_at(each[0].start)) for each in (own, trusted))
        reason, message = "outranked", f"{show(value)} rests on {lower}, but {higher} gives {listed}."
    return Finding("unsupported", reason, state, "conflict", message, _quotes(document, own), evidence[0])


def _in_order(said: list[Testimony]) -> list[Testimony]:
    """A log may list its newest entry first."""
    is_log = len({len(each.stamp) for each in said}) == 1
    return sorted(said, key=lambda each: (not each.is_withdrawn, each.stamp * is_log, each.start))


def _quotes(document: Document, said: Sequence[Testimony]) -> tuple[Evidence, ...]:
    return tuple(document.evidence(each.start, each.end) for each in said[:_MAX_QUOTED])
