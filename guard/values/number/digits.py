"""The readings of a number that is written in digits."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from guard.text import Text
from guard.values.number.numeral import MAX_DIGITS, Numeral

VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
TOKEN = re.compile(rf"[0-9{VULGAR}](?:(?<=[0-9])[0-9]*+(?:[.,][0-9]++|'[0-9]{{3}})*+)?")

_GROUPED = re.compile(
    r"[1-9]\d{0,2}(?:(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3})*|(?:,\d\d)+,\d{3})"
    r"(?:(?!(?P=mark))[.,](?P<decimals>\d+))?"
)
_UNGROUPED = re.compile(r"\d+(?:[.,]\d+)?")
_SPACE_GROUPED = re.compile(r"[1-9]\d{0,2}(?: \d{3}){1,6}(?:[.,]\d{1,6})?(?![.,]?\d)")
_COMMA_SPACE_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:, | ,)\d{3}){1,4}(?:\.\d\d)?(?![.,]?\d)")
_SPLIT_CENTS = re.compile(r"(\s{0,3}[.,]\s{0,3}| ?[€$] ?|\s{1,3}\^?|\^| euros? )(\d\d)(?![.,:/]?\d)")
_CURRENCY_AFTER = re.compile(r"\s{0,2}(?:[€$£]|eur|zl\b|kr\b)(?! ?\d)")
_FRACTION = re.compile(r"(?:(\d{1,4})(?: and | & |[ -]))?(\d{1,2}) ?/ ?([1-9]\d?)(?![.,/]?\d)")
_VULGAR_FRACTION = re.compile(rf"(?:(\d{{1,6}})(?: and |[ -])?)?([{VULGAR}])")
_EXPONENT = re.compile(
    r"e([+-]?\d{1,3})(?![\da-z])| ?[x×*·] ?10(?:(?:\^|\*\*)\(?([+-]?\d{1,3})\)?|(⁻?[⁰¹²³⁴-⁹]{1,3}))"
)
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_POINT_DECIMAL = re.compile(r"\.(?<=\d\.)(?<!\.\d\.)(?<!\.\d\d\.)\d\d(?![.,]?\d)(?!\.| ?(?:uhr|h\b))")
_COMMA_DECIMAL = re.compile(r",(?<=\d,)(?<!,\d,)(?<!,\d\d,)\d\d?(?![.,]?\d)(?!,\S)")
_CSV_HEADER = re.compile(r"^[a-z_][\w ]{0,40}(?:,[a-z_][\w ]{0,40})++\r?$", re.MULTILINE)
_LEADING_GROUP = re.compile(r"(?<![\w.,:/#-])[1-9]\d{0,2} \Z")
_COLUMN_BEFORE = re.compile(r",\d\d[^\d\n]{1,6}\d{1,3} \Z")
_LAST_GROUP = re.compile(r"\d{3},\d\d(?!\d|[^\d\n]{1,6}\d[\d .]{0,9},\d\d)")
_FIXED_SPACES = "\u00a0\u202f\u2009\u2007"
_SPLIT_DOUBT = "the digits are written apart"


@lru_cache(maxsize=4096)
def values_of(token: str) -> tuple[tuple[Decimal, str], ...]:
    """What a run of digits and separators can mean, each with the decimal mark that it takes for granted."""
    if len(token) > 2 * MAX_DIGITS:
        return ()
    readings = []
    if grouped := _GROUPED.fullmatch(token):
        decimals = grouped["decimals"] or ""
        whole = re.sub(r"\D", "", token[: len(token) - len(decimals)])
        readings.append((Decimal(f"{whole}.{decimals}"), "," if grouped["mark"] == "." else "."))
    if _UNGROUPED.fullmatch(token):
        readings.append((Decimal(token.replace(",", ".")), "," if "," in token else "."))
    return tuple(sorted(readings, key=lambda reading: reading[1] == ","))


def _decimal_mark(text: Text) -> str:
    """The mark that the document clearly uses, or ""."""
    points, commas = (len(pattern.findall(text.folded)) for pattern in (_POINT_DECIMAL, _COMMA_DECIMAL))
    if min(points, commas) * 10 >= max(points, commas) or max(points, commas) < 2:
        return ""
    return "." if points > commas else ","


def _has_csv_header(text: Text) -> bool:
    return _CSV_HEADER.search(text.folded) is not None


def read_digits(text: Text, start: int, end: int) -> list[Numeral]:
    """The readings that begin in the token at this span, likeliest first. Some reach past its end."""
    folded = text.folded
    token = folded[start:end]
    if token in VULGAR:
        return [] if folded[max(start - 2, 0) : start].rstrip()[-1:].isdigit() else _fractions(folded, start)
    if _continues_group(text, start, token):
        return []
    own = _own_readings(text, start, end)
    if not own or (not any(map(str.isdigit, folded[end : end + 8])) and not _vulgar_follows(folded, end)):
        return own
    if exponent := _EXPONENT.match(folded, end):
        power = int((exponent[1] or exponent[2] or exponent[3]).translate(_SUPERSCRIPTS))
        return [Numeral(own[0].start, exponent.end(), own[0].value.scaleb(power))]
    if fractions := _fractions(folded, start):
        return fractions + own
    return _with_groups(text, start, own) or _with_cents(folded, own)


def _vulgar_follows(folded: str, end: int) -> bool:
    return not folded[end : end + 6].isascii()


def _continues_group(text: Text, start: int, token: str) -> bool:
    if start < 2 or text.folded[start - 1] != " " or not text.folded[start - 2].isdigit():
        return False
    is_group = len(token) >= 3 and token[:3].isdigit() and not token[3:4].isdigit()
    if is_group and (token[:3] == "000" or text.plain[start - 1] in _FIXED_SPACES):
        return True
    # "1 234,50" is one amount, but beside another it may be a count and a price: "2 150,00 300,00".
    return bool(
        _LAST_GROUP.match(text.folded, start)
        and _LEADING_GROUP.search(text.folded, max(start - 4, 0), start)
        and not _COLUMN_BEFORE.search(text.folded, max(start - 13, 0), start)
    )


def _own_readings(text: Text, start: int, end: int) -> list[Numeral]:
    folded = text.folded
    token = folded[start:end]
    if token.isdigit():
        if len(token) > 2 * MAX_DIGITS:
            return []
        whole = Numeral(start, end, Decimal(token))
        if folded[start - 1 : start] != ".":
            return [whole]
        before = folded[max(start - 2, 0) : start - 1]
        decimals = Numeral(start - 1, end, Decimal(f"0.{token}"))
        if before.isalpha() or before in (".", ")"):  # "No.5" and "Total....5", but also "RM.50".
            return [whole, decimals] if folded.endswith("rm.", 0, start) else [whole]
        return [decimals]
    readings = values_of(token)
    if len(readings) > 1 and (mark := text.index(_decimal_mark)):
        # Prices such as 15.000 are thousands even among decimal points.
        kept = [r for r in readings if r[1] == mark or (token.endswith("00") and r[0] >= 1000)]
        readings = tuple(sorted(kept, key=lambda reading: reading[1] != mark))
    elif len(readings) > 1 and token.endswith(".000"):
        readings = readings[::-1]
    wholes = [Numeral(start, end, value) for value, _ in readings]
    return _with_cells(text, start, end, wholes) if "," in token else wholes


def _with_cells(text: Text, start: int, end: int, wholes: list[Numeral]) -> list[Numeral]:
    """Adds the readings in which commas separate the items of a row or an array."""
    folded = text.folded
    before, after = text.plain[start - 1 : start], text.plain[end : end + 2]
    in_row = before == "," or (after[:1] == "," and after[1:] not in (" ", "-", "", "\n", '"'))
    in_array = before == "[" and after[:1] == "]"
    is_line = before in ("", "\n") and after[:1] in ("", "\n", "\r", ",")
    separated = not wholes or in_row or in_array or (is_line and text.index(_has_csv_header))
    if not separated and not (before in ("(", "{") and after[:1] in (")", "}")):
        return wholes
    cells = []
    for cell in folded[start:end].split(","):
        cells += [Numeral(start, start + len(cell), value) for value, _ in values_of(cell)[:1]]
        start += len(cell) + 1
    if any(
        folded[cell.start] == "0" and cell.end - cell.start == 3 and cell.value % 1 == 0 for cell in cells
    ):
        return wholes or cells  # No cell is written 000 or 050.
    if not separated:
        return wholes + [
            cell._replace(doubt="the comma may be part of one number") for cell in cells if cell.value < 100
        ]
    return cells + [whole._replace(doubt="the comma may separate two values") for whole in wholes]


def _fractions(folded: str, start: int) -> list[Numeral]:
    if found := _VULGAR_FRACTION.match(folded, start):
        top, bottom = unicodedata.normalize("NFKD", found[2]).split("⁄")
    elif (found := _FRACTION.match(folded, start)) and folded[start - 1 : start] != "/":
        top, bottom = found[2], found[3]
        if top[0] == "0" or (found[1] and int(top) >= int(bottom)):
            return []
    else:
        return []
    return [Numeral(start, found.end(), int(found[1] or 0) + Decimal(top) / Decimal(bottom), "fraction")]


def _with_groups(text: Text, start: int, own: list[Numeral]) -> list[Numeral]:
    """Adds the reading in which spaces group thousands, as against "2 150.00" for a count and a price."""
    folded, end = text.folded, own[0].end
    if found := _SPACE_GROUPED.match(folded, start):
        joined = [Numeral(start, found.end(), value) for value, _ in values_of(found[0])]
        if folded.startswith("000", end + 1) or text.plain[end] in _FIXED_SPACES:
            return joined
        return own + joined if "." in found[0] else joined + own
    if found := _COMMA_SPACE_GROUPED.match(folded, start):
        value = Decimal(found[0].replace(" ", "").replace(",", ""))
        if "000" in found[0] or folded[start - 1 : start] in ("$", "£"):
            return [Numeral(start, found.end(), value), *own]
        return [*own, Numeral(start, found.end(), value, doubt=_SPLIT_DOUBT)]
    return []


def _with_cents(folded: str, own: list[Numeral]) -> list[Numeral]:
    """Adds the reading in which markup, a line break or OCR has split off the cents."""
    whole = max(own, key=lambda numeral: numeral.value)
    cents = _SPLIT_CENTS.match(folded, whole.end)
    if not cents or whole.value.as_tuple().exponent != 0:
        return own
    gap = cents[1].strip()
    lead = folded[max(whole.start - 3, 0) : whole.start].rstrip()
    priced = lead.endswith(("$", "€", "£", "rm")) or _CURRENCY_AFTER.match(folded, cents.end()) is not None
    joined = Numeral(whole.start, cents.end(), whole.value + Decimal(cents[2]) / 100)
    if cents[1] == "€" or (priced and gap in (".", ",", "^")):
        return [joined, *own]
    if priced or gap in (".", "euro", "euros") or cents[1] in (" ,", "\n,"):
        return [*own, joined]
    return [*own, joined._replace(doubt=_SPLIT_DOUBT)] if gap else own
