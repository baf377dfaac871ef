"""The built-in suites. Each is a package with a function `load() -> Suite`."""

from functools import cache
from importlib import import_module

from guard.bench.suite import Suite

# A model would word this suite's free text in its own way, which the scoring would count as wrong.
OFFLINE_ONLY = ("everyday",)
NAMES = (*OFFLINE_ONLY, "twins", "partial", "fields", "states")


@cache
def load_suite(name: str) -> Suite:
    suite: Suite = import_module(f"{__name__}.{name}").load()
    return suite
