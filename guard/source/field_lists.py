"""A prompt's own list of the fields that it asks for, which looks like labels and values but is neither."""

import re
from collections.abc import Iterator

_LONGEST_PROMPT = 32_000
_TYPE = r"(?:str|string|number|int|integer|float|bool|boolean|array|list|object|enum)"
# "- name: …", "2. `name` (string) - …", "name – …", or a name alone after its bullet.
_ENTRY = re.compile(
    r"""[ \t]*+(?:(?P<bullet>[-*•]|\d\d?[.)])\ +)?[*`"']{0,3}
    (?P<name>[^\W\d][\w.\[\]]*+(?:\ [^\W\d]\w*+){0,3})[*`"']{0,3}
    (?:\ ?\([^()\n]{1,60}\))?(?:(?::|\ [-–—])(?P<text>.*)|(?(bullet)\s*|(?!)))""",
    re.VERBOSE,
)
_ASKS = re.compile(r"\b(?:extract|return|output|respond|reply|answer|produce|fill|give|provide|parse)\b")
_FIELD_WORDS = ("fields", "keys", "properties", "attributes", "columns", "schema")
_NAMES_FIELDS = re.compile(rf"\b(?:{'|'.join(_FIELD_WORDS)})\b")
_POINTS_AHEAD = re.compile(r"\b(?:the following|these)(?: (?:information|details|data|values))?:$")
_POINTS_AT_THE_SOURCE = re.compile(r"\bfrom (?:the following|these|this)(?: \w+){0,2}:$")
_ONLY_A_TITLE = re.compile(r"\W*(?:\w+ )?(?:fields|keys|schema)(?: to \w+)?\W*")
_HAS_A_TYPE = re.compile(rf"[:–—-][^\w:–—-]*+{_TYPE}")
_IS_A_TYPE = re.compile(rf"\W*{_TYPE}(?: or null)?(?:$|[,.;]| ?[(|\[-])")


def field_lists(text: str, *, is_system: bool) -> Iterator[tuple[int, int]]:
    """The lines that define a field: those of a list that a request for fields opens, or that give a type."""
    prompt = text[:_LONGEST_PROMPT]
    position, is_open, has_entries = 0, False, False
    names_fields = any(map(prompt.lower().__contains__, _FIELD_WORDS))
    for line in prompt.split("\n"):
        start, position = position, position + len(line) + 1
        if not (is_open or names_fields or ":" in line):
            continue
        if not line.strip():
            is_open = is_open and not has_entries
        elif len(line) < 400 and _opens_a_list(line.strip().lower(), is_system):
            is_open, has_entries = True, False
        elif (is_open or (": " in line and _HAS_A_TYPE.search(line))) and (entry := _ENTRY.fullmatch(line)):
            # After bullets, a line without one belongs to the document that follows.
            is_open = is_open and (bool(entry["bullet"]) or entry["name"][0].islower())
            has_entries = True
            if is_open or _IS_A_TYPE.match(entry["text"] or ""):
                yield start, position - 1
        else:
            is_open = is_open and has_entries and line[0] in " \t"


def _opens_a_list(line: str, is_system: bool) -> bool:
    if is_system and _ONLY_A_TITLE.fullmatch(line):
        return True
    names_fields = any(map(line.__contains__, _FIELD_WORDS)) and _NAMES_FIELDS.search(line)
    if line[0] in "-•" or not (names_fields or (line[-1] == ":" and _POINTS_AHEAD.search(line))):
        return False
    return bool(_ASKS.search(line)) and not _POINTS_AT_THE_SOURCE.search(line)
