"""The word lists of `lexicon/gaps.toml`, and one quick pass that tells which cues a text holds."""

from guard.lexicon import entries, table
from guard.text import fold

_CHUNK = 1 << 16

_LETTERS = bytes(
    ord(letter) if "a" <= letter <= "z" else 32 for letter in fold("".join(map(chr, range(256))))
)
_FAMILIES: dict[str, list[str]] = {}
for _family, _listing in table("gaps")["cues"].items():
    for _cue in entries(_listing):
        _FAMILIES.setdefault(_cue, []).append(_family)
_WORDS = frozenset(cue.encode() for cue in _FAMILIES if cue.isascii())
_IDEOGRAPHS = [cue for cue in _FAMILIES if not cue.isascii()]


def any_of(key: str) -> str:
    return f"(?:{'|'.join(entries(table('gaps')['phrases'][key]))})"


def letters_of(text: str) -> bytes:
    """The folded Latin letters, each one place to the right, with spaces for all else."""
    return b" %b " % text.encode("latin-1", "replace").translate(_LETTERS)


def cues_in(text: str, letters: bytes) -> dict[str, list[str]]:
    """The cues that may occur, by family."""
    found: set[bytes] = set()
    for start in range(0, len(letters), _CHUNK):
        found |= _WORDS.intersection(letters[start : start + _CHUNK + 32].split())
    cues = [cue.decode() for cue in found]
    if not text.isascii():
        cues += [cue for cue in _IDEOGRAPHS if cue[0] in text and cue in text]
    families: dict[str, list[str]] = {}
    for cue in cues:
        for family in _FAMILIES[cue]:
            families.setdefault(family, []).append(cue)
    return families
