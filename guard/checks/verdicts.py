"""The order in which the checks run."""

import re
from collections.abc import Hashable, Sequence

from guard.checks import computed, generated, grounding, roles, statements
from guard.checks.field import Field
from guard.checks.finding import Finding, unchecked
from guard.checks.generated import Origin
from guard.policy import Policy
from guard.report import State
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import fold
from guard.values import kinds, placeholder
from guard.values.words import literal_spans

_GENERATED = unchecked("generated", "schema", "The model is meant to write or judge this field.")
_NAMING_FIELDS = frozenset(("title", "song", "album", "track", "film", "movie", "book", "band"))


class _Searches:
    """The rows of a list often repeat a value, which is sought only once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._done: dict[Hashable, tuple[kinds.Found, Finding]] = {}

    def of(self, field: Field, origin: Origin) -> tuple[kinds.Found, Finding]:
        value = field.value
        key = (value if isinstance(value, int) else repr(value), field.hint, origin)  # 1 is not 1.0.
        if key not in self._done:
            found = kinds.find(self._document.text, value, field.hint)
            self._done[key] = found, _by_search(self._document, field, found, origin)
        return self._done[key]


def judge(document: Document, fields: Sequence[Field], policy: Policy) -> list[Finding]:
    is_invention = generated.asks_for_invention(document)
    is_judging = generated.asks_for_judgement(document)
    layout = Layout(document)
    findings: dict[Field, Finding] = {}
    in_the_source: dict[Field, kinds.Found] = {}
    lacking: list[Field] = []
    nulls: list[Field] = []
    searches = _Searches(document)
    for field in fields:
        origin = "either" if is_invention else _origin(field, is_judging)
        finding = _without_search(document, layout, field, origin, policy)
        if finding is None:
            found, finding = searches.of(field, origin)
            if finding.verdict == "supported" and origin != "either":
                in_the_source[field] = found
            elif found.kind == "number" and _may_be_computed(field, finding):
                lacking.append(field)
        elif finding.verdict == "abstained" and field.value is None and origin in ("extracted", "unclear"):
            finding = roles.judge_null(document, layout, field) or finding
            nulls.append(field)
        findings[field] = finding
    findings.update(roles.judge_roles(document, layout, in_the_source, policy.decoy_threshold))

    ranking = policy.source.authority
    for field in (*in_the_source, *nulls):
        finding = findings[field]
        if finding.by != "policy" or finding.verdict == "supported":
            is_supported = finding.verdict == "supported"
            places = in_the_source.get(field)
            ruling = roles.judge_dispute(document, layout, field, places, ranking, is_supported=is_supported)
            if ruling and not (ruling.reason == "superseded" and finding.verdict == "unsupported"):
                findings[field] = ruling

    stated = {
        field: found for field, found in in_the_source.items() if findings[field].verdict == "supported"
    }
    calculator = computed.Calculator(document, layout, stated)
    findings.update({field: calculator.judge(field, findings[field]) for field in lacking})
    return list(findings.values())


def _origin(field: Field, is_judging: bool) -> Origin:
    origin = generated.origin(field, is_judging=is_judging)
    if computed.is_asked_for(field) and computed.number_of(field) is not None:
        return origin if origin == "written" and not field.rules.computed else "either"
    if computed.is_forbidden(field) and computed.number_of(field) is not None:
        return "extracted"
    return origin


def _may_be_computed(field: Field, finding: Finding) -> bool:
    return finding.reason == "not_in_source" or (finding is _GENERATED and computed.is_asked_for(field))


def _without_search(
    document: Document, layout: Layout, field: Field, origin: Origin, policy: Policy
) -> Finding | None:
    value, node = field.value, field.place.node
    if field.rules.check is False:
        return unchecked("policy", "policy", "The policy turns the check off for this field.")
    if value is None or isinstance(value, dict | list):
        return _abstained(document, "null" if value is None else "empty")
    if len(node.options) == 1 and not node.nullable:
        return unchecked("fixed", "schema", "The schema allows only this value.")
    if origin == "written":
        return _GENERATED
    if placeholder.says_missing(value) and not _is_a_title(document, field):
        if _is_the_apps_word_for_missing(field):
            return _abstained(document, "placeholder")
        if origin == "either" and len(str(value).split()) > 2:
            return _GENERATED  # "No degree listed" is a finding of the model's.
        return grounding.stands_in(document, field)
    if isinstance(value, bool) or value in node.options:
        return statements.judge(document, layout, field, origin, policy.source.authority)
    if not document.has_evidence and not document.hidden:
        return unchecked("source_empty", "match", "There is no source text to check against.")
    return None


def _by_search(document: Document, field: Field, found: kinds.Found, origin: Origin) -> Finding:
    finding = grounding.ground(document, field, found.matches)
    if finding.verdict != "supported" and origin == "either":
        return _GENERATED
    if finding.reason == "not_in_source" and origin == "unclear":
        message = f"{finding.message} It is kept, as the field may ask for the model's own judgement."
        return Finding("doubtful", "maybe_generated", "absent", "schema", message)
    return finding


def _abstained(document: Document, reason: str) -> Finding:
    state: State = "unknown" if document.hidden or not document.has_evidence else "absent"
    return Finding("abstained", reason, state, "model", "The model gave no value.")


def _is_the_apps_word_for_missing(field: Field) -> bool:
    """An app that offers "unknown" in an enum, a default or a description expects to get it."""
    value, node = field.value, field.place.node
    if value in node.options or value == node.default:
        return True
    if not isinstance(value, str) or not value.strip():
        return "empty string" in field.hint.description
    return bool(
        re.search(
            rf"""(?:["'`]|\b(?:use|or|return|write) ){re.escape(fold(value))}""", field.hint.description
        )
    )


def _is_a_title(document: Document, field: Field) -> bool:
    """A film may really be called "Unknown"."""
    is_word = isinstance(field.value, str) and field.value.isalpha() and field.value.istitle()
    names_a_work = is_word and not _NAMING_FIELDS.isdisjoint(field.hint.words)
    return names_a_work and bool(literal_spans(document.text, fold(field.value)))
