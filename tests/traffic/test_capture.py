"""What a store holds of a request has to open in every later release."""

import pytest

from guard.config.policies import load_policy
from guard.errors import InputError
from guard.traffic.capture import read_capture

VERSION_1 = """{"version":1,
"turns":[{"text":"See the page.","role":"user","message":0,"part":null,"kind":"text","name":null,"call":""}],
"given":["Harbor desk lamp\\nPrice: $49.90"],
"outputs":[
  {"data":{"price":49.9,"sku":"ZX-99817"},"place":{"choice":0,"tool":null,"tool_call_id":null},
   "schema":null,"is_action":false},
  {"data":"It costs $12.","place":{"choice":1,"tool":null,"tool_call_id":null},"question":"See the page."}],
"prompt_tokens":0,"is_unclear":false}"""


def test_version_1_is_checked_again():
    assert read_capture(VERSION_1).check(load_policy("default")).data == [{"price": 49.9, "sku": None}]


def test_an_unclear_request_is_only_flagged_under_any_policy():
    unclear = read_capture(VERSION_1.replace('"is_unclear":false', '"is_unclear":true'))
    assert unclear.check(load_policy("strict")).report.outcome == "flagged"


def test_a_later_version_is_refused():
    with pytest.raises(InputError, match="later version"):
        read_capture('{"version": 2}')
