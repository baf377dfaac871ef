"""Values that a conversation names and then drops."""

import pytest

from tests.checks.pairs import assert_told_apart, short_id

DECLINED_TIME = """Customer: I'd like a table for Friday evening.
Agent: I can offer 6:00 pm.
Customer: No, that's too early for us.
Agent: How about 8:30 pm?
Customer: Perfect, please book it.
"""
DECLINED_HOTEL = """User: I need a hotel near the station.
Assistant: The Larkspur Inn has a room.
User: No, I stayed there before. Anything else?
Assistant: There is also the Weaver House.
User: Great, book that one.
"""
REPLACED_COUNT = """Customer: A table for 4 people on Saturday, please.
Agent: Certainly. Under what name?
Customer: Okoro. Actually, make it 6 people.
Agent: Done. See you on Saturday.
"""
REPLACED_DATE = """Caller: Please deliver the sofa on 12 May 2025.
Agent: I have noted that.
Caller: Sorry, I'm away that day. Can you change it to 19 May 2025?
Agent: Of course, that is booked.
"""


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        (DECLINED_TIME, "reservation_time", "20:30", "18:00"),
        (DECLINED_HOTEL, "hotel_name", "Weaver House", "Larkspur Inn"),
        (REPLACED_COUNT, "party_size", 6, 4),
        (REPLACED_DATE, "delivery_date", "2025-05-19", "2025-05-12"),
    ],
    ids=short_id,
)
def test_only_the_agreed_value_stays(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)
