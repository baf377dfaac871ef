"""Counting, for the suites' scores."""

from collections.abc import Iterable
from typing import Literal

from guard.bench.results import Rate


def share(
    title: str, marks: Iterable[bool], better: Literal["lower", "higher"] = "lower", headline: bool = False
) -> Rate:
    """How many of `marks` are true."""
    counted = list(marks)
    return Rate(title=title, count=sum(counted), total=len(counted), better=better, headline=headline)
