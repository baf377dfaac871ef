"""Whether a value that is in the source is there as this field, or is a decoy."""

import re
from typing import NamedTuple

from guard.checks.roles import model
from guard.checks.roles.appraisal import Sign
from guard.checks.roles.claim import Claim
from guard.checks.roles.clues import Inquiry, Place, inquire
from guard.checks.roles.role import Role
from guard.checks.roles.terms import terms_of
from guard.text import Text
from guard.values.match import Match

_CLASHES_BY_WEIGHT = (
    "displaced",
    "sibling",
    "opposed",
    "other_role",
    "qualified",
    "narrower",
    "other_kind",
    "modified",
)
_NAME_ANOTHER = ("displaced", "qualified", "other_role")
_TO_COME = frozenset(("delivery", "arrival"))  # Until they happen, they can only be estimated.
_IS_PAST = re.compile(r"ed\b|actual")
_PHRASES = {
    "declined": "in an offer that was declined",
    "replaced": "in a turn that was later corrected",
    "names_the_site": "as the name of the site",
    "lower_price_follows": "before a lower price",
    "only_the_dateline": "as the date of the document",
    "other_dateline": "away from the document's own date",
    "greater_total": "beside a greater total",
}


class Standing(NamedTuple):
    suspicion: float  # From 0 to 1.
    places: list[Match]  # Those that show it, the best first.
    where: str = ""  # Where the value really stands, as a clause. Empty if nothing names another role.
    candidate: tuple[int, int] | None = None
    by: str = "role"
    is_sure: bool = True  # False if `where` is only a guess at what some words mean.


def standing(text: Text, claim: Claim, harmless: float) -> Standing:
    """One good place supports a value, so the least suspect one decides."""
    inquiry = inquire(text, claim, harmless)
    if inquiry.is_settled:
        return Standing(0, [inquiry.places[0].match])
    places = sorted(inquiry.places, key=lambda place: model.suspicion(place.clues))
    suspicion = model.suspicion(places[0].clues)
    rival = (inquiry.rival.start, inquiry.rival.end) if inquiry.rival else None
    if suspicion >= harmless:
        for place in reversed(places):
            if where := real_role(place):
                return Standing(suspicion, [place.match], where, rival, is_sure=is_firm(claim, inquiry))
    where = "without this field's label" if inquiry.rival and inquiry.rival.is_labelled else ""
    return Standing(suspicion, [place.match for place in places], where, rival)


def is_firm(claim: Claim, inquiry: Inquiry) -> bool:
    """Whether the case against a value rests on more than words that may yet name its field."""
    if inquiry.rival:
        return True
    return any(
        place.section
        or any(place.clues.get(clue) for clue in _PHRASES)
        or any(_is_firm(sign, claim.appraiser.role) for sign in place.signs)
        or sum(sign.clash in _NAME_ANOTHER for sign in place.signs) > 1
        for place in inquiry.places
    )


def _is_firm(sign: Sign, role: Role) -> bool:
    if sign.how in ("context", "sentence"):
        return (sign.how, sign.clash) == ("sentence", "displaced")
    if sign.clash == "qualified":
        is_estimate = any("estimated" in term.concepts for term in terms_of(sign.words))
        is_to_come = any(term.concepts & _TO_COME for term in role.core) and not _IS_PAST.search(role.name)
        is_idiom = sign.how == "lead" and sign.score > 0  # "Get the oven up to".
        return not (is_estimate and is_to_come) and not is_idiom
    return sign.clash in ("displaced", "sibling", "opposed", "other_role", "narrower")


def real_role(place: Place) -> str:
    """Where the value really stands, as a clause, or "" if nothing there gives it another role."""
    clashing = [sign for sign in place.signs if sign.clash in _CLASHES_BY_WEIGHT]
    near = [sign for sign in clashing if sign.how not in ("sentence", "context")]
    if near:
        return describe(min(near, key=lambda sign: _CLASHES_BY_WEIGHT.index(sign.clash)))
    labels = [sign for sign in place.signs if sign.how in ("key", "inline", "above")]
    if labels and (place.clues.get("keyed_beside_rival") or place.clues.get("labelled_beside_rival")):
        return describe(labels[0])
    if place.section:
        return f'under "{place.section.strip("# ")}"'
    if phrase := next((phrase for clue, phrase in _PHRASES.items() if place.clues.get(clue)), ""):
        return phrase
    # A sentence may well speak of two fields.
    wider = [
        sign
        for sign in clashing
        if sign.clash not in ("other_kind", "modified") and (sign.how, sign.clash) != ("sentence", "sibling")
    ]
    return describe(wider[0]) if wider else ""


def describe(sign: Sign) -> str:
    words = " ".join(sign.words.split())
    if words == "struck through":
        return "in struck-through text"
    placed = {"lead": "after", "trail": "before", "sentence": "in", "mark": "in an element named"}
    return f'{placed.get(sign.how, "under")} "{words}"'
