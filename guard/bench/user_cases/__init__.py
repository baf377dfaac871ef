"""A team's own cases: read from JSONL, YAML or CSV, scored, and made into twins."""

from guard.bench.user_cases.loading import load_cases

__all__ = ["load_cases"]
