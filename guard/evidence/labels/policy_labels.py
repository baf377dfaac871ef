"""Applies a policy's `labels` and `not_labels`."""

from collections.abc import Iterable

from guard.evidence.labels.labelled import spans_near
from guard.evidence.model import FieldEvidence, Mismatch, Occurrence, Rival
from guard.policy import FieldPolicy
from guard.source.layout import Layout, Setting
from guard.text import fold, name_words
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


def _deciding_label(setting: Setting, rules: FieldPolicy) -> tuple[bool, str] | None:
    """Whether the policy accepts a value here, and by which label. Nearer words win, then longer ones."""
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


def apply(layout: Layout, evidence: FieldEvidence, matches: list[Match], shape: str) -> list[Match]:
    """Records the matches that the policy accepts or refuses, and returns those that it leaves open."""
    field = evidence.field
    decisions = [
        (match, _deciding_label(layout.setting(match.start, match.end), field.rules)) for match in matches
    ]
    wanted = [Occurrence(match, 1, decided[1]) for match, decided in decisions if decided and decided[0]]
    undecided = [match for match, decided in decisions if decided is None]
    refused = [(match, f'under "{decided[1]}"') for match, decided in decisions if decided]
    rival = None if wanted else _under_a_wanted_label(layout, evidence, shape)
    if rival and not refused and not field.is_in_list:
        refused = [(match, "under none of the policy's labels") for match in undecided]
    if not wanted and not (refused and (rival or not undecided)):
        return undecided
    evidence.is_set_by_policy = True
    evidence.rivals = [rival] if rival else []
    evidence.occurrences = wanted or [
        Occurrence(match, mismatch=Mismatch("policy", where, is_certain=True)) for match, where in refused
    ]
    return []


def allows(setting: Setting, rules: FieldPolicy) -> bool:
    """Whether a value here may be the field's."""
    decided = _deciding_label(setting, rules) if rules.labels or rules.not_labels else None
    return decided[0] if decided else not rules.labels


def _under_a_wanted_label(layout: Layout, evidence: FieldEvidence, shape: str) -> Rival | None:
    field = evidence.field
    for label in field.rules.labels:
        for cue in literal_spans(layout.source, fold(label)):
            for span in spans_near(layout, shape, field.hint, cue):
                setting = layout.setting(*span)
                if allows(setting, field.rules) and _longest_in((setting.label, setting.column), (label,)):
                    return Rival(span, label)
    return None
