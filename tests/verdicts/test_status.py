from enum import Enum

import pytest
from pydantic import BaseModel, ValidationError

import guard
from guard import Policy
from tests.support.statement import CUT, WHOLE

WORDS = ["found", "absent", "cannot_verify"]
RULE = {"/status": {"of": "iban"}}
INVENTED = "DE89370400440532013000"


def schema(key="iban", kind=("string", "null"), **status):
    properties = {key: {"type": list(kind)}, "status": status or {"enum": WORDS}}
    return {"type": "object", "properties": properties, "required": ["status"]}


def check(source, data, shape=None, **policy):
    result = guard.check(source, data, shape or schema(), Policy(**{"status_fields": RULE, **policy}))
    return result.data, result.report.fields[-1]


@pytest.mark.parametrize(("source", "state"), [(WHOLE, "absent"), (CUT, "unknown")])
def test_a_gap_turns_absent_into_unknown(source, state):
    result = guard.check(source, {"holder": "Marlow Joinery", "iban": INVENTED, "phone": None})
    assert result.data == {"holder": "Marlow Joinery", "iban": None, "phone": None}
    assert [each.state for each in result.report.fields] == ["known", state, state]
    assert result.report.source.complete == (source == WHOLE)
    assert [each.code for each in result.report.warnings] == ["source_incomplete"] * (source == CUT)


@pytest.mark.parametrize(
    ("source", "action", "outcome"),
    [(WHOLE, "reject", "clean"), (CUT, "flag", "flagged"), (CUT, "reject", "rejected")],
)
def test_the_outcome_of_a_partial_source(source, action, outcome):
    policy = Policy(partial_source=action)
    assert guard.check(source, {"holder": "Marlow Joinery"}, None, policy).report.outcome == outcome


@pytest.mark.parametrize(
    ("source", "value", "said", "right", "action"),
    [
        (CUT, None, "absent", "cannot_verify", "corrected"),
        (CUT, None, "cannot_verify", "cannot_verify", "kept"),
        (CUT, INVENTED, "found", "cannot_verify", "corrected"),
        (WHOLE, INVENTED, "found", "absent", "corrected"),
        (WHOLE, None, "found", "absent", "corrected"),
        (WHOLE, None, "absent", "absent", "kept"),
        (WHOLE, None, "cannot_verify", "absent", "corrected"),
        (WHOLE + "\nWe will send our new IBAN by post.", None, "cannot_verify", "cannot_verify", "flagged"),
        (f"IBAN: {INVENTED}\n{CUT}", INVENTED, "found", "found", "kept"),
        (f"IBAN: {INVENTED}\n{WHOLE}", INVENTED, "absent", "absent", "flagged"),
    ],
)
def test_a_status_follows_its_field(source, value, said, right, action):
    data, entry = check(source, {"iban": value, "status": said})
    assert (data["status"], entry.action, entry.original) == (right, action, said)


@pytest.mark.parametrize(
    ("shape", "policy"),
    [
        (schema(), {"extends": "shadow"}),
        (schema(enum=WORDS[:2]), {}),
        (schema(type="string", pattern="^(found|absent)$"), {}),
    ],
)
def test_a_correction_that_is_not_allowed_is_flagged(shape, policy):
    data, entry = check(CUT, {"iban": None, "status": "absent"}, shape, **policy)
    assert (data["status"], entry.action, entry.replacement) == ("absent", "flagged", "cannot_verify")


def test_a_value_that_has_to_stay_keeps_its_status():
    shape = {**schema(kind=["string"]), "required": ["iban"]}
    data, entry = check(WHOLE, {"iban": INVENTED, "status": "found"}, shape)
    assert (data["status"], entry.action) == ("found", "flagged")


def test_a_key_that_was_left_out_is_no_value_but_a_misspelt_one_changes_nothing():
    assert check(CUT, {"status": "absent"})[0] == {"status": "cannot_verify"}
    data, entry = check(WHOLE, {"status": "found"}, status_fields={"/status": {"of": "ibna"}})
    assert (data, entry.reason) == ({"status": "found"}, "status_without_field")


@pytest.mark.parametrize("of", ["amount", "/rows/*/amount"])
def test_rows_in_the_apps_own_words(of):
    class Seen(Enum):
        YES = "YES"
        NO = "NO"
        UNSURE = "NOT_SURE"

    class Row(BaseModel):
        amount: float | None
        seen: Seen

    class Rows(BaseModel):
        rows: list[Row]

    rule = {"of": of, "found": "yes", "absent": "no", "cannot_verify": "not sure"}
    data = Rows(rows=[Row(amount=amount, seen=Seen.YES) for amount in (315.25, 777.77)])
    result = guard.check(CUT, data, policy=Policy(status_fields={"/rows/*/seen": rule}))
    assert result.data.rows == [data.rows[0], Row(amount=None, seen=Seen.UNSURE)]


def test_two_statuses_cannot_share_a_word():
    with pytest.raises(ValidationError, match="three different words"):
        Policy(status_fields={"/status": {"of": "iban", "absent": "Found"}})
