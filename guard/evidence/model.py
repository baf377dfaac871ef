"""The evidence on one field, as `guard.decide` reads it."""

import dataclasses
from typing import Literal, NamedTuple

from guard.evidence.arithmetic import Calculation
from guard.fields import Field
from guard.report import Evidence
from guard.source.passage import Standing
from guard.text import Span
from guard.values.match import Match

# copied:    only the source can have supplied it, as with an identifier or a specific amount
# derivable: it may be a translation, code, count, conversion or paraphrase
# statement: a boolean or an enum
# written:   the app asks the model to write or judge it
FieldKind = Literal["copied", "derivable", "statement", "written"]
Search = Literal["found", "traced", "no_trace", "incomplete"]
# Why a value is no claim on the source: the model gave none, the app's word for none, or its own.
Blank = Literal["null", "empty", "requested", "placeholder"]
Polarity = Literal["agrees", "disagrees", "open"]


class Mismatch(NamedTuple):
    """Why an occurrence of the value may not be this field's."""

    kind: Literal["former", "other_role", "other_record", "other_section", "denied", "policy"]
    where: str  # As a clause: 'under "List price"'.
    is_certain: bool = False  # The layout shows it, with no guess at what words mean.


class Occurrence(NamedTuple):
    """One match of the value in the source, with what its label says."""

    match: Match
    label_match: float = 0  # How well the words there name this field, from 0 to 1.
    label: str = ""  # Its key, column or label, if it has one.
    mismatch: Mismatch | None = None


class Rival(NamedTuple):
    """Another value under the field's own label."""

    span: Span
    label: str
    # `corrects` and `outranks` put it above the model's value, and `equal` beside it.
    relation: Literal["labelled", "equal", "corrects", "outranks"] = "labelled"
    is_keyed: bool = True  # A colon, a key or a cell gives it that label.


class Trace(NamedTuple):
    """Something in the source that the value may have come from."""

    note: str  # As a clause: "the source gives no year".
    spans: tuple[Span, ...] = ()
    standing: Standing = "evidence"
    is_loose: bool = False  # It would explain many other values as well.


class Statement(NamedTuple):
    """A span of the source that affirms a boolean or an enum, denies it, or leaves it open."""

    span: Span
    says: Polarity
    is_certain: bool  # It names the whole matter, and says nothing else that could change its sense.


@dataclasses.dataclass(slots=True)
class FieldEvidence:
    field: Field
    kind: FieldKind
    search: Search = "no_trace"
    blank: Blank | None = None
    occurrences: list[Occurrence] = dataclasses.field(default_factory=list)
    as_sent: Evidence | None = None  # A match in the markup, which the readable text lacks.
    trace: Trace | None = None
    twin: Span | None = None  # Nearly the value, with a character or a "not" changed.
    rivals: list[Rival] = dataclasses.field(default_factory=list)
    calculation: Calculation | None = None
    statements: list[Statement] = dataclasses.field(default_factory=list)
    is_near_its_name: bool = False  # A word of the field's name or description is near it.
    is_another_fields: bool = False  # Its only occurrence is also another field's, and names that one better.
    repeats: str = ""  # The pointer of an earlier row that its own is a copy of.
    unfound_amount: str = ""  # In a written text: an amount that the source lacks.
    unfound_key: str = ""  # A free key above it that the source lacks.
    is_key_invented: bool = False  # That key has no trace, where the object's others are copied.
    is_set_by_policy: bool = False  # The policy's labels settle it.

    @property
    def matches(self) -> list[Match]:
        return [occurrence.match for occurrence in self.occurrences]
