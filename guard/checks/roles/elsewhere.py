"""Places whose values belong to something else: related items, comments, the site, a declined offer."""

import re
from functools import cache, lru_cache

from guard import lexicon
from guard.checks.roles.role import Role
from guard.checks.roles.terms import same_term, terms_of
from guard.source.layout import Layout, Setting, word_count
from guard.source.outline import lines_above
from guard.text import fold

_LINES_BACK = 12
_SECTION_LINES = 60
_PAGE_TITLE = re.compile(r"^# ", re.MULTILINE)
_CLOSED_LIST = re.compile(r"(?:(?:[-*•]|\d\d?\.) [^\n]+\n){2,}+\n++(?![-*•] |\d\d?\. | )")
_FOOTER = 400  # Characters.
_TITLE_SUFFIX = re.compile(r" [|–—·»-] $")
_COPYRIGHT = re.compile(r"©|\(c\)|copyright|all rights reserved", re.IGNORECASE)
_REFUSAL = re.compile(
    r"\W*(?:no\b|nope|nah\b|not that|can'?t|cannot|too \w|that(?:'s| is) (?:too|not|more|my old|wrong)"
    r"|i'?d rather|actually|sorry\b.{0,40}(?:\bno|n't|full|booked|taken|only)|any ?(?:thing|other)"
    r"|something else|nein|non\b)"
    r"|.{0,60}\b(?:instead|another|other options?|anything else|what else|(?:wo|does)n'?t work|make it)\b"
)
_CORRECTION = re.compile(
    r"\b(?:actually|instead|make (?:it|that)|change (?:it|that|the|to)|changed my mind|scratch that|i meant"
    r"|correction|on second thought|rather|switch)\b|^\W*no\b"
)


@cache
def _titles() -> re.Pattern[str]:
    titles = lexicon.entries(lexicon.table("roles")["elsewhere"]["headings"])
    return re.compile(r"(?<![a-z])(?:" + "|".join(map(re.escape, titles)) + r")(?![a-z])")


@lru_cache(maxsize=8192)
def _telling_words(title: str) -> str:
    """The words that make a title one of those sections'."""
    found = _titles().search(fold(title).replace("-", " ").replace("_", " "))
    if found is None or word_count(title) > (8 if " " in found[0] else 5) or "|" in title:
        return ""
    return found[0]


def _opens_other_section(title: str, role: Role) -> bool:
    words = _telling_words(title)
    if not words or any(word.startswith(words[:6]) for term in role.said for word in term.words):
        return False
    whole = [term for term in terms_of(words) if len(term.words) == len(words.split())]
    return not any(same_term(term, own) for term in whole for own in role.core)


def foreign_heading(layout: Layout, setting: Setting, role: Role) -> str:
    """The heading, key or element name that gives this place to something else."""
    # A bare figure beside such words counts what they name: "Cited by 42".
    is_count = layout.text[setting.start : setting.end].replace(",", "").isdigit()
    label = "" if is_count and not setting.is_above else setting.label
    titles = (label, *setting.headings, setting.section, *setting.parents, *setting.regions[:4])
    foreign = (title for title in titles if title and _opens_other_section(title, role))
    return next((title for title in foreign if not _has_ended(layout, setting, title)), "")


def _has_ended(layout: Layout, setting: Setting, title: str) -> bool:
    """Whether the section closes above this place: at the page's title, or with its list of links."""
    between = [layout.text[setting.line_start : setting.end]]
    for _, line in lines_above(layout.text, setting.line_start, _SECTION_LINES):
        if line.strip("#*: ") == title.strip("#*: "):
            body = "\n".join(reversed(between)).lstrip("\n")
            return bool(_PAGE_TITLE.search(body) or _CLOSED_LIST.match(body))
        between.append(line)
    return False


def foreign_line(layout: Layout, setting: Setting, role: Role) -> str:
    """In text without headings, a short line above that reads like such a heading, or like a menu entry."""
    lines = (line.strip() for _, line in lines_above(layout.text, setting.line_start, _LINES_BACK))
    before = layout.text[setting.line_start : setting.start].partition(":")[0]
    short = (line for line in (before, *lines) if 0 < len(line) < 50 and line[0] not in "*-[0123456789")
    foreign = (line for line in short if _opens_other_section(line, role))
    return next((line for line in foreign if not _has_ended(layout, setting, line)), "")


def names_the_site(layout: Layout, setting: Setting) -> bool:
    """Whether the value closes the page's title, as in "Kettles | Some Shop", or holds its copyright."""
    before = layout.text[max(setting.line_start, setting.start - 80) : setting.start]
    ends_title = setting.line_start < 3 and _TITLE_SUFFIX.search(before)
    return bool(ends_title or (_COPYRIGHT.search(before) and not _is_credit(layout, setting)))


def _is_credit(layout: Layout, setting: Setting) -> bool:
    """A bare "© Name" credits a picture, which the writer may have taken. A site's notice says more."""
    line_start, line_end = layout.line_around(setting.start, setting.end)
    rest = layout.text[line_start : setting.start] + layout.text[setting.end : line_end]
    return rest.strip() == "©" and len(layout.text) - line_end > _FOOTER


def is_declined(layout: Layout, setting: Setting) -> bool:
    """Whether the other speaker's next turn says no."""
    turns = layout.turns_after(setting, 1)
    return bool(turns) and turns[0][0] != setting.speaker and bool(_REFUSAL.match(fold(turns[0][2])))


def corrections(layout: Layout, setting: Setting) -> list[tuple[int, int]]:
    """The later turns that put something in place of what was said."""
    turns = layout.turns_after(setting, 12)
    return [(start, start + len(said)) for _, start, said in turns if _CORRECTION.search(fold(said))]
