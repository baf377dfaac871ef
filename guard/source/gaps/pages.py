"""Page numbers that stop early or skip, and pages that came with no text."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from guard.source.gaps.ocr_noise import is_garbled_page
from guard.source.gaps.ranges import first_hole, spelled
from guard.source.gaps.segment import Segment, Sign, is_mention, sign_at
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

_PAGE = any_of("page")
_NUMBER, _TOTAL = r"(?P<number>\d{1,4})", r"(?P<total>\d{1,4})(?!\d|[/.,]\d)"
_FORMS = [
    re.compile(form)
    for form in (
        rf"\b{_PAGE}(?: no\.?)?[ :]{{0,3}}{_NUMBER} ?(?:{any_of('of')}|/) ?{_TOTAL}",
        rf"第? ?{_NUMBER} ?[页頁][ ,/(]{{0,3}}[共全] ?{_TOTAL}",
        rf"(?<![\d/]){_NUMBER} ?/ ?{_TOTAL} ?(?:[页頁]|ページ)",
        rf"^[\W_]{{0,8}}slide {_NUMBER}(?=:| -)",
        rf"^[\W_]{{0,30}}(?:{_PAGE}|第)(?:[ _]number)?[ :=\"]{{0,3}}{_NUMBER} ?页?[\W_]{{0,30}}$",
    )
]
_BARE = re.compile(
    rf"[\n\f] {{0,80}}(?:--? )?{_NUMBER}(?: ?(?:/|of) ?{_TOTAL}(?: --?)?| --?) {{0,9}}(?=[\r\n\f]|$)"
)
_BARE_HINT = re.compile(r"\n *+(?:--? [12] |[12] ?(?:/|of) ?\d{1,4}\s)")
_LONE_NUMBER = re.compile(r"[\n\f][ \t]{0,80}(?P<number>\d{1,3})[ \r]{0,9}(?=[\n\f]|\Z)")
_SHORTEST_PAGE = 60
_MOST_DOCUMENTS = 20
_BEFORE_A_HEADER = re.compile(r'(?:.{0,500}(?:<\w[^<>\n]{0,200}>|```\w*|""")\r?\n)?.{0,9}', re.DOTALL)
_DECLARED = re.compile(r"(?:pages|page.count)\W{1,3}(\d{1,4})(?![\d-])|[(,] ?(\d{1,4}) pages\b")
_CITING = re.compile(rf"\b{any_of('citing')} \(?$")
_ON_PURPOSE = re.compile(any_of("blank_on_purpose"))
_NO_TEXT = re.compile(rf"(?:^|(?<=[\[(<\"])|(?<=[:,;.-] )|(?<=contains )|(?<=has )){any_of('no_text')}")
_ABOUT_TEXT = re.compile(r"text|ocr|pag|scan|seite|illeg|unread|extract|无法|判読")
_PICTURE = re.compile(
    r"!\[[^\]]{0,300}+\]\([^)]{0,300}+\)"
    rf"|[\[(<][^\])>]{{0,30}}{any_of('picture')}[^\])>]{{0,80}}[\])>]"
)


class _Marker(NamedTuple):
    number: int
    total: int  # 0 when not stated.
    segment: Segment
    start: int
    end: int


def page_gaps(segments: list[Segment]) -> Iterator[Sign]:
    documents: dict[int, list[_Marker]] = {}
    for segment in segments:
        markers = _markers(segment)
        for marker in markers:
            documents.setdefault(marker.total, []).append(marker)
        if (markers or "\f" in segment.text) and not segment.passage.is_attachment:
            yield from islice(_unreadable_pages(segment, markers), 1)
        for line in segment.lines("unreadable"):
            if (
                _ABOUT_TEXT.search(line.text)
                and (found := _NO_TEXT.search(line.text))
                and not is_mention(line, found)
            ):
                yield sign_at(
                    "unreadable", "A note says that a page could not be read.", segment, line, found
                )
                break
        if not markers:
            yield from _skipped_lone_numbers(segment)
    for total, markers in islice(documents.items(), _MOST_DOCUMENTS):
        for run in _documents(markers)[:_MOST_DOCUMENTS]:
            if hole := _missing(run, total) if total else _unstated_hole(run):
                near = next((each for each in run if each.number == hole[0] - 1), run[0])
                message = f"Page {spelled(hole)}{f' of {total}' if total else ''} did not arrive."
                yield Sign("missing_part", message, near.segment, near.start, near.end)


def _markers(segment: Segment) -> list[_Marker]:
    markers: dict[int, _Marker] = {}
    for line in segment.lines("page", beside_digit=True):
        for found in (found for form in _FORMS for found in islice(form.finditer(line.text), 3)):
            in_prose = _CITING.search(line.text[: found.start()]) or re.match(
                r",? [a-z]+ [a-z]+ [a-z]", line.text[found.end() :]
            )
            if not is_mention(line, found) and not (in_prose and len(line.text) < 160):
                marker = _marker(segment, found, line.start)
                markers.setdefault(marker.start, marker)
    if not markers and ("\f" in segment.text or _BARE_HINT.search(segment.text, 0, 8000)):
        bare = [_marker(segment, found, 0) for found in _BARE.finditer(segment.text)]
        # Scores are written alike, but do not count upwards with a page of text between them.
        rises = all(a.number < b.number and b.start - a.end > _SHORTEST_PAGE for a, b in pairwise(bare))
        markers = {
            each.start: each
            for each in bare
            if (rises and len(bare) > 1) or "--" in segment.text[each.start : each.end]
        }
    return [each for _, each in sorted(markers.items()) if not each.total or each.number <= each.total]


