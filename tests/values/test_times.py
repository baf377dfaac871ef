import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.text import Text
from guard.values.match import Hint
from guard.values.temporal import find, scan


def verdict(source, value):
    matches = find(Text(source), value, Hint(("start",)))
    assert matches is not None
    return "sure" if any(match.sure for match in matches) else "unsure" if matches else "none"


SPELLINGS = {
    "14:30": "14:30|2:30 pm|2:30PM|2.30 p.m.|at 14.30|14:30:59|1430 hrs|half past two|two thirty pm"
    "|half past 2 in the afternoon|afternoon 2:30|2:30-4pm|13:00-14:30|230pm",
    "17:00": "5 in the evening|five pm|5pm|17h|5 o'clock|at 5|evening 5|5-7pm|3 to 5 pm|午後5時"
    "|between 5 and 6 pm",
    "12:00": "noon|12 pm|12 noon",
    "00:00": "midnight|12 am|24:00",
    "11:00": "11-1pm|eleven in the morning|11 a.m.|um 11 Uhr am Montag",
}


@pytest.mark.parametrize(
    ("value", "written"), [(value, each) for value, row in SPELLINGS.items() for each in row.split("|")]
)
def test_a_spelling_matches_its_time(value, written):
    assert verdict(f"Doors: {written}.", value) == "sure"
    assert verdict(f"Doors: {written}.", value[:3] + "10") == "none"


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("at 7", "07:00", "sure"),
        ("at 7", "19:00", "sure"),
        ("at 7 am", "19:00", "none"),
        ("07:00", "19:00", "none"),
        ("2:30 pm", "02:30", "none"),
        ("2:30 pm", "14:00", "none"),
        ("14:30", "2:30 PM", "sure"),
        ("14:30", "2:30 AM", "none"),
        ("14:30:10", "14:30:20", "none"),
        ("quarter to five", "17:00", "none"),
        ("halb drei", "15:30", "none"),
        ("a table for 7", "19:00", "none"),
        ("at 7 locations", "19:00", "none"),
        ("at 7 please", "19:00", "sure"),
        ("at 7 works for me", "19:00", "unsure"),
        ("from 9 to 5", "17:00", "unsure"),
        ("from 2 to 5 players", "17:00", "none"),
        ("Total $14.30", "14:30", "none"),
        ("Doors 14.30", "14:30", "unsure"),
        ("10:14:30", "14:30", "none"),
        ("this afternoon", "12:00", "none"),
        ("2026-03-04T14:30:00-05:00", "05:00", "none"),
        ("9:30 am EST", "14:30:00Z", "sure"),
    ],
)
def test_limits_of_times(source, value, expected):
    assert verdict(source, value) == expected


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("March 4, 2026 at 2:30 pm", "2026-03-04T14:30:00Z", "sure"),
        ("March 4, 2026 at 2:30 pm", "2026-03-04 14:30:00+01:00", "sure"),
        ("2026-03-04 14:30", "March 4, 2026 at 2:30 PM", "sure"),
        ("2026-03-04T14:30:00.123+01:00", "2026-03-04T14:30:00.123+01:00", "sure"),
        ("20260304T143000Z", "2026-03-04T14:30:00Z", "sure"),
        ("[04/Mar/2026:14:30:00 +0000]", "2026-03-04T14:30:00Z", "sure"),
        ("1772634600", "2026-03-04T14:30:00Z", "sure"),
        (
            "Date: 4 March 2026\nPlace: the old town hall, second floor, by the lifts\n2:30 pm",
            "2026-03-04T14:30",
            "sure",
        ),
        ("Today is 2026-03-03. Book it tomorrow at 2:30 pm.", "2026-03-04T14:30:00", "sure"),
        ("March 4, 2026", "2026-03-04T00:00:00Z", "sure"),
        ("March 4, 2026", "2026-03-04T23:59:59", "sure"),
        ("March 4, 2026", "2026-03-04T09:00:00", "unsure"),
        ("March 4, 2026 at 2:30 pm", "2026-03-04T09:10:00", "none"),
        ("March 4, 2026 at 2:30 pm", "2026-03-05T14:30:00", "none"),
        ("March 4, 2026, 9:30 am EST", "2026-03-04T14:30:00Z", "sure"),
        ("March 4, 2026, 9:30 pm PST", "2026-03-05T05:30:00Z", "sure"),
        ("2026-03-04T00:30:00+02:00", "2026-03-03T22:30:00Z", "sure"),
        ("Wed, 4 Mar 2026 09:30:00 -0500", "2026-03-04T15:30:00+01:00", "sure"),
        ("March 4, 2026, 9:30 am EST", "2026-03-04T09:30:00Z", "unsure"),
        ("March 4, 2026, 9:30 am EST", "2026-03-04T17:30:00Z", "none"),
        ("2026-03-04 09:00 start\n2026-03-05 14:30 stop", "2026-03-04T14:30:00", "unsure"),
    ],
)
def test_date_times(source, value, expected):
    assert verdict(source, value) == expected


def test_a_date_and_its_time_share_one_span():
    source = "We meet on March 4, 2026 at 2:30 pm sharp."
    [match] = find(Text(source), "2026-03-04T14:30:00", Hint())
    assert source[match.start : match.end] == "March 4, 2026 at 2:30 pm"


PIECES = (
    "0|00|1|4|12|29|31|99|0000|2026|9999|-|/|.|:|,| | |\n|T|Z|+|Feb|March|pm|th|年|月|日|時|十|元|令和"
    "|Today is "
    "|2026-03-04|tomorrow|next |Friday|in |999 years| ago|half |noon|first|end of month| UTC"
)
JUMBLES = st.lists(st.sampled_from(PIECES.split("|")), max_size=12).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(JUMBLES, JUMBLES)
def test_any_jumble_gives_ordered_spans_inside_the_text(source, value):
    text = Text(source)
    for wanted in (value, source, "2026-03-04", "0001-01-01T00:30:00+05:00", "9999-12-31T23:00:00-05:00"):
        edges = [edge for match in find(text, wanted, Hint()) or () for edge in match[:2]]
        assert [0, *edges, len(source)] == sorted([0, *edges, len(source)])
    assert all(0 <= moment.start < moment.end <= len(source) for moment in scan(text, 0, len(source)))
