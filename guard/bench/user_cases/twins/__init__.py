"""Builds twins from a user's cases: the same source with and without one answer, and a decoy in both."""

from guard.bench.user_cases.twins.pairs import Pair, Skipped, build_twins
from guard.bench.user_cases.twins.writing import write_twins

__all__ = ["Pair", "Skipped", "build_twins", "write_twins"]
