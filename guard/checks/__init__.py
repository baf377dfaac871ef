"""The verdict on each field. `judge` holds the order in which the checks run."""

from guard.checks.verdicts import judge

__all__ = ["judge"]
