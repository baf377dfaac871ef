"""Text, tables, markup and JSON that are cut off, and "continued" with no continuation."""

import json
import re
from collections.abc import Iterator

from guard.source.gaps.continuations import is_continued
from guard.source.gaps.segment import Segment, Sign, is_mention, sign_at
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

_CONTINUED = re.compile(any_of("continued"))
_DANGLING = re.compile(rf"(?:\s{any_of('dangling')}|[a-z][,-]|[，、])$")
_JSON = re.compile(r"(?:^|[\n>:] ?)(\[\s{0,40}\{\s{0,40}\"|\{\s{0,40}\")")
_XML_ROOT = re.compile(r"\s{0,9}<\?xml[^>]{0,100}>\s{0,9}<([\w:]{1,40})[^>]{0,500}(?<!/)>")
_OPEN_TAG = re.compile(r"</?[a-z]{1,12}(?: [\w-]+=[^<>]{0,200})?$")
_ANNOUNCES = re.compile(r"(?:as follows|the following(?: \w+)?|below):$")
_CUT_WORD = re.compile(r"\s(?:the|an?|of|shall)(?: ?(?:\.\.\.|…))?$")
_SIGN_OFF = re.compile(r"(?:thank|many thanks|with (?:best|kind|warm)|best|kind|yours|looking forward)", re.I)
_FULL_STOP = re.compile(r"\.\s|。")
_NOT_PROSE = re.compile(r"https?:|www\.|[©|@=]|^[-*•]|^[\w ]{1,20}:|^\W?\d\d[:/-]")
_REQUEST = re.compile(r"(?:please|extract|what|wh[oe]|which|how|find|return|give|tell|list|answer|can)", re.I)
_CONTINUED_FROM = re.compile(r"\W{0,4}(?:continued from|fortsetzung von|suite de la page)[\w ]{0,30}")
_LOWER_START = re.compile(
    rf"(?:\.\.\.|…)? ?(?!{any_of('opener')}\b)"
    r"[a-z]{1,20},?(?: [a-z]{1,20},?){2} [^\n:=]{0,200}\.\s"
)
_LAST_HEADING = re.compile(
    rf"#{{1,4}} \w.{{0,60}}|{any_of('annex')} (?:[a-h]|\d)\b(?:[:. -]{{1,3}}[a-z ]{{1,40}})?"
)
_TEASER = re.compile(r"\w ?\[?(?:\.\.\.|…)\]? ?\W?(?:(?:read|see|show) )?more\W{0,3}$", re.IGNORECASE)
_TAIL = 600


