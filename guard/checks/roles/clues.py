"""Gathers what is known of each place where a value stands, as named numbers for the model to weigh."""

from dataclasses import dataclass

from guard.checks.roles import elsewhere, model
from guard.checks.roles.appraisal import Sign, naming_score
from guard.checks.roles.candidates import Candidate, candidates, dateline, has_cue, scan
from guard.checks.roles.claim import Claim, Matches
from guard.checks.roles.terms import terms_of
from guard.source.layout import Layout, Setting, is_closed, word_count
from guard.text import Text
from guard.values import numeric
from guard.values.match import Match

_MAX_PLACES = 12
_DATELINE_REACH = 400
_DIALOGUE_REACH = 1000
_NAMED_PLAINLY = 0.8
_LABELS = ("key", "inline", "above", "mark")
# A related item or a withdrawn offer has the same label as the real one, so there it says nothing.
_OUT_OF_PLAY = ("foreign_heading", "declined", "replaced")
_SEVERAL = ("one of", "any of", "either", "each of")


@dataclass(slots=True)
class Place:
    match: Match
    signs: list[Sign]
    clues: dict[str, float]
    section: str = ""  # The heading that gives it to something else.


@dataclass(frozen=True, slots=True)
class Inquiry:
    places: list[Place]
    rival: Candidate | None = None
    is_settled: bool = False  # One place names the field plainly, and nothing speaks against it.


def inquire(text: Text, claim: Claim, harmless: float = 0) -> Inquiry:
    """Rivals are costly to find, and are not sought if none could raise the suspicion to `harmless`."""
    appraiser, layout = claim.appraiser, claim.appraiser.layout
    places: list[Place] = []
    for match in _worth_reading(text, claim.matches):
        setting = layout.setting(match.start, match.end)
        section = "" if appraiser.in_list else elsewhere.foreign_heading(layout, setting, appraiser.role)
        place = Place(match, appraiser.signs(setting), {}, section)
        if _is_beyond_doubt(place, setting, in_list=appraiser.in_list):
            return Inquiry([place], is_settled=True)
        places.append(place)
    shared = _of_the_claim(text, claim, places)
    for place in places:
        setting = layout.setting(place.match.start, place.match.end)
        place.clues.update(
            shared | _of_the_signs(place.signs, claim.shape) | _of_the_setting(text, claim, setting)
        )
        if place.section:
            place.clues["foreign_heading"] = 1
        elif not appraiser.in_list and (line := elsewhere.foreign_line(layout, setting, appraiser.role)):
            place.clues["foreign_line"], place.section = 1, line
        if any(place.clues.get(clue) for clue in _OUT_OF_PLAY):
            place.clues = {
                name: clue for name, clue in place.clues.items() if not name.endswith(("named", "_score"))
            }
    if appraiser.in_list or any(_suspicion_at_worst(text, claim, place) < harmless for place in places):
        return Inquiry(places)
    named = candidates(text, appraiser, claim.shape, claim.field.hint)
    rivals = [each for each in named if not claim.matches_within(each.start, each.end)]
    if not rivals and (paid := _subtotal_that_was_paid(claim, places)):
        return Inquiry([paid], is_settled=True)
    for place in places if rivals else ():
        place.clues.update(_of_the_rivals(text, claim, place, rivals))
    return Inquiry(places, rivals[0] if rivals else None)


def _subtotal_that_was_paid(claim: Claim, places: list[Place]) -> Place | None:
    """A receipt with nothing to add may print no total. Then the subtotal is also what was paid."""
    if [term.concepts for term in claim.appraiser.role.core] != [{"total"}]:
        return None
    labelled = {
        concept: place
        for place in places
        for sign in place.signs
        if sign.how in _LABELS and sign.clash != "displaced" and not place.section
        for term in terms_of(sign.words)
        for concept in term.concepts
    }
    return labelled.get("subtotal") if labelled.keys() & {"tendered", "paid"} else None


def _suspicion_at_worst(text: Text, claim: Claim, place: Place) -> float:
    perfect = Candidate(place.match.start, place.match.end, 1, "", is_labelled=True)
    clues = _of_the_rivals(text, claim, place, [perfect])
    if "greater_total" in clues:
        clues["greater_total"] = 1
    return model.suspicion(place.clues | clues)


def _is_beyond_doubt(place: Place, setting: Setting, *, in_list: bool) -> bool:
    if in_list:  # Only a column or a key can give a row's cell to another field.
        return not any(sign.how == "key" and sign.clash for sign in place.signs)
    is_keyed = any(sign.how == "key" for sign in place.signs) and naming_score(place.signs) >= _NAMED_PLAINLY
    is_disputed = any(sign.clash not in ("", "unrelated", "too_general") for sign in place.signs)
    return is_keyed and not (
        is_disputed or place.section or setting.speaker or setting.shares_label or setting.row_head
    )


