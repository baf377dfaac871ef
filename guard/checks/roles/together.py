"""What only the whole output shows: a cell taken from another row, and two fields that lean on one span."""

from collections import defaultdict
from collections.abc import Sequence

from guard.checks.field import Place, key_of
from guard.checks.roles.appraisal import naming_score
from guard.checks.roles.candidates import has_cue, scan
from guard.checks.roles.casting import FIGURES
from guard.checks.roles.claim import Claim
from guard.checks.roles.decoys import Standing
from guard.source.layout import Layout
from guard.source.outline import lines_above
from guard.text import Text
from guard.values.match import Match
from guard.values.words import MAX_MATCHES

Record = tuple[int, int]  # The span of a table's row, a list's item, or failing those a line.

_SURE = 0.85
_UNSURE = 0.6
_ITEM_LINES = 30


def record_of(layout: Layout, match: Match) -> Record:
    start, end = layout.line_around(match.start, match.end)
    line = layout.text[start:end]
    indent = len(line) - len(line.lstrip(" -"))
    if ": " not in line or not indent:
        return start, end
    for above_start, above in [(start, line), *lines_above(layout.text, start, _ITEM_LINES)]:
        if above[:indent].endswith("- ") and not above[: indent - 2].strip():
            for below_start, below in layout.lines_below(end, _ITEM_LINES):
                if not below.startswith(" " * indent):
                    break
                end = below_start + len(below)
            return above_start, end
        if not above.startswith(" " * indent):
            break
    return start, end


def rows_astray(text: Text, layout: Layout, claims: Sequence[Claim]) -> dict[Claim, Standing]:
    """Points each cell of a list's row at its own row in the source, or finds it only in others."""
    rows: defaultdict[Place, list[Claim]] = defaultdict(list)
    for claim in claims:
        row = claim.field.place.parent
        if row and row.path and isinstance(row.path[-1], int) and isinstance(row.value, dict):
            rows[row].append(claim)
    anchors = {
        row: min(named, key=lambda claim: (len(claim.matches), claim.shape != "phrase"))
        for row, cells in rows.items()
        if (named := [claim for claim in cells if claim.shape not in FIGURES and claim.shape != "code"])
    }
    homes = {row: {record_of(layout, match) for match in anchor.matches} for row, anchor in anchors.items()}
    taken: defaultdict[Place | None, set[Record]] = defaultdict(set)
    for row, records in homes.items():
        taken[row.parent] |= records
    standings = {}
    for row, anchor in anchors.items():
        for claim in rows[row]:
            if claim is not anchor and (found := _cell(text, layout, claim, homes[row], taken[row.parent])):
                standings[claim] = found
    return standings


def _cell(text: Text, layout: Layout, claim: Claim, home: set[Record], taken: set[Record]) -> Standing | None:
    if at_home := [match for start, end in sorted(home) for match in claim.matches_within(start, end)]:
        return Standing(0, at_home)
    if len(claim.matches) >= MAX_MATCHES:
        return None
    own_start, own_end = min(home)
    own_row = layout.tables.row(own_start, layout.text[own_start:own_end])
    for match in claim.matches:
        start, end = record_of(layout, match)
        row = layout.tables.row(start, layout.text[start:end])
        if (
            own_row
            and row
            and len(row.cells) == len(own_row.cells)
            and layout.tables.top(row) == layout.tables.top(own_row)
        ):
            # An empty cell may mean "as above", and aligned columns may wrap.
            is_sure = bool(own_row.cell(row.index_at(match.start - start))) and (
                row.delimiter != " " or (start, end) in taken
            )
        elif "\n" in layout.text[start:end] and "\n" in layout.text[own_start:own_end]:
            is_sure = f"{layout.setting(match.start, match.end).label}:" in layout.text[own_start:own_end]
        else:
            has_its_own = claim.shape in FIGURES and scan(
                text, own_start, own_end, claim.shape, claim.field.hint
            )
            is_sure = (start, end) in taken and bool(has_its_own)
        if not is_sure:
            return None
    first = record_of(layout, claim.matches[0])
    other = " ".join(layout.text[slice(*first)].strip("|- ").split())[:50]
    # A quantity of one is often left unsaid.
    return Standing(
        _UNSURE if claim.field.value == 1 else _SURE, claim.matches, f'in another row ("{other}")'
    )


def shared_spans(claims: Sequence[Claim], standings: dict[Claim, Standing]) -> dict[Claim, Standing]:
    """Of two fields with one span between them, the one that nothing in the source names is the borrower."""
    leaning: defaultdict[tuple[Place | None, int], list[Claim]] = defaultdict(list)
    for claim in claims:
        if len(claim.matches) == 1 and not claim.appraiser.in_list and not claim.is_item:
            leaning[claim.field.place.parent, claim.matches[0].start].append(claim)
    found = {}
    for rivals in (each for each in leaning.values() if len(each) > 1):
        owners = [claim for claim in rivals if standings[claim].suspicion < 0.5 and _owns(claim)]
        for claim in rivals:
            role, owner = claim.appraiser.role, next((each for each in owners if each is not claim), None)
            if (
                owner
                and claim not in owners
                and role.is_known
                and claim.shape == owner.shape
                and claim.shape in FIGURES
            ):
                is_akin = any(term.concepts & role.akin for term in owner.appraiser.role.core)
                if not is_akin and not has_cue(claim.appraiser.layout, role):
                    where = f'as the value of "{key_of(owner.field.place)}"'
                    suspicion = max(standings[claim].suspicion + 0.3, _UNSURE)
                    found[claim] = Standing(
                        min(suspicion, _SURE), claim.matches, standings[claim].where or where
                    )
    return found


def _owns(claim: Claim) -> bool:
    match, appraiser = claim.matches[0], claim.appraiser
    named = naming_score(appraiser.signs(appraiser.layout.setting(match.start, match.end)))
    return named >= 0.5 or appraiser.role.is_primary
