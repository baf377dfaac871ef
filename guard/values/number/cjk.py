"""Chinese and Japanese numerals, alone or mixed with digits: 二十五, 两千, 1億2000万."""

import re
from decimal import Decimal

from guard.text import Text, non_ascii
from guard.values.number.numeral import Numeral

_DIGITS = {
    character: str(digit)
    for digit, characters in enumerate(
        ["〇零", "一壹壱", "二两兩贰弐", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"]
    )
    for character in characters
}
_TO_DIGITS = str.maketrans({**_DIGITS, "点": ".", "點": ".", ",": None})
_SMALL = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_LARGE = {"万": 10**4, "萬": 10**4, "億": 10**8, "亿": 10**8, "兆": 10**12}
_HAN = "".join([*_DIGITS, *_SMALL, *_LARGE])
_ANY_NUMERAL = re.compile(f"[{_HAN}半]")
_RUN = re.compile(
    rf"(百分之)?([{_HAN}\d](?:[{_HAN}\d]|(?<=\d)[.,](?=\d)|[点點](?=[{''.join(_DIGITS)}](?![十刻]))){{0,40}})([个個]半)?"
    r"|(?<![年間时])半(?=[个個]?(?:年|月|小时|小時|時間|天|日))"
)
_TERM = re.compile(r"(\d+(?:\.\d+)?)?([^\d.]|\Z)")
# Everyday words that merely contain a numeral.
_IDIOMS = re.compile(
    "一[般起些样樣定直切致旦緒番方部応]|十分(?![钟鐘間])|[千万][葉代万一]|零[售件食]|[陆拾伍肆](?![\\d佰仟万元])"
)


def read_cjk(text: Text) -> list[Numeral]:
    """Every number that has a Chinese or Japanese numeral in it, in text order."""
    folded = text.folded
    if folded.isascii() or not _ANY_NUMERAL.search(non_ascii(folded)):
        return []
    numerals = []
    for run in _RUN.finditer(folded):
        if run[2] is None:
            numerals.append(Numeral(*run.span(), Decimal("0.5"), "article"))
        elif not run[0].isascii() and run[2] not in _LARGE and not _IDIOMS.match(folded, run.start()):
            value = _value(run[2]) + (Decimal("0.5") if run[3] else 0)
            is_ordinal = folded[run.start() - 1 : run.start()] == "第"
            numerals.append(Numeral(*run.span(), value, "ordinal" if is_ordinal else "word"))
    return numerals


def _value(written: str) -> Decimal:
    total = section = Decimal(0)
    last = 1
    for digits, multiplier in _TERM.findall(written.translate(_TO_DIGITS)):
        count = Decimal(digits or 0)
        if multiplier in _SMALL:
            last = _SMALL[multiplier]
            section += (count or 1) * last
        elif multiplier in _LARGE:
            last = _LARGE[multiplier]
            total = (total + section + count) * last if total < last else total + (section + count) * last
            section = Decimal(0)
        else:
            # Chinese drops the last multiplier: 两万五 is 25,000, while 两万零五 is 20,005.
            section += count * last / 10 if len(digits) == 1 and last > 10 and written[0] in "两兩" else count
    return total + section