def _of_the_rivals(text: Text, claim: Claim, place: Place, rivals: list[Candidate]) -> dict[str, float]:
    best = rivals[0]
    takes_several = claim.is_item or any(words in claim.field.hint.description for words in _SEVERAL)
    name = "rival_of_several" if takes_several else "rival"
    clues: dict[str, float] = {
        name: best.score,
        f"{name}_lead": max(best.score - naming_score(place.signs), 0),
    }
    plain = [rival for rival in rivals if rival.score >= _NAMED_PLAINLY]
    is_labelled = any(sign.how in _LABELS and sign.score >= 0.7 for sign in place.signs)
    if plain and best.is_labelled and not is_labelled and not takes_several:
        clues["labelled_rival"] = 1
        is_anothers = any(sign.how in _LABELS and sign.clash and sign.score < 0.5 for sign in place.signs)
        is_sure = (
            best.score >= 0.85
            and not best.is_disputed
            and not (claim.shape == "number" and _is_poorer(text, best, place.match))
        )
        if is_anothers and is_sure and naming_score(place.signs) < 0.5:
            is_keyed = any(sign.how == "key" for sign in place.signs)
            clues["keyed_beside_rival" if is_keyed else "labelled_beside_rival"] = 1
        clues["contested"] = any(clue.startswith("somewhere") for clue in place.clues)
    if (
        plain
        and claim.shape == "number"
        and any("total" in term.concepts for term in claim.appraiser.role.core)
    ):
        greatest = max(_amount(text, rival.start, rival.end) for rival in plain)
        clues["greater_total"] = greatest > _amount(text, place.match.start, place.match.end) * 1.01
    return clues


def _is_poorer(text: Text, rival: Candidate, match: Match) -> bool:
    """Whether the value has a currency that its rival lacks."""
    own, theirs = (numeric.scan(text, each.start, each.end)[:1] for each in (match, rival))
    return bool(own and theirs) and own[0].dimension == "money" != theirs[0].dimension


def _amount(text: Text, start: int, end: int) -> float:
    amounts = numeric.scan(text, start, end)
    return float(amounts[0].value) if amounts else 0


def _worth_reading(text: Text, matches: Matches) -> list[Match]:
    """Of very many places, those on short lines and after colons are the likeliest to have a label."""
    if len(matches) <= _MAX_PLACES:
        return matches

    def looseness(match: Match) -> int:
        before = text.plain[max(match.start - 30, 0) : match.start]
        return 0 if ":" in before[-5:] else 1 if "\n" in before else 2

    if matches.likeliest is None:
        matches.likeliest = sorted(matches, key=looseness)[:_MAX_PLACES]
    return matches.likeliest


def _of_the_signs(signs: list[Sign], shape: str) -> dict[str, float]:
    clues: dict[str, float] = {"named": naming_score(signs)}
    for sign in signs:
        if sign.clash == "opposed":
            clues["label_opposed" if sign.how in _LABELS else "loosely_opposed"] = 1
            sign = sign._replace(clash="other_role")
        elif sign.is_opposed and sign.how in ("lead", "above") and not is_closed(sign.words):
            clues["loosely_opposed"] = 1
        clues[sign.how] = 1
        clues[f"{sign.how}_score"] = sign.score
        # Unknown words say something only where they are surely a label.
        if sign.clash and (
            sign.how in ("key", "inline") or sign.clash not in ("unrelated", "too_general", "modified")
        ):
            clues[f"{sign.how}_{sign.clash}"] = 1
        if sign.how == "trail" and sign.is_its_name and shape == "number":
            clues["plainly_sibling"] = 1  # "23 comments" are no likes.
        if sign.how in _LABELS:
            terms = terms_of(sign.words)
            clues["label_score"] = max(clues.get("label_score", 0), sign.score)
            if sign.clash in ("other_role", "sibling") and all(term.concepts for term in terms):
                clues[f"plainly_{sign.clash}" if sign.how != "above" else "plainly_other_role_above"] = 1
            if sign.clash:
                clues[f"label_{sign.clash}"] = 1
    return clues


