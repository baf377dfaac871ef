"""A line may split in two ways, and belong to a different table by each."""

import guard
from guard.source.tables import Tables

LINES = ["Item      Note", "Rope,2,14.50  3,red", "Buoy,1,9.00  4,white", "Oar       62"]
TEXT = "\n".join(LINES)


def test_an_aligned_table_beside_comma_separated_lines():
    tables = Tables(TEXT)
    last = tables.row(TEXT.index(LINES[3]), LINES[3])
    assert tables.top(last).text == LINES[0]
    assert tables.row(TEXT.index(LINES[2]), LINES[2]).text == LINES[2]
    data = {"oar": 62, "buoy_price": 9}
    assert guard.check(TEXT, data).data == data
