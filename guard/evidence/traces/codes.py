"""Traces an identifier, a phone number, an e-mail address or a URL."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.source import Source
from guard.evidence.traces.numerals import Numerals
from guard.text import Span, Text, fold
from guard.values import dictation
from guard.values.kinds import Kind
from guard.values.spelling import ocr_form
from guard.values.words import Haystack, Words

_PIECE = re.compile(r"[^\W\d_]+|\d+")
_TOKEN = re.compile(r"\w(?:[\w@./+-]{1,200}\w)?")
_COMMON_PIECES = frozenset(("http", "https", "www", "com", "org", "net", "mailto"))
_PERIOD = re.compile(r"(?=.*[qhf])(?:(?:q[1-4]|h[12]|fy|(?:20)?\d\d)[ /-]?){2,4}")  # "Q2 FY2025".
_SPECIFIC = 3  # Digits. With fewer, a code may be a label of the model's own, such as "Q2".
_SHORTEST_TWIN = 4
_LOCAL_NUMBER = 8  # Digits. Before them, prefixes come and go.


def find_trace(source: Source, evidence: FieldEvidence, kind: Kind) -> None:
    text, value = source.text, fold(str(evidence.field.value))
    pieces = [piece for piece in _PIECE.findall(value) if piece not in _COMMON_PIECES]
    digits = "".join(filter(str.isdigit, value))
    is_short = kind == "identifier" and len(digits) < _SPECIFIC and len(value) < 5
    evidence.kind = "derivable" if is_short or _PERIOD.fullmatch(value) else "copied"
    squeezed = text.index(Words).squeezed
    if kind == "phone":
        is_traced = digits[-_LOCAL_NUMBER:] in text.index(_digits)
    elif kind == "identifier":
        is_traced = (len(value) > 3 and ocr_form("".join(pieces)) in text.index(_misread)) or _has_the_digits(
            text, pieces
        )
    else:
        is_traced = _has_the_parts(text, value, kind) and all(piece in squeezed for piece in pieces)
    twin = None if kind == "phone" else _twin(text, value)
    if twin and ocr_form(text.folded[slice(*twin)]) != ocr_form(value):
        evidence.twin = twin
    elif is_traced or twin:
        evidence.trace = Trace("the source has its parts, but not the whole")
    elif spoken := _spoken(text, digits) or (source.is_short and _spelt_out(text, "".join(pieces))):
        evidence.trace = Trace("it may be dictated", (spoken,))
    elif value.isdigit() and len(value) <= 4 and source.is_foreign and source.is_short:
        evidence.trace = Trace("the source may give it in words that guard does not read")


def _spoken(text: Text, digits: str) -> Span | None:
    ending = digits[-_LOCAL_NUMBER:]
    said = text.index(Numerals).spoken if len(ending) > 1 else ()
    return next((span for span, dictated in said if ending in dictated), None)


def _spelt_out(text: Text, code: str) -> Span | None:
    """Finds a code that is spelt with a word for each character: "kilo seven P for Peter"."""
    if not 5 <= len(code) <= 12 or not code.isascii() or code.isdigit():
        return None
    return dictation.spelt_out(text, code, by_initials=True)


def _has_the_digits(text: Text, pieces: list[str]) -> bool:
    """Whether the text has the code's numbers. The app may add a prefix: `PO-4471` for "order 4471"."""
    runs = text.index(Numerals).runs
    numbers = [piece.lstrip("0") for piece in pieces if piece.isdigit() and len(piece) > 1]
    words = [piece for piece in pieces if not piece.isdigit()]
    years = [each for each in numbers if re.fullmatch(r"20\d\d", each) and str(int(each) - 1) in runs]
    return (
        bool(numbers)
        and all(each in runs or each in years for each in numbers)
        and (any(len(each) > 2 for each in numbers) or all(word in text.folded for word in words))
    )


def _has_the_parts(text: Text, value: str, kind: Kind) -> bool:
    """Whether the text has an address in pieces, such as a host and a path, or dictated."""
    if kind == "email":
        local = value.partition("@")[0]
        return f"{local}@" in text.folded or bool(re.search(r"\bdot\b|\[at\]|\(at\)|\barroba\b", text.folded))
    host, _, path = value.split("//")[-1].removeprefix("www.").partition("/")
    has_the_path = f"/{path.rstrip('/')}" in text.folded or any(map(str.isdigit, path))
    return (has_the_path if path else host in text.folded) or " dot " in text.folded


def _digits(text: Text) -> Haystack:
    return Haystack(re.sub(r"(?<=\d)[ ().,/-]{1,3}(?=\d)", "", text.folded))


def _misread(text: Text) -> Haystack:
    return Haystack(ocr_form(text.index(Words).squeezed))


def _halves(token: str) -> tuple[str, str]:
    """The token with either half blanked. A change or a swap leaves one the same: both lack the middle."""
    middle = len(token) // 2
    return token[:middle].ljust(len(token)), token[middle + 1 :].rjust(len(token))


def _tokens(text: Text) -> dict[str, dict[str, Span]]:
    """The first span of each token that is not a plain word, under each of its halves."""
    by_half: dict[str, dict[str, Span]] = {}
    for token in _TOKEN.finditer(text.folded):
        for half in () if token[0].isalpha() else _halves(token[0]):
            by_half.setdefault(half, {}).setdefault(token[0], token.span())
    return by_half


def _twin(text: Text, value: str) -> Span | None:
    """A token that differs by one character, or by two that changed places."""
    if len(value) < _SHORTEST_TWIN:
        return None
    groups = [text.index(_tokens).get(half, {}) for half in _halves(value)]
    twins = [
        (distance, tokens[token])
        for tokens in groups
        for token, distance, _ in process.extract(value, tokens.keys(), scorer=OSA.distance, score_cutoff=1)
    ]
    distance, span = min(twins, default=(0, None))
    return span if distance else None