def _of_the_claim(text: Text, claim: Claim, places: list[Place]) -> dict[str, float]:
    role, layout = claim.appraiser.role, claim.appraiser.layout
    concepts = {concept for term in role.said for concept in term.concepts}
    clues: dict[str, float] = {
        "is_text": claim.appraiser.is_text,
        "role_known": role.is_known,
        "role_primary": role.is_primary,
        "has_cue": has_cue(layout, role),
        "best_named": max(naming_score(place.signs) for place in places),
    }
    for sign in (sign for place in places for sign in place.signs if sign.how in (*_LABELS, "trail")):
        if sign.clash in ("sibling", "displaced", "opposed", "other_role"):
            clues[f"somewhere_{sign.clash.replace('opposed', 'other_role')}"] = 1
    if any(term.concepts & {"author", "brand"} for term in role.core):
        settings = (layout.setting(place.match.start, place.match.end) for place in places)
        clues["names_the_site"] = any(elsewhere.names_the_site(layout, setting) for setting in settings)
    if claim.shape == "date" and (first := dateline(text, layout, claim.field.hint)):
        is_it = bool(claim.matches_within(*first))
        is_near = any(
            abs(match.start - first[0]) < _DATELINE_REACH and match.start < first[1] + 60
            for match in claim.matches
        )
        is_near = is_near or any(_is_over_the_title(layout, match) for match in claim.matches)
        is_named = clues["best_named"] >= _NAMED_PLAINLY or any(map(_follows_a_byline, places))
        if role.is_primary and (is_it or ("issued" in concepts and not is_near and not is_named)):
            clues["is_dateline" if is_it else "other_dateline"] = 1
        elif is_it and role.is_known and not clues["has_cue"] and "issued" not in role.akin:
            clues["only_the_dateline"] = not any(map(_has_its_own_label, places))
    return clues


def _is_over_the_title(layout: Layout, match: Match) -> bool:
    title = layout.outline.title_at
    if title is None or not 0 < title - match.end < _DATELINE_REACH:
        return False
    return not layout.text[match.end : title].partition("\n")[2].strip()


def _follows_a_byline(place: Place) -> bool:
    openings = (terms_of(sign.words)[:1] for sign in place.signs if sign.how in ("above", "inline"))
    return not place.section and any("author" in term.concepts for terms in openings for term in terms)


def _has_its_own_label(place: Place) -> bool:
    return any(
        sign.how in ("key", "inline", "lead")
        and sign.clash in ("unrelated", "modified", "other_kind", "qualified")
        for sign in place.signs
    )


def _of_the_setting(text: Text, claim: Claim, setting: Setting) -> dict[str, float]:
    appraiser, layout, shape, hint = claim.appraiser, claim.appraiser.layout, claim.shape, claim.field.hint
    line = text.plain[slice(*layout.line_around(setting.start, setting.end))]
    clues: dict[str, float] = {
        "in_link": setting.is_in_link,
        "struck": setting.is_struck,
        "shares_label": setting.shares_label,
        "in_table_row": bool(setting.row_head),
        "in_prose": setting.is_prose,
        "in_heading": line.startswith("#"),
        "stands_alone": word_count(line[:400]) <= word_count(text.plain[setting.start : setting.end]) + 1,
        "near_top": text.plain.count("\n", 0, min(setting.start, 2000)) < 4 and setting.start < 2000,
    }
    if shape == "number":
        wanted = numeric.expected(hint)[0]
        amounts = numeric.scan(text, setting.start, setting.end)
        written = amounts[0].dimension if amounts else ""
        clues["unit_fits" if wanted == written else "unit_lacking" if wanted else "unit_unasked"] = bool(
            wanted or written
        )
        if written == "money" and appraiser.role.is_primary:
            after = numeric.scan(text, setting.end, setting.end + 14)
            is_cut = (
                after and after[0].dimension == "money" and 0.3 < after[0].value / (amounts[0].value or 1) < 1
            )
            clues["lower_price_follows"] = bool(is_cut) and not word_count(
                text.plain[setting.end : after[0].start]
            )
    if setting.speaker:
        clues["in_dialogue"] = 1
        clues["declined"] = elsewhere.is_declined(layout, setting)
        later = elsewhere.corrections(layout, setting)
        clues["replaced"] = any(_replaces(text, claim, setting, span) for span in later)
    return clues


def _replaces(text: Text, claim: Claim, setting: Setting, turn: tuple[int, int]) -> bool:
    """Whether a correcting turn gives another value of this very sort, and this one never comes up again."""
    if claim.matches_within(turn[0], len(text.plain)):
        return False
    if claim.shape == "email":
        return "@" in text.plain[slice(*turn)]
    if claim.appraiser.is_text:
        return False
    spans = scan(text, *turn, claim.shape, claim.field.hint)
    if claim.shape == "number":
        counted = setting.trail.split()[:1]
        return any(
            claim.appraiser.layout.setting(*span).trail.rstrip(".").split()[:1] in ([], counted)
            for span in spans
        )
    # With several dates in play, a correction may be of another one.
    earlier = scan(text, max(turn[0] - _DIALOGUE_REACH, 0), turn[0], claim.shape, claim.field.hint)
    return bool(spans) and all(claim.matches_within(*span) for span in earlier)
