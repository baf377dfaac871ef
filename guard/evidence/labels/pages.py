"""The parts of a web page that are not about its subject: its other sections, its site, its other dates."""

import re
from functools import lru_cache
from itertools import islice

from guard import lexicon
from guard.evidence.labels.role import Role
from guard.evidence.labels.terms import same_term, terms_of
from guard.source.layout import Layout, Setting, word_count
from guard.text import Span, fold
from guard.values import temporal

_TITLE_SUFFIX = re.compile(r" [|–—·»-] $")
_COPYRIGHT = re.compile(r"©|\(c\)|copyright", re.IGNORECASE)
_SHORT_LINE_WITH_YEAR = re.compile(
    r"^(?=[^\n]{6,100}$)[^\n]*?(?:20\d\d|\d[./]\d\d?[./]\d\d)[^\n]*", re.MULTILINE
)
_HEAD = 1500  # Characters below the title.


def other_section(setting: Setting, role: Role) -> str:
    """The heading that gives a place to something else, such as "Related products"."""
    for title in (*setting.headings, setting.section, *setting.regions[:4]):
        words = _section_words(title)
        if words and not any(same_term(term, own) for term in terms_of(words) for own in role.said):
            return title
    return ""


@lru_cache(maxsize=8192)
def _section_words(title: str) -> str:
    found = lexicon.pattern("roles", "other_sections").search(fold(title).replace("-", " ").replace("_", " "))
    return found[0] if found and word_count(title) <= (8 if " " in found[0] else 4) else ""


def names_the_site(layout: Layout, setting: Setting) -> bool:
    """Whether the value closes the page's title, as in "Kettles | Some Shop", or holds its copyright."""
    before = layout.text[max(setting.line_start, setting.start - 80) : setting.start]
    is_a_notice = _COPYRIGHT.search(before) and any(map(str.isdigit, before))
    return bool(is_a_notice or (setting.line_start < 3 and _TITLE_SUFFIX.search(before)))


def dateline(layout: Layout) -> Span | None:
    """The first date that stands by itself under the page's title, as its own date does."""
    title = layout.outline.title_at
    if title is None:
        return None
    lines = _SHORT_LINE_WITH_YEAR.finditer(
        layout.source.folded, layout.line_around(title, title)[1], title + _HEAD
    )
    for line in islice(lines, 6):
        for each in temporal.scan(layout.source, *line.span()):
            if each.kind == "date" and len(each.iso) == len("2026-03-04"):
                return each.start, each.end
    return None
