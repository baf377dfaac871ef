"""An error, log-in, captcha or paywall page in place of the document."""

import re
from collections.abc import Iterator

from guard.source.gaps.piece import Piece, Sign, is_talk, sign_at
from guard.source.gaps.words import any_of, fold

_LEAD = r"(?:(?:error|title|warning|sorry|oops|please|message|detail)\W{1,4}){0,2}"
_WALL = re.compile(rf"[\W_]{{0,8}}{_LEAD}(?P<wall>{any_of('wall')})")
_SENTENCE = re.compile(r"(?:[^\n.!?|{,。]|[.,](?!\s|\"))+")
_MARKUP = re.compile(r"<(script|style)\b.{0,4000}?</\1>|<[^<>]{1,300}>", re.DOTALL)
_EXPLAINS = re.compile(r"what (?:it|does|is)|how to|explained|causes")
_PAYWALL = re.compile(any_of("paywall"))
_LOG_IN_FORM = re.compile(r"\n\W{0,4}password\W{0,4}\n.{0,200}forgot (?:your )?password", re.DOTALL)
_WRITTEN_BY_SOMEONE = re.compile(
    r"^\W{0,3}(?:subject|from|ticket|steps to|reported by|incident|severity|hi|hello|dear)\b", re.M
)
_TOOL_ERROR = re.compile(
    r"^<error>|\"errors?\": ?(?:\{\s*\"|\[\s*[{\"]|\"\w)|^(?:Error|ERROR|[\w.]+(?:Error|Exception)):"
)
_LONGEST_WALL, _LONGEST_MARKUP = 1200, 12_000
_MOST_BEFORE = 260  # Characters of a prompt or a menu that may precede a wall's own words.
_MOST_AFTER = 700  # Characters of footer that may follow a paywall's.


def walls(pieces: list[Piece]) -> Iterator[Sign]:
    for piece in pieces:
        if (sign := wall_in(piece)) and not _was_retried(piece, pieces):
            yield sign


def _was_retried(piece: Piece, pieces: list[Piece]) -> bool:
    return any(
        len(later.text) > 60 and not wall_in(later) for later in piece.sequels(pieces) if piece.from_tool
    )


def wall_in(piece: Piece) -> Sign | None:
    if piece.is_system:
        return None
    for line in piece.lines("paywall", since=len(piece.text) - _MOST_AFTER):
        if (found := _PAYWALL.search(line.text)) and not is_talk(line, found):
            return sign_at(
                "blocked", "A paywall stands in place of the rest of the text.", piece, line, found
            )
    text = piece.text
    if "wall" not in piece.cues or len(text) > _LONGEST_MARKUP:
        return None
    if "</" in text:
        text = _MARKUP.sub(lambda tag: "\n" * len(tag[0]), text)
    if len(text) - text.count("\n") > _LONGEST_WALL or _WRITTEN_BY_SOMEONE.search(text := fold(text)):
        return None
    message = "An error, log-in or captcha page stands in place of the document."
    before = 0
    for sentence in _SENTENCE.finditer(text):
        if before > _MOST_BEFORE:
            break
        before += len(sentence[0])
        if found := _WALL.match(sentence[0].rstrip()):
            if _EXPLAINS.search(sentence[0]):
                return None
            return Sign("blocked", message, piece, sentence.start() + found.start("wall"), sentence.end())
    found = _LOG_IN_FORM.search(text) or (_TOOL_ERROR.search(piece.text, 0, 50) if piece.from_tool else None)
    return Sign("blocked", message, piece, *found.span()) if found else None
