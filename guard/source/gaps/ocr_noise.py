"""OCR noise from a rotated or smeared page, and undecoded characters from an unmapped font."""

import re
from collections.abc import Iterator

from guard.source.gaps.segment import Segment, Sign

_UNMAPPED = re.compile(r"(?:(?:\(cid:\d{1,5}\)|\ufffd)\s?\S?\s?){8}|(?:[□\ue000-\uf8ff]{2,20}+ ){5}")
_RARE = "~^¬¦}ǝ\\"
_STRAY_BAR = re.compile(r"\|(?<=[^\s|:-]\|)[^\w|:-]")
_WORD = re.compile(
    r"[(\[\"'“‘*_]{0,3}(?:[A-Z]?[a-zß-ÿ]{2,}|[A-ZÀ-Þ]{3,})(?:[-'’/][^\W\d]+){0,3}[.,;:!?)\]\"'”’*_]{0,4}"
)
_VOWEL = re.compile(r"[aeiouyà-ü]", re.IGNORECASE)
# Numbers, hashes, addresses, rules, list marks and other scripts are neither words nor noise.
_NEUTRAL = re.compile(
    r"[-+±~(<>$€£¥#]{0,2}\d[\d.,:/x^-]*[a-zA-Z%°]{0,4}[).,;]{0,2}|[\w+/=.:@?&%#-]{12,}|[A-Z\d][A-Z\d_./-]*[:,]?"
    r"|[-|+*•·=_#>:–—&a]|[-=_|+:.*#]{3,}|.*[\u0370-\u1fff\u2500-\ud7ff].*"
)
_CODE = re.compile(
    r"```|\w\(\)|\);|\) ?\{|\w ?[=!:+]= ?\w| = |=>|\\[a-z]{3}|\":"
    r"|</\w|\$\{|\{\{|\]\(|\w: ?[\w#]+;|\[\^?\w-\w|\\[dws]"
)
_SYMBOL = re.compile(r"[^\w\s]")
_SHORT_TOKENS = re.compile(r"(?<!\S)(?:\S{1,5}+\s{1,9}+){16,60}")
_STRAY = re.compile(r"[.,;:'`~^‘’·](?<=\s.)")
_SPECK = re.compile(r"[.,;:'`~^‘’·].*|.*[^\W\d][.,;:!|][^\W\d].*")
_SPAN = 120


def ocr_noise(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        text = segment.text
        if (not text.isascii() or b" cid " in segment.letters) and (found := _UNMAPPED.search(text)):
            yield Sign("unreadable", "A stretch of text could not be decoded.", segment, *found.span())
        elif span := _noisy_span(text) or _fragments(text):
            yield Sign("unreadable", "A stretch holds OCR noise in place of its text.", segment, *span)


def _noisy_span(text: str) -> tuple[int, int] | None:
    if text.startswith(("{", "[{")):
        return None
    for char in _RARE + "|" * bool("|" in text and _STRAY_BAR.search(text)):
        position = text.find(char)
        while position >= 0:
            start = max(text.rfind("\n", max(position - _SPAN, 0), position) + 1, position - _SPAN)
            stretch = text[start : start + _SPAN]
            if not _CODE.search(text, max(start - _SPAN, 0), start + 2 * _SPAN) and _is_noise(stretch, 0.62):
                return start, start + _SPAN
            position = text.find(char, position + _SPAN)
    return None


def _fragments(text: str) -> tuple[int, int] | None:
    """Finds a run of short non-words among stray punctuation."""
    for run in _SHORT_TOKENS.finditer(text) if _STRAY.search(text) else ():
        tokens = run[0].split()
        if sum(bool(_SPECK.fullmatch(token)) for token in set(tokens)) < 3 or _CODE.search(run[0]):
            continue
        junk = [
            token
            for token in tokens
            if not _NEUTRAL.fullmatch(token)
            and not (len(token) > 2 and _WORD.fullmatch(token) and _VOWEL.search(token))
        ]
        if len(junk) >= 0.6 * len(tokens) and len({each for each in junk if each.lower().islower()}) >= 8:
            return run.span()
    return None


def is_garbled_page(page: str) -> bool:
    sample = page[max(len(page) // 2 - 150, 0) :][:300]
    return sample.count(" the ") < 2 and not _CODE.search(sample) and _is_noise(sample, 0.45)


def _is_noise(text: str, share: float) -> bool:
    if len(set(_SYMBOL.findall(text))) < 4 and "ǝ" not in text:
        return False
    tokens = text.split()
    others = [token for token in tokens if not (_WORD.fullmatch(token) and _VOWEL.search(token))]
    if len(others) < 8:
        return False
    junk = [token for token in others if not _NEUTRAL.fullmatch(token)]
    counted = len(tokens) - (len(others) - len(junk)) / 2
    return len(set(junk)) >= 8 and len(junk) >= share * counted and sum(map(str.isalpha, "".join(junk))) >= 5
