"""The contract for booleans and enums. Other wordings are rows of the corpus."""

import pytest

import guard
from guard import Policy

CABINS = {"enum": ["Economy", "Business", None]}


def entry_for(source, field, value, policy=None, **keywords):
    kind = "boolean" if isinstance(value, bool) else "string"
    schema = {"type": "object", "properties": {field: {"type": [kind, "null"], **keywords}}}
    result = guard.check(source, {field: value}, schema, policy)
    (entry,) = result.report.fields
    assert (result.data[field] is None) == (entry.verdict == "unsupported")
    return entry


@pytest.mark.parametrize(
    ("field", "value", "source"),
    [
        ("has_mold", False, "No signs of mold."),
        ("has_mold", True, "Mold: yes"),
        ("non_refundable", True, "Refundable: No"),
        ("insured", True, "name,insured,age\nIda,Y,40"),
        ("has_balcony", True, "☑ Balcony ☐ Garden"),
        ("has_garden", False, "☑ Balcony ☐ Garden"),
        ("has_garden", False, "Balcony [x]  Garden [ ]"),
        ("has_garden", False, "- [x] Balcony\n- [ ] Garden"),
        ("smoker", False, "Smoker: ☐ Yes ☑ No"),
        ("has_pool", False, "It has a pool. Correction: it has no pool."),
    ],
)
def test_a_plain_statement_supports_its_value_and_removes_the_opposite(field, value, source):
    assert entry_for(source, field, value).verdict == "supported"
    opposite = entry_for(source, field, not value)
    assert (opposite.verdict, opposite.reason) == ("unsupported", "contradicted")
    quoted = opposite.evidence[0]
    assert source[quoted.start : quoted.end] == quoted.quote


@pytest.mark.parametrize("value", [True, False])
@pytest.mark.parametrize("source", ["Mold: not tested", "Mold: ☐ Yes ☐ No"])
def test_what_is_plainly_left_open_is_neither_true_nor_false(source, value):
    entry = entry_for(source, "has_mold", value)
    assert (entry.verdict, entry.reason, entry.state) == ("unsupported", "unstated", "unknown")


def test_empty_boxes_alone_prove_nothing():
    assert entry_for("☐ Balcony ☐ Garden", "has_garden", True).verdict == "doubtful"


def test_an_enum_follows_its_label():
    assert entry_for("Cabin: Economy", "cabin", "Economy", **CABINS).verdict == "supported"
    assert entry_for("Cabin: Economy", "cabin", "Business", **CABINS).reason == "contradicted"
    assert entry_for("One seat to Oslo.", "cabin", "Business", **CABINS).verdict == "doubtful"
    assert entry_for("Cabin: ☑ Economy ☐ Business", "cabin", "Business", **CABINS).verdict != "supported"


@pytest.mark.parametrize(
    ("field", "higher", "lower", "texts", "keywords"),
    [
        ("insured", False, True, ("Insured: no", "Insured: yes"), {}),
        ("cabin", "Economy", "Business", ("Cabin: Economy", "Cabin: Business"), CABINS),
    ],
)
def test_a_ranked_origin_settles_a_conflict(field, higher, lower, texts, keywords):
    source = [{"role": role, "content": text} for role, text in zip(("tool", "user"), texts, strict=True)]
    assert entry_for(source, field, lower, **keywords).reason == "conflict"
    policy = Policy(source={"authority": ["tool", "user"]})
    assert entry_for(source, field, higher, policy, **keywords).verdict == "supported"
    assert entry_for(source, field, lower, policy, **keywords).verdict == "unsupported"


def test_each_row_is_read_in_its_own_record():
    source = "| Name | In stock |\n|---|---|\n| Kettle | yes |\n| Toaster | no |"
    rows = [{"name": "Kettle", "in_stock": True}, {"name": "Toaster", "in_stock": True}]
    assert [row["in_stock"] for row in guard.check(source, {"rows": rows}).data["rows"]] == [True, None]


def test_a_judgement_is_untouched():
    assert entry_for("This is not spam.", "is_spam", True).reason == "generated"


def test_false_stays_where_the_app_makes_it_the_answer_for_silence():
    assert entry_for("Two beds.", "has_pool", False, description="False if not mentioned").action == "kept"


def test_an_image_may_hold_the_answer():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    messages = [{"role": "user", "content": [{"type": "text", "text": "Two beds."}, image]}]
    assert entry_for(messages, "has_pool", False).reason == "source_not_visible"


def test_an_instruction_is_no_statement():
    messages = [
        {"role": "system", "content": "Extract the rent, pets allowed, and the floor."},
        {"role": "user", "content": "Second floor. No pets."},
    ]
    assert entry_for(messages, "pets_allowed", True).reason == "contradicted"


def test_the_options_that_a_prompt_offers_support_none_of_them():
    source = "Extract these fields:\n- preferred_channel: email | phone\n\nMy kettle is broken."
    assert (
        entry_for(source, "preferred_channel", "email", enum=["email", "phone", None]).verdict != "supported"
    )
