"""Word lists, kept as data beside this file. Entries are written folded: lower case, no accents."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def entries(listing: str) -> list[str]:
    """The entries of a comma-separated listing."""
    return [" ".join(entry.split()) for entry in listing.split(",") if entry.strip()]


@cache
def words(name: str, key: str) -> frozenset[str]:
    return frozenset(entries(table(name)[key]))


@cache
def pattern(name: str, *keys: str) -> re.Pattern[str]:
    """Finds any entry of these listings in folded text, as whole words and the longest first."""
    listed = sorted(
        {entry for key in keys for entry in words(name, key)}, key=lambda entry: (-len(entry), entry)
    )
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, listed))})(?![a-z])")
