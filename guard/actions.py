"""What is done about each verdict, within what the app's schema allows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import jsonschema_rs

from guard.decide.finding import Finding
from guard.fields import Field, Place
from guard.pointer import Edit, Path
from guard.policy import RemedyName
from guard.report import Action
from guard.schema import Schema

_DROPPED = object()


@dataclass
class ActionPlan:
    actions: list[Action]  # One for each field.
    edits: list[Edit] = field(default_factory=list)
    kept_as_required: list[Path] = field(default_factory=list)


def apply_edits(data: Any, edits: Sequence[Edit]) -> Any:
    """A copy of `data` with the edits made."""
    replacements = {edit.path: _DROPPED if edit.drop else edit.word for edit in edits}

    def copy(value: Any, path: Path) -> Any:
        if path in replacements:
            return replacements[path]
        if isinstance(value, dict):
            members = ((key, copy(member, (*path, key))) for key, member in value.items())
            return {key: member for key, member in members if member is not _DROPPED}
        if isinstance(value, list):
            items = (copy(item, (*path, index)) for index, item in enumerate(value))
            return [item for item in items if item is not _DROPPED]
        return value

    return copy(data, ())


def plan_flags(findings: Sequence[Finding]) -> ActionPlan:
    """The plan that changes nothing."""
    suspect = ("unsupported", "doubtful", "missed")
    return ActionPlan(["flagged" if finding.verdict in suspect else "kept" for finding in findings])


def plan_actions(
    data: Any, schema: Schema, fields: Sequence[Field], findings: Sequence[Finding], *, widened: bool
) -> ActionPlan:
    plan = plan_flags(findings)
    unwanted: list[int] = []
    for index, (leaf, finding) in enumerate(zip(fields, findings, strict=True)):
        remedy = _remedy(leaf, finding, widened)
        if remedy == "reject":
            plan.actions[index] = "rejected"
        elif remedy == "nullify":
            unwanted.append(index)
    if not unwanted:
        return plan

    removals = _removals(fields, findings, unwanted)
    plan.edits = _valid_edits(data, schema, list(dict.fromkeys(removals.values())))
    made = set(plan.edits)
    for index in unwanted:
        leaf, edit = fields[index], removals.get(index)
        if edit is not None and edit in made:
            plan.actions[index] = "dropped" if edit.drop else "nullified"
        elif leaf.rules.on_required == "reject":
            plan.actions[index] = "rejected"
        elif leaf.rules.on_required == "nullify":
            plan.actions[index] = "nullified"
            plan.edits.append(Edit(leaf.place.path, drop=False))
        else:
            plan.actions[index] = "flagged"
            plan.kept_as_required.append(leaf.place.path)
    return plan


def flag_forbidden_nulls(plan: ActionPlan, fields: Sequence[Field]) -> list[Path]:
    """Flags each null of the model's own that stays against the schema, and gives their paths."""
    paths = []
    for index, leaf in enumerate(fields):
        if leaf.value is None and not leaf.place.node.nullable and plan.actions[index] == "kept":
            plan.actions[index] = "flagged"
            paths.append(leaf.place.path)
    return paths


def corrections(data: Any, schema: Schema, made: list[Edit], words: Mapping[Field, str]) -> list[Edit]:
    """The edits that give status fields these words, as far as the schema takes them on top of `made`."""
    proposed = [
        Edit(leaf.place.path, drop=False, word=word)
        for leaf, word in words.items()
        if leaf.rules.unsupported != "flag" and _fits_patterns(leaf.place, word)
    ]
    return _valid_edits(data, schema, proposed, made)[len(made) :]


def _fits_patterns(place: Place, word: str) -> bool:
    """`Schema.faults` leaves `pattern` out."""
    patterns = [each["pattern"] for branch in place.node.branches for each in branch if "pattern" in each]
    try:
        return all(jsonschema_rs.is_valid({"pattern": pattern}, word) for pattern in patterns)
    except ValueError:  # The pattern is in a dialect that cannot be read.
        return False


def _remedy(leaf: Field, finding: Finding, widened: bool) -> RemedyName | None:
    if leaf.value is None:
        # Widening let the model give a null that the app's own schema forbids.
        return "nullify" if widened and not leaf.place.node.nullable else None
    if finding.verdict == "unsupported":
        return leaf.rules.unsupported
    return leaf.rules.doubtful if finding.verdict == "doubtful" else None


def may_remove(place: Place) -> bool:
    return _removal(place) is not None


def _removal(place: Place) -> Edit | None:
    """How the schema lets this value go, if it does."""
    parent = place.parent
    if parent and isinstance(parent.value, list) and not parent.shape().is_tuple:
        return Edit(place.path, drop=True)
    if place.node.nullable:
        return Edit(place.path, drop=False)
    if parent and isinstance(parent.value, dict) and parent.shape().may_omit(str(place.path[-1])):
        return Edit(place.path, drop=True)
    return None


def _removals(fields: Sequence[Field], findings: Sequence[Finding], unwanted: list[int]) -> dict[int, Edit]:
    """The edit that takes out each unwanted leaf.

    An object with nothing worth keeping goes whole if it is a row of a list, or its leaves cannot go alone.
    """
    doomed = set(unwanted)
    worth_keeping: set[Place] = set()
    for index, (leaf, finding) in enumerate(zip(fields, findings, strict=True)):
        if (
            index not in doomed
            and finding.verdict not in ("abstained", "missed")
            and finding.reason != "fixed"
        ):
            place = leaf.place.parent
            while place and place not in worth_keeping:
                worth_keeping.add(place)
                place = place.parent

    removals: dict[int, Edit] = {}
    for index in unwanted:
        place = fields[index].place
        edit = _removal(place)
        while place.parent and place.parent.parent and place.parent not in worth_keeping:
            place = place.parent
            if edit is None or (isinstance(place.value, dict) and isinstance(place.path[-1], int)):
                edit = _removal(place) or edit
        if edit:
            removals[index] = edit

    by_path = {edit.path: edit for edit in removals.values()}
    for index in unwanted:
        path = fields[index].place.path
        if outermost := next((by_path[path[:n]] for n in range(len(path)) if path[:n] in by_path), None):
            removals[index] = outermost
    return removals


def _valid_edits(data: Any, schema: Schema, edits: list[Edit], made: Sequence[Edit] = ()) -> list[Edit]:
    """`made`, and the edits that break no rule which the output met before, such as `minItems` or `oneOf`."""
    if not edits:
        return [*made]
    before = schema.faults(data) | schema.faults(apply_edits(data, made)) if made else schema.faults(data)

    def admit(accepted: list[Edit], proposed: list[Edit]) -> list[Edit]:
        if not schema.faults(apply_edits(data, accepted + proposed)) - before:
            return accepted + proposed
        if len(proposed) == 1:
            return accepted
        half = len(proposed) // 2
        return admit(admit(accepted, proposed[:half]), proposed[half:])

    return admit([*made], edits)
