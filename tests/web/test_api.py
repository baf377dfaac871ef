import csv
import io
import json

import pytest

from guard.web import playground
from tests.web.seeded import DECOY, INVENTED, PAGE, TRUE


def check(site, output=DECOY, **form):
    text = output if isinstance(output, str) else json.dumps(output)
    return site.post("playground/check", **{"document": PAGE, "output": text, **form})


def objections(view):
    objected = [each for each in view["fields"] if each["verdict"] not in ("supported", "abstained")]
    return {each["name"]: each["reason"] for each in objected}


def marked(view, kind):
    segments = [each for text in view["source"] for each in text["segments"]]
    return [each["text"] for each in segments if kind in [mark["kind"] for mark in each.get("marks", [])]]


def test_each_example_shows_what_its_title_says(site):
    examples = site.get("playground/choices").json["examples"]
    views = {each["title"]: site.post("playground/check", **each).json for each in examples}
    assert {title: objections(view) for title, view in views.items()} == {
        "A decoy": {"/price": "decoy", "/rating": "decoy"},
        "An invented value": {"/due_date": "not_in_source", "/email": "not_in_source"},
        "A gap": {"/deposit": "not_in_source"},
        "A missed value": {"/confirmation_code": "stated"},
    }
    assert [text.strip("[]") for text in marked(views["A gap"], "gap")] == ["214 lines truncated"]


@pytest.mark.parametrize("document", [PAGE, PAGE.replace("\n", "\r\n"), f"\ud83d {PAGE}"])
def test_segments_make_up_the_document(site, document):
    view = check(site, {**DECOY, "brand": "Tarn"}, document=document).json
    assert "".join(each["text"] for each in view["source"][0]["segments"]) == document
    assert marked(view, "decoy") == ["$329.00"]


@pytest.mark.parametrize("form", ["\ufeff{}", "```json\n{}\n```", "Here it is:\r\n```\r\n{}\r\n```\r\n"])
def test_an_output_as_it_is_copied(site, form):
    assert objections(check(site, form.format(json.dumps(DECOY))).json) == {"/price": "decoy"}


def test_a_conversation_is_highlighted_message_by_message(site):
    messages = [{"role": "system", "content": "Extract the tent."}, {"role": "user", "content": PAGE}]
    view = check(site, document=json.dumps(messages)).json
    assert [text["title"] for text in view["source"]] == ["system · message 0", "user · message 1"]
    assert marked(view, "decoy") == ["$329.00"]


def test_a_long_document_is_checked_in_a_worker_and_shown_around_its_highlights(site, monkeypatch):
    monkeypatch.setattr(playground, "collect_evidence", None)  # Only in this process.
    view = check(site, document=PAGE + "\nThe fly sheet dries in the sun.\n" * 3000).json
    assert marked(view, "decoy") == ["$329.00"]
    assert view["source"][0]["segments"][-2]["omitted"] > 90_000


def test_policy_choice_and_lines(site):
    assert check(site).json["outcome"] == "changed"
    assert check(site, policy="route /shop/v1").json["outcome"] == "flagged"
    assert check(site, lines="fields:\n  /price: {labels: [was]}").json["outcome"] == "clean"
    prose = check(site, "The tent weighs 2.6 kg.", lines="free_text: flag").json
    assert objections(prose) == {"(prose)": "not_in_source"}


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"policy": "policies/invoices.yaml"}, "Choose one of these policies"),
        ({"lines": "extends: policies/invoices.yaml"}, "line 1: extends"),
        ({"lines": "checker: local"}, "cannot set a checker"),
        ({"lines": "checker: {model: openai/m, api_base: 'http://127.0.0.1:1'}"}, "cannot set a checker"),
        ({"lines": "unsupported: ${PATH}"}, "'${path}' is not allowed"),
        ({"lines": "\nunsuported: flag"}, "Policy lines, line 2: unsuported: unknown key. Did you mean"),
        ({"lines": "#" * 10_001}, "at most 10000"),
        ({"output": '{"a": 1,}'}, "Output: Not valid JSON at line 1"),
        ({"schema": "[1]"}, "Schema: a JSON Schema must be an object"),
        ({"document": " "}, "Document: it is empty"),
        ({"document": "x" * (2 << 20)}, "2 MiB at most"),
        ({"output": [1] * 2001}, "over 2000. That is too much for the playground"),
    ],
)
def test_what_the_playground_refuses(site, form, words):
    reply = check(site, **form)
    assert reply.status in (400, 413)
    assert words in reply.json["message"]


