"""The contract: what a request asks for, and what the app's own instructions count for."""

import pytest

import guard
from guard import Policy

NOTE = "Delivery note\nCustomer: Maren Tolvik\nItem: Cedar bench\nPrice: $165.00\nThe van comes tomorrow."
RECIPE = {"title": "Smoky Lentil Stew", "oven_celsius": 185, "ingredients": ["250 g red lentils", "2 leeks"]}


def chat(system, user):
    return [{"role": "system", "content": system}, {"role": "user", "content": user}]


COOKING = chat("You are a chef. Create a recipe for the user.", "Something warm with lentils, please.")


@pytest.mark.parametrize(
    ("messages", "data"),
    [
        (COOKING, RECIPE),
        (chat("Answer briefly.", "How high is Mont Blanc?"), {"metres": 4806, "range": "Graian Alps"}),
        (
            chat("You are a browser agent. Decide the next action.", "Find me a cheap ferry to Tallinn."),
            {"action": "open", "url": "https://ferries.example/search"},
        ),
    ],
    ids=["recipe", "general knowledge", "agent"],
)
def test_a_call_that_is_no_extraction_keeps_its_data_and_raises_no_flags(messages, data):
    result = guard.check(messages, data)
    assert (result.report.task, result.data) == ("other", data)
    assert {each.action for each in result.report.fields} == {"kept"}


def test_a_wholly_invented_answer_to_a_document_is_still_an_extraction():
    result = guard.check(chat("Extract the order.", NOTE), {"order_id": "ZK-99120", "price": 7431.2})
    assert (result.report.task, result.data) == ("extraction", {"order_id": None, "price": None})


def test_a_policy_settles_the_task_either_way():
    data = {"order_id": "ZK-99120"}
    assert guard.check(COOKING, data).data == data
    assert guard.check(COOKING, data, policy=Policy(task="extraction")).data == {"order_id": None}
    assert guard.check(NOTE, data).data == {"order_id": None}
    assert guard.check(NOTE, data, policy=Policy(task="other")).data == data


def test_instructions_are_neither_labels_nor_rivals():
    prompt = "Extract the order, in this form.\nPrice: 99.00\nCustomer: Jane Doe\nDeposit: 165.00"
    report = guard.check(
        chat(prompt, "Maren Tolvik took the cedar bench for $165.00."), {"price": 165}
    ).report
    assert [(each.verdict, each.candidate) for each in report.fields] == [("supported", None)]


@pytest.mark.parametrize(
    ("prompt", "data"),
    [
        ("Use an empty string for anything that is missing.", {"phone": ""}),
        ("Today is 2026-03-04.", {"delivery_date": "2026-03-05"}),
        ("Generate a new unique id for each record.", {"id": "rec_8f31a2"}),
    ],
    ids=["empty string", "reference date", "new id"],
)
def test_what_the_instructions_ask_for_is_honoured(prompt, data):
    data = {"customer": "Maren Tolvik", **data}
    result = guard.check(chat(f"Extract the order. {prompt}", NOTE), data)
    assert (result.report.task, result.data) == ("extraction", data)
