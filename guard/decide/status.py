"""Checks an app's status field: whether its "found", "absent" or "cannot verify" fits its value."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from guard import lexicon
from guard.decide.finding import Finding, show, unchecked
from guard.fields import Field, Place
from guard.pointer import Path, covers, from_pointer, to_pointer
from guard.policy import Policy, StatusField
from guard.report import Action, State
from guard.source.document import Document
from guard.source.passage import SYSTEM_ROLES
from guard.text import name_words
from guard.values.words import literal_spans

Status = Literal["found", "absent", "cannot_verify"]

PENDING = unchecked("not_checkable", "status", "This is none of the policy's three words for a status.")
_STATES: dict[Status, State] = {"found": "known", "absent": "absent", "cannot_verify": "unknown"}
_NAMES_NO_TOPIC = lexicon.words("statements", "no_topic")


class Judged(NamedTuple):
    field: Field
    finding: Finding
    action: Action


class StatusFinding(NamedTuple):
    finding: Finding
    replacement: str | None = None  # In the app's spelling.


def status_fields(fields: Sequence[Field], policy: Policy) -> dict[Field, StatusField]:
    rules = [(from_pointer(pointer), rule) for pointer, rule in policy.status_fields.items()]
    return {
        field: rule
        for pattern, rule in rules
        for field in fields
        if isinstance(field.value, str)
        and len(pattern) == len(field.place.path)
        and covers(pattern, field.place.path)
    }


def judge_statuses(
    document: Document,
    named: Mapping[Field, StatusField],
    judged: Sequence[Judged],
    reasked: Collection[Path],
) -> dict[Field, StatusFinding]:
    """Checks each status field. `judged` has every leaf, and `reasked` the paths that a re-ask filled."""
    under: dict[str, list[Judged]] = defaultdict(list)
    for each in judged:
        path = each.field.place.path
        for length in range(len(path) + 1) if each.field not in named else ():
            under[to_pointer(path[:length])].append(each)
    findings = {}
    for field, rule in named.items():
        steps = _subject(field.place.path, rule)
        subject = under[to_pointer(steps)]
        if subject or _is_declared(field.place, steps):
            is_renewed = any(each.field.place.path in reasked for each in subject)
            findings[field] = _judge(document, field, rule, steps, subject, is_renewed)
        else:
            message = f"The policy ties this status to {to_pointer(steps)}, and there is no such field."
            findings[field] = StatusFinding(
                Finding("doubtful", "status_without_field", "unknown", "status", message)
            )
    return findings


def _subject(path: Path, rule: StatusField) -> Path:
    """The path that a status is about. A bare key names a sibling, and `*` copies the status's own step."""
    if not rule.of.startswith("/"):
        return (*path[:-1], rule.of)
    steps = enumerate(from_pointer(rule.of))
    return tuple(path[depth] if step == "*" and depth < len(path) else step for depth, step in steps)


def _is_declared(place: Place, steps: Path) -> bool:
    """Whether a field that the output lacks was left out, as against misspelt in the policy."""
    while place.parent and not covers([str(step) for step in place.path], steps):
        place = place.parent
    node = place.shape()
    for step in steps[len(place.path) :]:
        if step not in node.keys:
            return False
        node = node.child(step)
    return True


def _judge(
    document: Document, field: Field, rule: StatusField, steps: Path, subject: list[Judged], is_renewed: bool
) -> StatusFinding:
    said = next(
        (each for each in _STATES if name_words(getattr(rule, each)) == name_words(field.value)), None
    )
    if said is None:
        return StatusFinding(PENDING)
    name = to_pointer(steps)

    def wrong(right: Status, why: str, *, is_sure: bool = True) -> StatusFinding:
        message = f"{show(field.value)} {'does' if is_sure else 'may'} not fit {name}: {why}."
        verdict: Literal["unsupported", "doubtful"] = "unsupported" if is_sure else "doubtful"
        finding = Finding(verdict, "wrong_status", _STATES[right], "status", message)
        return StatusFinding(finding, _spelling(field, getattr(rule, right)) if is_sure else None)

    fits = StatusFinding(Finding("supported", "status", _STATES[said], "status", f"It fits {name}."))
    open_ = StatusFinding(unchecked("not_checkable", "status", f"guard cannot tell whether it fits {name}."))
    given = [each for each in subject if each.finding.verdict not in ("abstained", "missed")]
    kept = [each for each in given if each.action not in ("nullified", "dropped")]
    if any(each.finding.verdict == "supported" for each in kept):
        return fits if said == "found" else wrong("found", "the source has its value", is_sure=is_renewed)
    if any(each.finding.verdict != "unsupported" for each in kept):
        return open_
    if any(each.finding.verdict == "missed" for each in subject):
        return wrong("found", "it is null, but the source has a value", is_sure=False)
    if document.hidden and not document.gaps and not given:
        return open_
    is_absent = not document.gaps and not document.hidden and document.has_evidence
    is_absent &= all(each.finding.state == "absent" for each in subject)
    right: Status = "absent" if is_absent else "cannot_verify"
    if said == right:
        return fits
    if said == "found":
        why = "the source does not support its value" if given else "it has no value"
        # While the value stays in the output, so does the status that goes with it.
        return wrong(right, why)._replace(replacement=None) if kept else wrong(right, why)
    if said == "absent":
        why = "a part of the source is missing" if document.gaps else "the source leaves it open"
        return wrong(right, why, is_sure=bool(document.gaps))
    return wrong(right, "the source is whole and lacks it", is_sure=_is_never_named(document, str(steps[-1])))


def _is_never_named(document: Document, key: str) -> bool:
    """Whether the source has no word of the field's name, so that "cannot verify" has no cause."""
    words = [word for word in name_words(key) if word.isalpha() and word not in _NAMES_NO_TOPIC]
    return bool(words) and all(
        document.passage_at(start).role in SYSTEM_ROLES
        for word in words
        for form in (word.removesuffix("s") or word, f"{word.removesuffix('s')}s")
        for start, _ in literal_spans(document.text, form)
    )


def _spelling(field: Field, word: str) -> str:
    options = [option for option in field.place.node.options if isinstance(option, str)]
    return next((option for option in options if name_words(option) == name_words(word)), word)
