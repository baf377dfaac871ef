"""Email addresses and URLs."""

import re
from itertools import islice
from urllib.parse import unquote

from guard.text import Span, Text, fold
from guard.values import languages
from guard.values.dictation import digit_runs
from guard.values.languages import any_of
from guard.values.match import Hint, Match
from guard.values.words import MAX_MATCHES, Words, literal_spans, positions, split_words

_EMAIL = re.compile(r"(?:mailto:)?([^\s@]{1,64})@([^\s@]{1,255}\.[^\s@.]{2,24})")
_URL = re.compile(r"(?:(?:https?:)?//)?(?:www\.)?((?:[\w-]{1,63}\.){1,8}[a-z]{2,24}(?::\d+)?)([/?#]\S*)?")
_URL_FIELDS = frozenset(
    ("url", "urls", "uri", "link", "links", "website", "homepage", "href", "site", "domain")
)
_SAID = {sign: any_of(words) for sign, words in languages.groups("spoken").items()}
_SAID_SIGNS = languages.meanings("spoken")
_AT, _DOT = (
    rf"(?:\s{{0,{spaces}}}{re.escape(sign)}\s{{0,{spaces}}}|\s{_SAID[sign]}\s"
    rf"|\s{{0,2}}[\[({{<]\s?(?:{_SAID[sign]}|{re.escape(sign)})\s?[\])}}>]\s{{0,2}})"
    for sign, spaces in (("@", 2), (".", 1))
)
_SPOKEN = {
    ".": _DOT,
    "@": f"(?:{_AT}|%40)",
    "_": rf"(?:\\?_|\s{_SAID['_']}\s)",
    "-": rf"(?:-\n?|\s{_SAID['-']}\s)",
}
_SAID_DOT = re.compile(rf" {_SAID['.']} [a-z]")
_SAID_REACH = 160
_SAID_WORD = re.compile(r"[a-z0-9']+|[^\s,-]")
_BEFORE_ADDRESS = re.compile(r"[a-z0-9][._+-]?\Z")
_AFTER_HOST = re.compile(r"[.-]?[a-z0-9]")
_AFTER_PATH = re.compile(r"[/._-]?[a-z0-9]")


def find_email(text: Text, value: str) -> list[Match] | None:
    """None when the value is not an email address."""
    claimed = _EMAIL.fullmatch(fold(value)) if "@" in value else None
    if claimed is None:
        return None
    address = f"{claimed[1]}@{claimed[2]}"
    spans = [(start, start + len(address)) for start in positions(text.folded, address)]
    if not spans and all(word in text.folded for word in split_words(address)):
        # Atomic, as the space between two dots could else go with either.
        disguised = "".join(
            f"(?>{_SPOKEN[each]})" if each in _SPOKEN else re.escape(each) for each in address
        )
        spans = [found.span() for found in re.finditer(disguised, text.folded)]
    if not spans:
        spans = _wrapped(text, address) or _dictated(text, address)
    return [
        Match(start, end, exact=text.plain[start:end] == value)
        for start, end in spans
        if not _BEFORE_ADDRESS.search(text.folded[max(start - 2, 0) : start])
        and _ends(text, end, _AFTER_HOST)
    ]


def _dictated(text: Text, address: str) -> list[Span]:
    """Where the address is said in pieces: `h solberg eighty four at fjord line dot example`."""
    spans = []
    for said, starts, ends in text.index(_dictations):
        for at in positions(said, address):
            stop = at + len(address)
            # A sign or a lone letter before it, or a dot after it, is part of the address.
            if at in starts and stop in ends and at - 1 not in starts and said[stop : stop + 1] != ".":
                spans.append((starts[at], ends[stop]))
    return sorted(set(spans))


def _dictations(text: Text) -> list[tuple[str, dict[int, int], dict[int, int]]]:
    """What is said around each "dot", run together, and where in the text its words start and end."""
    dictations = []
    for dot in islice(_SAID_DOT.finditer(text.folded), MAX_MATCHES):
        low = max(dot.start() - _SAID_REACH, 0)
        stretch = text.folded[low : dot.end() + _SAID_REACH]
        numbers = {start: (end, digits) for start, end, digits in digit_runs(stretch)}
        said, starts, ends, end = "", {}, {}, 0
        for word in _SAID_WORD.finditer(stretch):
            if word.start() >= end:
                end, piece = numbers.get(word.start(), (word.end(), _SAID_SIGNS.get(word[0], word[0])))
                if not piece.isalnum() and piece == word[0]:
                    piece = "  "  # Written punctuation ends the sentence.
                starts[len(said)] = low + word.start()
                said += piece
                ends[len(said)] = low + end
        dictations.append((said, starts, ends))
    return dictations


def _ends(text: Text, end: int, goes_on: re.Pattern[str]) -> bool:
    """Scraped text runs the next sentence on, so a capital letter also ends an address."""
    more = goes_on.match(text.folded, end)
    return more is None or (text.plain[more.end() - 1].isupper() and text.plain[end - 1].islower())


def _wrapped(text: Text, address: str) -> list[Span]:
    """Where the address stands with line breaks, spaces or Markdown escapes in it."""
    spans = text.index(Words).squeezed_spans("".join(split_words(address)))
    return [span for span in spans if re.sub(r"[\s\\]", "", text.folded[slice(*span)]) == address.strip("/")]


def find_url(text: Text, value: str, hint: Hint) -> list[Match] | None:
    """None when the value is not a URL. The scheme, `www.` and a closing slash may differ."""
    folded = fold(value)
    asked = hint.format in ("uri", "url") or not _URL_FIELDS.isdisjoint(hint.words)
    claimed = _URL.fullmatch(folded) if asked or folded.startswith(("http", "www.")) else None
    if claimed is None:
        return None
    host, path = claimed[1], (claimed[2] or "").rstrip("/")
    paths = dict.fromkeys((path, fold(unquote(path))))
    spans = [span for each in paths for span in literal_spans(text, host + each)] or _wrapped(
        text, host + path
    )
    matches = [_url_match(text, start, end, value, bool(path)) for start, end in spans]
    if found := [match for match in matches if match]:
        return found
    handle = re.fullmatch(r"/(?:in/|@)?([\w.-]{3,40})", path)
    site = host.partition(".")[0]
    if handle and (named := re.search(rf"\b{site}\W{{1,4}}{re.escape(handle[1])}(?![\w-])", text.folded)):
        return [Match(*named.span())]  # "GitHub: @name"
    # A page links to itself by relative addresses, which a model rightly completes.
    relative = [span for each in paths if len(each) > 3 for span in literal_spans(text, each.lstrip("/"))]
    relative = [span for span in relative if "/" in text.folded[max(span[0] - 1, 0) : span[1]]]
    sure = host in text.folded
    return [
        Match(start, end, sure=sure, note="" if sure else "the source has its path but not its host")
        for start, end in relative
        if _ends(text, end, _AFTER_PATH)
        and re.search(r"(?:^|[\s(\"'=.])/?\Z", text.folded[max(start - 2, 0) : start])
    ]


def _url_match(text: Text, start: int, end: int, value: str, has_path: bool) -> Match | None:
    before = text.folded[max(start - 12, 0) : start]
    if re.search(r"[a-z0-9]-\Z", before) or not _ends(text, end, _AFTER_PATH if has_path else _AFTER_HOST):
        return None
    if before.endswith("@"):
        return Match(start, end, sure=False, note="the source has it only as the domain of an email address")
    if lead := re.search(r"(?:https?://)?(?:www\.)?\Z", before):
        start -= len(lead[0])
    return Match(start, end, exact=text.plain[start:end] == value)