def test_objections_are_never_among_the_fields_left_out(site):
    view = check(site, {"weights_grams": [1800] * 400 + [2450]}).json
    assert view["fields"][0]["name"] == "/weights_grams/400"
    assert view["fields_left_out"] == 101


def test_filters_and_paging(site):
    old = site.add(DECOY, age=3 * 86_400)
    shadowed = site.add(INVENTED, route="shop")
    clean = [site.add(TRUE) for _ in range(26)]

    def ids(**query):
        return [each["id"] for each in site.get("traffic/requests", **query).json["requests"]]

    assert ids(route="/shop/v1") == ids(kind="unsupported") == ids(field="/weight_grams") == [shadowed]
    assert ids(route="/v1", outcome="changed") == []
    assert ids(route="/v1", outcome="changed", period="week") == [old]
    assert ids(before=site.get("traffic/requests").json["before"]) == [clean[0], shadowed]
    assert "period" in site.get("traffic/requests", period="year").json["message"]


def test_the_csv_holds_no_formula(site):
    values = ["=SUM(A1:A9)", "+cmd|x", "-2+3+q", "@SUM(7)", " =9*9", '\t=8*8,"\n']
    site.add({"name": TRUE["name"], "codes": values})
    site.add(TRUE)
    rows = list(csv.DictReader(io.StringIO(site.get("traffic/findings.csv").body.decode("utf-8-sig"))))
    assert [row["value"] for row in rows] == [f"'{value}" for value in values]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row.values())


@pytest.mark.parametrize(
    ("entry", "typed", "stored"),
    [
        (0, "Tarn 3", '"Tarn 3"'),
        (0, "42", '"42"'),
        (0, '"Tarn 3"', '"Tarn 3"'),
        (0, "null", "null"),
        (1, " 274.5 ", "274.5"),
        (1, "9" * 30, "9" * 30),
        (1, "", None),
    ],
)
def test_a_correct_value_takes_the_type_of_the_field(site, entry, typed, stored):
    reply = site.post("review/mark", id=site.add(DECOY), entry=entry, is_right=False, correct=typed)
    assert reply.json["review"] == {"is_right": False, "correct": stored}


def test_marks_that_are_refused(site):
    mark = {"id": site.add(DECOY), "entry": 1, "is_right": True}
    assert "as JSON" in site.post("review/mark", **mark, correct="$274.50").json["message"]
    assert "no such verdict" in site.post("review/mark", **{**mark, "entry": 3}).json["message"]
    assert site.post("review/mark", **{**mark, "id": "gone"}).status == 404
    assert site.get("review/scores").json["sample"]["values"] == 0


def test_the_sample_of_passed_values_has_one_of_each_request(site):
    ids = [site.add(DECOY) for _ in range(6)]
    places = site.get("review/queue", queue="passed").json["places"]
    assert [place["id"] for place in places] == ids[::-1]
    assert {place["entry"] for place in places} <= {0, 2}
    site.post("review/mark", **places[0], is_right=False)
    assert site.get("review/queue", queue="passed").json["places"] == places[1:]
    assert site.get("review/queue", queue="wrong").json["places"] == places[:1]
    rates = site.get("review/scores").json
    assert (rates["supported"]["count"], rates["sample"]["values"]) == (1, 0)


def test_advice_on_a_long_source(site):
    long = site.add(DECOY, PAGE + "\nThe fly sheet dries in the sun.\n" * 1200)
    advice = site.get("review/advice", id=long, entry=1).json["advice"]
    assert "labels: [was]" in advice["lines"] and advice["is_verified"]
