"""A policy's `labels` and `not_labels`, which decide outright."""

from collections.abc import Iterable

from guard.checks.roles.candidates import spans_near
from guard.checks.roles.claim import Claim
from guard.checks.roles.decoys import Standing
from guard.source.layout import Setting
from guard.text import Text, fold, name_words
from guard.values.match import Match
from guard.values.words import UNSPACED, literal_spans

_WORDS_BEFORE = 4
_WORDS_AFTER = 2


def _spaced(text: str) -> str:
    joined = " ".join(name_words.__wrapped__(text))
    return joined if UNSPACED.search(joined) else f" {joined} "


def _longest_in(texts: Iterable[str], labels: Iterable[str]) -> str:
    spaced = [_spaced(text) for text in texts if text]
    return max(
        (label for label in labels if any(_spaced(label) in text for text in spaced)), key=len, default=""
    )


def _ruling(setting: Setting, claim: Claim) -> tuple[bool, str] | None:
    """Whether the place is the field's, and the label that says so. Nearer words win, then longer ones."""
    rules = claim.field.rules
    before = " ".join(setting.lead.split()[-_WORDS_BEFORE:])
    for texts in (
        (setting.label, setting.column, setting.row_head, before, *setting.marks),
        (" ".join(setting.trail.split()[:_WORDS_AFTER]),),
        (*setting.parents, setting.section, *setting.headings),
    ):
        wanted, refused = _longest_in(texts, rules.labels), _longest_in(texts, rules.not_labels)
        if wanted or refused:
            is_wanted = bool(wanted) and (not refused or _spaced(refused) in _spaced(wanted))
            return is_wanted, wanted if is_wanted else refused
    return None


def by_policy(text: Text, claim: Claim) -> Standing | list[Match]:
    """The policy's ruling, or the places that it leaves open."""
    layout = claim.appraiser.layout
    rulings = [(match, _ruling(layout.setting(match.start, match.end), claim)) for match in claim.matches]
    if wanted := [match for match, ruling in rulings if ruling and ruling[0]]:
        return Standing(0, wanted, by="policy")
    candidate = _under_a_wanted_label(text, claim)
    unruled = [match for match, ruling in rulings if ruling is None]
    refused = [(match, ruling[1]) for match, ruling in rulings if ruling]
    if refused and (candidate or not unruled):
        return Standing(1, [refused[0][0]], f'under "{refused[0][1]}"', candidate, "policy")
    if candidate and not claim.is_item and not claim.appraiser.in_list:
        return Standing(1, unruled, "under none of the policy's labels", candidate, "policy")
    return unruled


def _under_a_wanted_label(text: Text, claim: Claim) -> tuple[int, int] | None:
    layout = claim.appraiser.layout
    for label in claim.field.rules.labels:
        for cue in literal_spans(text, fold(label)):
            for span in spans_near(text, layout, claim.shape, claim.field.hint, cue):
                setting = layout.setting(*span)
                ruling = _ruling(setting, claim)
                if ruling and ruling[0] and _longest_in((setting.label, setting.column), (label,)):
                    return span
    return None