def _marker(segment: Segment, found: re.Match[str], offset: int) -> _Marker:
    total = int(found.groupdict().get("total") or 0)
    return _Marker(int(found["number"]), total, segment, offset + found.start(), offset + found.end())


def _documents(markers: list[_Marker]) -> list[list[_Marker]]:
    """Markers of one length, split where their segments name different files."""
    named: dict[str | None, list[_Marker]] = {}
    address = None
    for marker in markers:
        if marker.segment.from_tool and marker.segment.address:
            address = re.sub(r"(?:page|p)[/_-]?\d+", "", marker.segment.address)
        named.setdefault(address, []).append(marker)
    return list(named.values())


def _missing(run: list[_Marker], total: int) -> tuple[int, int] | None:
    first, last = run[0], run[-1]
    numbers = {each.number for each in run}
    if len(numbers) == 1 and any(
        each.segment.is_beside_side_list(each.start, each.end) for each in (first, last)
    ):
        return None
    if first.segment is last.segment:
        text = first.segment.text
        if text.strip().count("\f") + 1 >= total > 1:
            return None  # Every sheet is here, though not all are numbered.
        usual = (last.start - first.start) / (len(numbers) - 1) if len(numbers) > 1 else first.start
        if first.number == 2 and len(numbers) > 1 and first.start > 1.3 * usual:
            numbers.add(1)  # A cover has no number.
        if first.start > usual / 2 and last.segment.document_end(last.end) - last.end > max(usual / 2, 300):
            numbers.add(last.number + 1)  # Footers, and a last page without one.
    return first_hole(((number, number) for number in numbers), total)


def _unstated_hole(run: list[_Marker]) -> tuple[int, int] | None:
    return skipped_numbers([each.number for each in run]) or _short_of_declared(run)


def _skipped_lone_numbers(segment: Segment) -> Iterator[Sign]:
    """Numbers alone on their lines are page numbers if they count upwards with a page between them."""
    lone = list(_LONE_NUMBER.finditer(segment.text))
    if len(lone) < 3 or any(b.start() - a.end() < _SHORTEST_PAGE for a, b in pairwise(lone)):
        return
    numbers = [int(each["number"]) for each in lone]
    if len(set(numbers)) == len(numbers) and (hole := skipped_numbers(numbers)):
        near = lone[numbers.index(hole[0] - 1)]
        yield Sign("missing_part", f"Page {spelled(hole)} did not arrive.", segment, *near.span())


def skipped_numbers(numbers: list[int]) -> tuple[int, int] | None:
    """The first jump in numbers that mostly rise by one."""
    steps = [after - before for before, after in pairwise(numbers) if after != before]
    if (
        not steps
        or min(steps) < 0
        or (1 not in steps and numbers[0] > 1)
        or 2 * steps.count(1) < len(steps) - 1
    ):
        return None
    return next(((before + 1, after - 1) for before, after in pairwise(numbers) if after > before + 1), None)


def _short_of_declared(run: list[_Marker]) -> tuple[int, int] | None:
    """The pages between the last marker and the page count that the text's head declares."""
    declared = _DECLARED.search(fold(run[0].segment.text[: min(run[0].start, 500)]))
    highest = max(each.number for each in run)
    total = int(declared[1] or declared[2]) if declared else 0
    return (highest + 1, total) if highest < total else None


def _without_headers(page: str, text: str, markers: list[_Marker], start: int) -> str:
    """Takes out the page's number, and a header that also opens the document."""
    lines = [line.strip() for line in page.splitlines()]
    header = fold(text[:100].lstrip().partition("\n")[0].strip()) if start and markers else ""
    return "".join(line for line in lines if line != header and not (markers and _FORMS[0].fullmatch(line)))


def _unreadable_pages(segment: Segment, markers: list[_Marker]) -> Iterator[Sign]:
    text = segment.text
    feeds = [found.span() for found in re.finditer("\f", text)]
    pages = [(before[1], after[0]) for before, after in pairwise([(0, 0), *feeds])]
    pages += [
        (a.end, b.start) for a, b in pairwise(markers) if b.number == a.number + 1 and b.total == a.total
    ]
    tails = [*(each[1] for each in feeds[-1:]), *(each.end for each in markers[-1:])]
    has_headers = len(markers) > 1 and bool(_BEFORE_A_HEADER.fullmatch(text, 0, markers[0].start))
    last_end = segment.document_end(max(tails))
    for start, end in [*pages, (max(tails), last_end)]:
        page = text[start:end]
        # A question may follow the last page with only an empty line between them.
        if is_garbled_page(page) or (end == len(text) and is_garbled_page(page.strip().partition("\n\n")[0])):
            yield Sign("unreadable", "A page holds OCR noise in place of its text.", segment, start, end)
        elif len(page) < 300 and not _ON_PURPOSE.search(folded := fold(page)):
            rest, pictures = _PICTURE.subn("", folded)
            rest = _without_headers(rest, text, markers, start)
            may_be_empty = (start == 0 and len(feeds) < 2 and bool(text.strip())) or (
                end == last_end and not (has_headers and start == markers[-1].end)
            )
            if not re.search(r"[^\W_]", rest) and (pictures or not may_be_empty):
                yield Sign("unreadable", "A page came with no text.", segment, max(start - 20, 0), end + 1)
