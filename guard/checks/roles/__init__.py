"""A value must be in the source in this field's role. docs/decoys.md has the method."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from guard.checks import conflicts, grounding
from guard.checks.field import Field
from guard.checks.finding import Finding, show
from guard.checks.roles import decoys, named_labels, together
from guard.checks.roles.casting import appraiser_for, expected_shape, shape_of
from guard.checks.roles.claim import Claim, Matches
from guard.checks.roles.decoys import Standing
from guard.checks.roles.missed import overlooked
from guard.checks.roles.testimony import Inquest, takes_one_value
from guard.report import State
from guard.source.document import Document
from guard.source.layout import Layout
from guard.values.kinds import Found

__all__ = ["claim_of", "judge_dispute", "judge_null", "judge_roles"]

_DOUBTFUL = 0.5
# These qualify a value beside them, and go by its label.
_WITHOUT_A_ROLE = frozenset(("currency", "unit", "units", "uom"))


def claim_of(document: Document, layout: Layout, field: Field, found: Found) -> Claim | None:
    matches = [m for m in found.matches if m.sure and document.passage_at(m.start).standing == "evidence"]
    if (
        not matches
        or not field.hint.words
        or field.hint.words[-1] in _WITHOUT_A_ROLE
        or "currency" in field.hint.words
    ):
        return None
    shape = shape_of(field, found.kind)
    return Claim(field, Matches(matches), shape, appraiser_for(layout, field, shape))


def _claims(document: Document, layout: Layout, found: Mapping[Field, Found]) -> Iterator[Claim]:
    """Fields that share one search share its places."""
    earlier: dict[int, Claim | None] = {}
    for field, places in found.items():
        if id(places) not in earlier:
            claim = earlier[id(places)] = claim_of(document, layout, field, places)
        elif claim := earlier[id(places)]:
            claim = replace(claim, field=field, appraiser=appraiser_for(layout, field, claim.shape))
        if claim:
            yield claim


def judge_roles(
    document: Document, layout: Layout, found: Mapping[Field, Found], threshold: float
) -> dict[Field, Finding]:
    """The findings for values that are in the source."""
    text = document.text
    claims = list(_claims(document, layout, found))
    in_rows = together.rows_astray(text, layout, claims)
    standings: dict[Claim, Standing] = {}
    for claim in claims:
        rules, in_row = claim.field.rules, in_rows.get(claim)
        ruling = named_labels.by_policy(text, claim) if rules.labels or rules.not_labels else claim.matches
        if isinstance(ruling, Standing):
            standings[claim] = ruling
        elif in_row and in_row.suspicion:
            standings[claim] = in_row
        else:
            places = in_row.places if in_row else ruling
            narrowed = claim if places is claim.matches else replace(claim, matches=Matches(places))
            standings[claim] = decoys.standing(text, narrowed, min(_DOUBTFUL, threshold))
    open_claims = [
        claim
        for claim in claims
        if standings[claim].by != "policy" and standings[claim].suspicion < threshold
    ]
    standings.update(together.shared_spans(open_claims, standings))
    return {
        claim.field: replace(_finding(document, claim.field, each, threshold), suspicion=each.suspicion)
        for claim, each in standings.items()
    }


def _finding(document: Document, field: Field, standing: Standing, threshold: float) -> Finding:
    if standing.suspicion < min(_DOUBTFUL, threshold) or (
        not standing.where and standing.suspicion < threshold
    ):
        return grounding.supported(document, field, standing.places)
    evidence = grounding.quotes(document, standing.places)
    candidate = document.evidence(*standing.candidate) if standing.candidate else None
    instead = f" The source gives {show(candidate.quote)} in that role." if candidate else ""
    # Without a reason that a person can check, no score is enough to change data.
    if standing.suspicion >= threshold and standing.where and standing.is_sure:
        message = f"{show(field.value)} is in the source, but {standing.where}.{instead}"
        state: State = "known" if candidate else "absent"
        return Finding("unsupported", "decoy", state, standing.by, message, evidence, candidate)
    where = standing.where or "with nothing to tie it to this field"
    message = (
        f"{show(field.value)} is in the source, but perhaps in another role: it stands {where}.{instead}"
    )
    return Finding("doubtful", "decoy", "unknown", standing.by, message, evidence, candidate)


def judge_null(document: Document, layout: Layout, field: Field) -> Finding | None:
    candidate = overlooked(document, layout, field)
    if candidate is None:
        return None
    evidence = document.evidence(candidate.start, candidate.end)
    message = (
        f"The model gave no value, but the source has {show(evidence.quote)} under {show(candidate.label)}."
    )
    return Finding("missed", "stated", "known", "role", message, (evidence,))


def judge_dispute(
    document: Document,
    layout: Layout,
    field: Field,
    found: Found | None,
    ranking: Sequence[str],
    *,
    is_supported: bool,
) -> Finding | None:
    """The finding for a value that is `found`, or for a null, if the source gives the field several."""
    node = field.place.node
    if not field.hint.words or node.options or "array" in node.types or not takes_one_value(field):
        return None
    shape = shape_of(field, found.kind) if found else expected_shape(field.hint, node)
    if shape == "other":
        return None
    for each in (shape,) if shape or node.types else ("number", ""):
        inquest = Inquest(document, layout, field, each, found.matches if found else ())
        said = inquest.testimony(ranking, is_supported=is_supported)
        if finding := conflicts.settle(document, field.value, said, ranking):
            return finding
    return None
