"""The words of each language, read from the tables beside this file. root.toml explains their keys.

A key is a dotted path such as `relative.next`. Words come back folded, from all languages together.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

from guard.lexicon import entries
from guard.text import fold

# A folded letter of a script that puts spaces between words: Latin, Greek, Cyrillic, Hebrew or Arabic.
LETTER = "[a-zßα-ωа-џא-תء-ي]"
# Matches anywhere but between two such letters.
EDGE = f"(?!(?<={LETTER}){LETTER})"
FIRST_UNSPACED = "\u2e80"  # From here on: Chinese, Japanese and Korean.
_WEAK = "?"
_FIRST_LANGUAGES = ("root", "en")


@cache
def tables() -> dict[str, dict[str, Any]]:
    """Each language's table, by its code. English comes first, and so wins a tie."""
    names = (path.name for path in files(__name__).iterdir())
    codes = sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
    return {
        code: tomllib.loads(files(__name__).joinpath(f"{code}.toml").read_text(encoding="utf-8"))
        for code in dict.fromkeys([*_FIRST_LANGUAGES, *codes])
    }


def _sections(key: str) -> Iterator[tuple[str, Any]]:
    for code, section in tables().items():
        for name in key.split("."):
            section = section.get(name, {})
        if section:
            yield code, section


def _listed(listing: str) -> list[str]:
    return [entry.removesuffix(_WEAK) for entry in entries(fold(listing))]


def by_language(key: str) -> dict[str, list[str]]:
    """Each language's words, in the order of its listing."""
    return {code: _listed(listing) for code, listing in _sections(key)}


def words(*keys: str) -> frozenset[str]:
    return frozenset(word for key in keys for listed in by_language(key).values() for word in listed)


def groups_by_language(key: str) -> dict[str, dict[str, list[str]]]:
    return {
        code: {name: _listed(listing) for name, listing in section.items()}
        for code, section in _sections(key)
    }


def groups(key: str) -> dict[str, list[str]]:
    """For a section of several listings, such as `units`: the words of each."""
    grouped: dict[str, list[str]] = {}
    for section in groups_by_language(key).values():
        for name, listed in section.items():
            grouped.setdefault(name, []).extend(listed)
    return {name: list(dict.fromkeys(listed)) for name, listed in grouped.items()}


def meanings(key: str) -> dict[str, str]:
    """For a section of several listings: the name of each word's listing."""
    return {word: name for name, listed in groups(key).items() for word in listed}


def numbered(key: str) -> dict[str, int]:
    """For a section whose listings are named by numbers: each word's number."""
    return {word: int(name) for word, name in meanings(key).items()}


def weak_words(*keys: str) -> frozenset[str]:
    """The words that a table marks as being as often something else."""
    return frozenset(
        fold(entry.removesuffix(_WEAK))
        for key in keys
        for _, section in _sections(key)
        for listing in ([section] if isinstance(section, str) else section.values())
        if _WEAK in listing
        for entry in entries(listing)
        if entry.endswith(_WEAK)
    )


def any_of(spellings: Iterable[str], before: str = "", after: str = "") -> str:
    """A pattern for the longest of the spellings.

    The patterns `before` and `after` go around those in a script that puts spaces between words.
    """
    ordered = sorted(set(spellings), key=lambda word: (word[0], -len(word), word))
    unspaced = [word for word in ordered if max(word) >= FIRST_UNSPACED] if before or after else []
    spaced = [word for word in ordered if word not in unspaced]
    choices = [f"{before}{_choice(spaced)}{after}"] * bool(spaced) + [_choice(unspaced)] * bool(unspaced)
    return f"(?:{'|'.join(choices)})" if choices else "(?!)"


def _choice(ordered: list[str]) -> str:
    """Grouped by their first letter, most of the words need no look."""
    branches = (
        f"{re.escape(initial)}(?:{'|'.join(re.escape(word[1:]) for word in group)})"
        for initial, group in groupby(ordered, key=lambda word: word[0])
    )
    return f"(?:{'|'.join(branches)})"


def pattern(*keys: str, before: str = "", after: str = "") -> str:
    """`any_of` the words under these keys."""
    return any_of(words(*keys), before, after)


def characters(*keys: str) -> str:
    """For keys that list single characters: all of them, to go in a character class."""
    return "".join(sorted(words(*keys)))


def using_cldr(part: str) -> list[str]:
    """The languages that take this part of their words from CLDR."""
    return [code for code, parts in by_language("cldr").items() if part in parts]
