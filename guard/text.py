"""Searchable text: a folded twin of the same length, and indexes that are built on first use."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

_T = TypeVar("_T")
Span = tuple[int, int]

_NON_ASCII = re.compile(r"[^\x00-\x7f]+")
_ASCII = bytes(range(128))
_FEW_CHARACTERS = 48  # Up to so many, one replacement for each is quicker than a pattern.
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[^\W_]+")
_LOOK_ALIKES = {
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("‘’‚‛′´ʼ", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict(zip("øłđıħς⁄٫٬", "oldihσ/.,", strict=True)),
}
_LETTERS = re.compile(r"[^\W\d_]+")
_ENDINGS = frozenset(
    {
        "ations",
        "ation",
        "ments",
        "ated",
        "ment",
        "ings",
        "able",
        "ing",
        "ies",
        "ed",
        "es",
        "al",
        "s",
        "e",
        "y",
    }
)
_SHORTEST_STEM = 3
_STEM_LENGTH = 7
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")
_CSV_CELLS = {mark: re.compile(rf'(?:^|{mark})( *"(?:[^"]|"")*+" *|[^{mark}]*)') for mark in ",;"}
# Past Cyrillic, a mark makes another letter (が is not か), so it stays.
_LAST_ACCENTED_BASE = "\u052f"


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = _fold_character(chr(code).lower()[0])
        if code <= 0xFFFF:
            self[code] = folded
        return folded


def _fold_character(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    category = unicodedata.category(character)
    if category == "Zs":
        return " "
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "No":  # 10² is not 102, and ½ is not 1.
        return character
    decomposed = unicodedata.normalize("NFKD", character)
    base, marks = decomposed[0], decomposed[1:]
    if not marks or (base <= _LAST_ACCENTED_BASE and all(map(unicodedata.combining, marks))):
        plain = base.lower()[0]
        return plain if plain == character else _fold_character(plain)  # ǿ is ø, which is o.
    return character


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Lower case, no accents, and ASCII digits, dashes, quotes and spaces. The length never changes."""
    if text.isascii():
        return text.lower()
    # As bytes, the ASCII letters are lowered far faster.
    lowered = text.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")
    changing = [character for character in set(non_ascii(text)) if _FOLDS[ord(character)] != character]
    if len(changing) > _FEW_CHARACTERS:
        return _NON_ASCII.sub(lambda run: run[0].translate(_FOLDS), lowered)
    for character in changing:
        lowered = lowered.replace(character, _FOLDS[ord(character)])
    return lowered


def non_ascii(text: str) -> str:
    """The characters outside ASCII. As bytes they are picked out far faster than by a pattern."""
    return text.encode(errors="surrogatepass").translate(None, _ASCII).decode(errors="surrogatepass")


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The folded words of a key such as `prepTime_minutes`."""
    return tuple(_WORD.findall(fold(_CAMEL_HUMP.sub(" ", name))))


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """The start that a folded word shares with its inflections: `vaccin` of vaccinated and vaccination."""
    for end in range(_SHORTEST_STEM, min(len(word), _STEM_LENGTH)):
        if word[end:] in _ENDINGS:
            return word[:end]
    return word[:_STEM_LENGTH]


def split_cells(line: str, delimiter: str) -> list[Span]:
    """The spans of a row's cells. The delimiter " " stands for columns that are aligned by spaces."""
    if delimiter == " ":
        return [cell.span() for cell in _ALIGNED_CELL.finditer(line)]
    if delimiter in _CSV_CELLS:
        return [cell.span(1) for cell in _CSV_CELLS[delimiter].finditer(line)]
    cells, start = [], 0
    for piece in line.split(delimiter):
        cells.append((start, start + len(piece)))
        start += len(piece) + 1
    if delimiter == "|":
        return cells[line.lstrip().startswith("|") : len(cells) - line.rstrip().endswith("|")]
    return cells


class Text:
    """Readable text. A span means the same in `plain` and in `folded`."""

    __slots__ = ("_indexes", "folded", "plain")

    def __init__(self, plain: str, folded: str | None = None) -> None:
        self.plain = plain
        self.folded = fold(plain) if folded is None else folded
        self._indexes: dict[Callable[[Text], Any], Any] = {}

    def index(self, build: Callable[["Text"], _T]) -> _T:
        """What `build` makes of this text, computed once however many fields ask."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        built: _T = self._indexes[build]
        return built


def stems(text: Text) -> dict[str, list[Span]]:
    """The places of each stem, in text order. Get it through `Text.index`."""
    by_stem: defaultdict[str, list[Span]] = defaultdict(list)
    for word in _LETTERS.finditer(text.folded):
        by_stem[stem(word[0])].append(word.span())
    return dict(by_stem)
