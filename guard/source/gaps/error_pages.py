"""An error, log-in, captcha or paywall page in place of the document."""

import re
from collections.abc import Iterator

from guard.source.gaps.paywalls import paywall_in
from guard.source.gaps.segment import Segment, Sign
from guard.source.gaps.vocabulary import any_of
from guard.source.tags import ANY_TAG
from guard.text import fold

_LEAD = r"(?:(?:error|title|warning|sorry|oops|please|message|detail)\W{1,4}){0,2}"
_ERROR = re.compile(rf"[\W_]{{0,8}}{_LEAD}(?P<error_page>{any_of('error_page')})")
_SENTENCE = re.compile(r"(?:[^\n.!?|{,。]|[.,](?!\s|\"))+")
_MARKUP = re.compile(rf"<(script|style)\b.{{0,4000}}?</\1>|{ANY_TAG.pattern}", re.DOTALL)
_EXPLAINS = re.compile(r"what (?:it|does|is)|how to|explained|causes")
_LOG_IN_FORM = re.compile(r"\n\W{0,4}password\W{0,4}\n.{0,200}forgot (?:your )?password", re.DOTALL)
_WRITTEN_BY_SOMEONE = re.compile(
    r"^\W{0,3}(?:subject|from|ticket|steps to|reported by|incident|severity|hi|hello|dear)\b", re.M
)
_TOOL_ERROR = re.compile(
    r"^<error>|\"errors?\": ?(?:\{\s*\"|\[\s*[{\"]|\"\w)|^(?:Error|ERROR|[\w.]+(?:Error|Exception)):"
)
_TROUBLE_WORDS = [
    re.compile(rf"\b{any_of(key)}\b") for key in ("failure", "refusal", "bot_check", "browser", "way_out")
]
_FIRST_PERSON_OR_LOG = re.compile(r"\b(?:i|my|ich|je)\b|\d\d:\d\d:\d\d.{0,200}\n.{0,20}\d\d:\d\d|^\$ ", re.M)
_LONGEST_BARE_PAGE = 450
_LONGEST_PAGE, _LONGEST_MARKUP = 1200, 12_000
_MOST_BEFORE = 260  # Characters of a prompt or a menu that may precede the page's own words.


def error_pages(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if (sign := error_page_in(segment)) and not _was_retried(segment, segments):
            yield sign


def _trouble_words(segment: Segment, text: str) -> re.Match[str] | None:
    """Finds words of several kinds of trouble on a very short page, which make it an error page."""
    if len(text) - text.count("\n") > _LONGEST_BARE_PAGE or _FIRST_PERSON_OR_LOG.search(text):
        return None
    found = [each for trouble in _TROUBLE_WORDS if (each := trouble.search(text))]
    is_empty_shell = "<script" in segment.text and len(text.split()) < 25
    # A short message from a person may well be about trouble.
    needed = 1 if is_empty_shell else 3 if segment.passage.role == "user" else 2
    return found[0] if len(found) >= needed and not _EXPLAINS.search(text) else None


def _was_retried(segment: Segment, segments: list[Segment]) -> bool:
    return any(
        len(later.text) > 60 and not error_page_in(later)
        for later in segment.continuations(segments)
        if segment.from_tool
    )


def error_page_in(segment: Segment) -> Sign | None:
    if segment.is_system:
        return None
    if paywall := paywall_in(segment):
        return paywall
    text = segment.text
    if len(text) > (_LONGEST_MARKUP if "error_page" in segment.cues else _LONGEST_BARE_PAGE):
        return None
    if "</" in text:
        text = _MARKUP.sub(lambda tag: "\n" * len(tag[0]), text)
    if len(text) - text.count("\n") > _LONGEST_PAGE or _WRITTEN_BY_SOMEONE.search(text := fold(text)):
        return None
    message = "An error, log-in or captcha page stands in place of the document."
    before = 0
    for sentence in _SENTENCE.finditer(text):
        if before > _MOST_BEFORE:
            break
        before += len(sentence[0])
        if found := _ERROR.match(sentence[0].rstrip()):
            if _EXPLAINS.search(sentence[0]):
                return None
            return Sign(
                "blocked", message, segment, sentence.start() + found.start("error_page"), sentence.end()
            )
    if (trouble := _trouble_words(segment, text)) is not None:
        return Sign("blocked", message, segment, *trouble.span())
    found = _LOG_IN_FORM.search(text) or (
        _TOOL_ERROR.search(segment.text, 0, 50) if segment.from_tool else None
    )
    return Sign("blocked", message, segment, *found.span()) if found else None
