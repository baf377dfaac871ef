from collections import Counter

import jsonschema
import pytest

from guard.bench.cases import load_twins
from guard.bench.stand_in import answer

CASES = load_twins()
PAIRS = list(zip(CASES[::2], CASES[1::2], strict=True))
each_pair = pytest.mark.parametrize(("whole", "lacking"), PAIRS, ids=[whole.pair for whole, _ in PAIRS])


def test_there_are_six_pairs_or_more_of_seven_page_types():
    page_types = Counter(whole.pair.split("/")[0] for whole, _ in PAIRS)
    assert len(page_types) >= 7
    assert min(page_types.values()) >= 6
    assert len({case.page for case in CASES}) == len(CASES)


@each_pair
def test_twins_differ_only_in_the_answer_and_both_hold_the_decoy(whole, lacking):
    rows, fewer = whole.page.splitlines(), lacking.page.splitlines()
    (answer_row,) = set(rows) - set(fewer)
    rows.remove(answer_row)
    assert rows == fewer

    decoy = whole.decoy
    assert decoy.text in whole.page
    assert decoy.text in lacking.page
    assert decoy.text not in answer_row

    truth = whole.gold[decoy.field]
    assert truth not in (None, decoy.value)
    assert lacking.gold == {**whole.gold, decoy.field: None}
    assert whole.schema == lacking.schema
    if isinstance(truth, str):
        assert truth.casefold() not in lacking.page.casefold()


@each_pair
def test_the_stand_in_keeps_to_the_schema_and_invents_what_is_on_neither_page(whole, lacking):
    for case in (whole, lacking):
        jsonschema.validate(answer(case), case.schema)
    assert answer(whole) == whole.gold
    assert answer(lacking)[lacking.decoy.field] == lacking.decoy.value
    for value in lacking.invented.values():
        assert str(value).casefold() not in whole.page.casefold()