def broken_endings(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if "continued" in segment.cues:
            yield from _continued(segment, segments)
        if _starts_mid_sentence(segment, segments):
            yield Sign("truncated", "The text starts in mid-sentence.", segment, 0, 60)
        end = segment.body_end
        if (what := _broken(segment, end)) and not _goes_on(segment, end, segments):
            yield Sign("truncated", f"The {what} breaks off.", segment, max(end - 60, 0), end)


def _starts_mid_sentence(segment: Segment, segments: list[Segment]) -> bool:
    """A lower-case start by a writer who capitalises the other sentences, with no message that it follows."""
    if segment.passage.offset or any(
        each.passage.role == segment.passage.role for each in segments[: segment.index]
    ):
        return False
    head = segment.text[:_TAIL]
    return (
        bool(_LOWER_START.match(head))
        and len(re.findall(r"[.?!]\s+[A-Z]", head)) >= 2
        and not re.search(r"[a-z]{3}[.?!] [a-z]", head)
    )


def _goes_on(segment: Segment, end: int, segments: list[Segment]) -> bool:
    """The same text may go on after an example that was cut out of it, or in a later message."""
    place = (segment.passage.message, segment.passage.part)
    following = segments[segment.index + 1 : segment.index + 2]
    if any((each.passage.message, each.passage.part) == place for each in following):
        return True
    return is_continued(segment, end, segments, resumable=True)


def _broken(segment: Segment, end: int) -> str | None:
    text = segment.text
    if "{" in text and _is_open_json(segment.passage.text[:end]):
        return "JSON"
    tail = text[max(end - _TAIL, 0) : end]
    if "<" in tail and (
        ((root := _XML_ROOT.match(text)) and f"</{root[1]}" not in text)
        or (
            "<body" in text[:2000]
            and "</body" not in text
            and "</html" not in text
            and not tail.endswith(">")
        )
        or ("</" in tail and _OPEN_TAG.search(tail))
    ):
        return "markup"
    if segment.is_system and end >= len(text.rstrip()):
        return None
    *rows, last = tail.rsplit("\n", 4)
    if len(rows) == 4 and _is_short_row(rows[1:], last):
        return "table"
    if len(rows) > 1 and not rows[-1].strip() and _is_bare_heading(last, text):
        return "text"
    return "text" if _stops_mid_sentence(segment, tail, last, rows[-1] if rows else "") else None


def _is_bare_heading(last: str, text: str) -> bool:
    """A heading with nothing under it, after others of its kind that had a body."""
    return bool(_LAST_HEADING.fullmatch(fold(last))) and text.count(
        f"\n{last.split()[0]} "
    ) > 1 + last.startswith("# ")


def _is_open_json(text: str) -> bool:
    if not (opening := _JSON.search(text, 0, 2000)):
        return False
    if (
        text.endswith(("}", "]"))
        and text.count("{") == text.count("}")
        and text.count("[") == text.count("]")
    ):
        return False
    try:
        json.JSONDecoder(strict=False).raw_decode(text, opening.start(1))
    except json.JSONDecodeError as error:
        return error.msg.startswith("Unterminated") or bool(
            re.fullmatch(r"[\w.\\-]{0,6}\s*", text[error.pos :])
        )
    except (ValueError, RecursionError):
        pass
    return False


def _is_short_row(rows: list[str], last: str) -> bool:
    for separator in ",|\t;":
        if separator in last and (width := rows[0].count(separator)) > max(last.count(separator), 1):
            is_table = all(row.count(separator) == width and ", " not in row for row in rows)
            return (
                is_table and not last.endswith(("|", ".")) and not last.lower().startswith(("total", "sum"))
            )
    return False


def _stops_mid_sentence(segment: Segment, tail: str, last: str, previous: str) -> bool:
    if _FULL_STOP.search(tail) and _ANNOUNCES.search(last[-30:]) and segment.passage.role != "user":
        return True
    if _TEASER.search(last[-30:]):
        return True
    if len(last) > 30 and last.endswith(("...", "…")):
        # Speech trails off too, but a tool that cuts a text to length adds the dots itself.
        return (segment.from_tool and len(tail) > 150) or bool(_CUT_WORD.search(last[-14:]))
    if not last or not (last[-1].isalpha() or last[-1] in ",-，、") or not _FULL_STOP.search(tail):
        return False
    is_wrapped = len(previous) > 55 and last[0].islower()
    if not (len(last) > 30 or is_wrapped or "。" in last):
        return False
    if segment.passage.role == "user" and "\n" not in tail and len(tail) < 200:
        return bool(_CUT_WORD.search(last[-14:]))
    if _DANGLING.search(last[-14:]):
        return not _SIGN_OFF.match(last)
    if segment.passage.role == "user" and (len(tail) < _TAIL or _REQUEST.match(last)):
        return False  # People leave off the full stop.
    sentence = re.split(r"[.!?] ", last)[-1]
    words = sentence.split()
    is_prose = (
        last[-1].islower() and sum(map(str.islower, words)) > 0.6 * len(words) and not _NOT_PROSE.search(last)
    )
    if sentence != last or is_wrapped:
        return is_prose and len(words) >= 4 and len(tail) > 150
    return is_prose and len(words) >= 10 and previous.rstrip().endswith(".")


def _continued(segment: Segment, segments: list[Segment]) -> Iterator[Sign]:
    lines = segment.lines("continued")
    for line in (
        lines[:1]
        if segment.index == 0 or segments[segment.index - 1].passage.role != segment.passage.role
        else ()
    ):
        if line.start < 100 and (found := _CONTINUED_FROM.match(line.text)):
            yield sign_at("truncated", "The text continues one that did not arrive.", segment, line, found)
    for line in lines[-1:]:
        if not (found := _CONTINUED.search(line.text)) or is_mention(line, found):
            continue
        end = line.start + found.end()
        after = fold(segment.text[end : max(segment.body_end, end)][:400])
        rest = re.sub(r"(?:page|seite|pagina) \d+(?: \w+ \d+)?|\W", "", after)
        is_heading = not found[0].startswith(("continued on", "continues on")) and "\n" in after
        if len(rest) < (8 if is_heading else 25) and not _has_continuation(segment, segments):
            yield sign_at("truncated", "The text says that it continues, and does not.", segment, line, found)


def _has_continuation(segment: Segment, segments: list[Segment]) -> bool:
    if any({"continued", "page"} & later.cues.keys() for later in segment.continuations(segments)):
        return True
    return is_continued(segment, len(segment.text), segments, resumable=True)
