"""A value that the source holds, with all that the role checks need to know of it."""

from dataclasses import dataclass

from guard.checks.field import Field
from guard.checks.roles.appraisal import Appraiser
from guard.values.match import Match


@dataclass(frozen=True, eq=False, slots=True)
class Claim:
    field: Field
    matches: list[Match]  # Sure, and in text that is evidence.
    shape: str
    appraiser: Appraiser

    def matches_within(self, start: int, end: int) -> list[Match]:
        """The matches that overlap a span."""
        return [match for match in self.matches if match.start < end and start < match.end]

    @property
    def is_item(self) -> bool:
        """Whether it is one of several values in a list."""
        return bool(self.field.place.path) and isinstance(self.field.place.path[-1], int)
