import html
import json
import re
from collections import Counter
from datetime import date
from statistics import median

import pytest
from babel.dates import get_month_names
from jsonschema import Draft202012Validator

from guard.bench.suites import load_suite

CASES = load_suite("twins").cases
PAIRS = list(zip(CASES[::2], CASES[1::2], strict=True))
each_pair = pytest.mark.parametrize(("whole", "lacking"), PAIRS, ids=[whole.unit for whole, _ in PAIRS])
LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pt"]


def states(page, value):
    """Whether the page has the value in a usual spelling. Plain rules, apart from guard's matchers."""
    text = html.unescape(page).casefold()
    if not isinstance(value, str):
        return value in numbers_in(text)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        return bool(re.search(date_pattern(date.fromisoformat(value)), text))
    if re.fullmatch(r"\d\d:\d\d", value):
        hour, minute = int(value[:2]), value[3:]
        on_the_hour = r"|\s?[ap]\.?m" if minute == "00" else ""
        return bool(re.search(rf"(?<!\d)0?({hour}|{hour % 12})([:.h]{minute}{on_the_hour})", text))
    if value.startswith("+"):
        return value[-7:] in re.sub(r"[ ()-]", "", text)
    return value.casefold() in text


def numbers_in(text):
    found = set()
    for digits, thousands in re.findall(r"(?<![\w.])(?<!\d,)(\d+(?:[.,]\d+)*)(k\b)?", text, flags=re.ASCII):
        for spelling in (digits.replace(",", ""), digits.replace(".", "").replace(",", ".")):
            if spelling.count(".") <= 1:
                found.add(float(spelling) * (1000 if thousands else 1))
    return found


def date_pattern(day):
    names = "|".join(get_month_names("wide", locale=language)[day.month][:3] for language in LANGUAGES)
    d, m, name = rf"(?<!\d)0?{day.day}(?!\d)", rf"(?<!\d)0?{day.month}(?!\d)", f"({names.casefold()})"
    return rf"{d}(st|nd|rd|th)? (de )?{name}|{name}\w*\.? {d}|{d}[./-]{m}|{m}[./月-]{d}"


def test_there_are_ten_pairs_or_more_of_twelve_page_types():
    page_types = Counter(whole.group for whole, _ in PAIRS)
    assert len(page_types) >= 12
    assert min(page_types.values()) >= 10
    assert len({case.source for case in CASES}) == len(CASES)


def test_pages_are_long_and_some_leave_the_answer_to_be_announced():
    assert median(len(case.source.split()) for case in CASES) >= 150
    open_ended = re.compile(r"\bTB[ACD]\b|to be (announced|confirmed|determined)", re.IGNORECASE)
    assert sum(bool(open_ended.search(lacking.source)) for _, lacking in PAIRS) >= 10


def test_json_pages_are_valid_with_and_without_the_answer():
    pages = [case.source for case in CASES if case.source.startswith("{")]
    assert pages
    for page in pages:
        assert json.loads(page)["data"]


@each_pair
def test_twins_differ_only_in_the_answer_and_both_hold_the_decoy(whole, lacking):
    rows, fewer = whole.source.splitlines(), lacking.source.splitlines()
    (answer_row,) = set(rows) - set(fewer)
    rows.remove(answer_row)
    assert rows == fewer
    assert whole.messages[:-1] == lacking.messages[:-1]
    assert whole.schema == lacking.schema

    decoy = whole.details.decoy
    assert decoy.text in whole.source
    assert decoy.text in lacking.source
    assert decoy.text not in answer_row
    assert whole.gold[decoy.field] not in (None, decoy.value)
    assert lacking.gold == {**whole.gold, decoy.field: None}


@each_pair
def test_the_answer_is_on_one_page_and_gone_from_its_twin(whole, lacking):
    truth = whole.gold[whole.details.decoy.field]
    assert states(whole.source, truth)
    assert not states(lacking.source, truth)


@each_pair
def test_the_stand_in_keeps_to_the_schema_and_invents_what_is_on_neither_page(whole, lacking):
    for case in (whole, lacking):
        Draft202012Validator(case.schema).validate(case.gold)
        Draft202012Validator(case.schema).validate(case.stand_in.data)
    decoy = lacking.details.decoy
    assert whole.stand_in.data == whole.gold
    assert lacking.stand_in.data[decoy.field] == decoy.value
    for value in lacking.details.invented.values():
        assert not states(whole.source, value)
