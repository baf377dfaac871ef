import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from guard.bench.user_cases.reading import UserCase
from guard.bench.user_cases.twins import build_twins
from guard.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
FILLER = "The shade is made of linen and the foot is made of oak, which darkens over the years in daylight. "


def twin(source, answer=40, *, others=None, **more):
    case = UserCase("a", 1, source, {"type": "object"}, {"/price": answer, **(others or {})}, **more)
    return next(build_twins([case]))


@pytest.mark.parametrize(
    ("template", "row"),
    [
        ("Lamp\n{}Colour: red\n", ("Previous price: 45\n", "Price: $40.00\n")),
        ("Lamp\n{}Colour: red\n", ("Previous price: 45\n", "Price:\n40,00 €\n")),
        ("# Lamp\n{}- Red\n", ("- Previous price: 45\n", "- Price: 40\n")),
        ("| a | b | c |\n|---|---|---|\n{}", ("| Previous price | 45 |  |\n", "| Price | 40 | net |\n")),
        (FILLER + "{}" + FILLER, ("Previous price: 45. ", "It costs $40 here. ")),
        ("<ul><li>Lamp{}</ul>", ("<li>Previous price: 45</li> ", "<li>Price <b>&#36;40</b></li>")),
        ("<dl>{}</dl><p>Lamp</p>", ("<dt>Previous price</dt><dd>45</dd>", "<dt>Price</dt><dd>40</dd>")),
        (
            "<table>{}</table><p>Lamp</p>",
            ("<tr><td>Previous price</td><td>45</td></tr>", "<tr><th>Price</th><td>40</td></tr>"),
        ),
        ("key;value\n{}name;Lamp\n", ("Previous price;45\n", "price;40\n")),
    ],
)
def test_twins_differ_only_in_the_answers_row(template, row):
    planted, answer = row
    pair = twin(template.format(answer))
    assert pair.with_answer.source == template.format(planted + answer)
    assert pair.without_answer.source == template.format(planted)
    assert (pair.without_answer.expected, pair.without_answer.decoys) == ({"/price": None}, {"/price": 45})


def test_json_stays_json():
    pair = twin('{"name": "Lamp", "offer": {"tax": 0.10, "price": 40}}')
    assert pair.without_answer.source == '{"name": "Lamp", "offer": {"tax": 0.10, "previous_price": 45}}'
    assert json.loads(pair.with_answer.source)["offer"]["price"] == 40


def test_a_table_of_records_keeps_its_shape():
    pair = twin('name,price,colour\n"Lamp, tall",40,red\nShade,7,blue\n')
    assert (
        pair.without_answer.source
        == 'name,price,colour,Previous price\n"Lamp, tall",,red,45\nShade,7,blue,\n'
    )


def test_hidden_copies_go_too():
    pair = twin('<head><meta name="price" content="40.00"></head><body><h1>Lamp</h1><p>$40</p></body>')
    assert pair.without_answer.source == "<head></head><body><h1>Lamp</h1><p>Previous price: 45</p> </body>"


def test_messages_stay_messages():
    pair = twin([{"role": "system", "content": "Extract."}, {"role": "user", "content": "Lamp\nPrice: 40"}])
    assert [each["content"] for each in pair.without_answer.source] == [
        "Extract.",
        "Lamp\nPrevious price: 45\n",
    ]


@pytest.mark.parametrize("known", [{"decoys": {"/price": 55}}, {"output": {"price": 55}}])
def test_a_decoy_of_the_source_is_kept(known):
    pair = twin("Was $55\nNow $40\n", **known)
    assert (pair.without_answer.source, pair.without_answer.decoys) == ("Was $55\n", {"/price": 55})


def test_a_value_that_went_with_the_row_is_not_scored():
    pair = twin("Lamp\nRed, $40\n", others={"/colour": "red", "/name": "Lamp", "/sold": True, "/sku": None})
    assert pair.without_answer.expected == {"/name": "Lamp", "/sku": None, "/price": None}


@pytest.mark.parametrize(
    ("answer", "row", "remains"),
    [
        (40, "40", "Only forty dollars"),
        (40, "40", "Nur vierzig Euro"),
        (40, "40", "cents=4000"),
        (1200, "1200 g", "1.2 kg"),
        (90, "90", "PT1H30M"),
        (19.99, "19.99", "19<sup>99</sup>"),
        (0, "0", "Free delivery"),
        ("2025-03-04", "4 March 2025", "on the fourth of March"),
        ("2025-03-04", "4 March 2025", "le 4 mars"),
        ("2025-03-04", "4 March 2025", "/posts/20250304/"),
        ("2025-03-04", "4 March 2025", "ts=1741089600"),
        ("2025-03-04", "4 March 2025", "posted yesterday"),
        ("Inès Varga", "Inès Varga", "Ms Varga said"),
        ("Inès Varga", "Inès Varga", "/by/in%C3%A8s"),
        ("HP-2817", "HP-2817", "img/xhp2817.png"),
        ("EUR", "EUR", "5 €"),
        ("Germany", "Germany", "Made in Deutschland"),
        ("+44 20 7946 0958", "+44 20 7946 0958", "(020) 7946-0958"),
        ("15:45", "15:45", "at 3.45 pm"),
    ],
)
def test_no_twin_is_made_while_a_trace_is_left(answer, row, remains):
    decoys = {"/price": "Lamp"}
    assert twin(f"Lamp\nValue: {row}\n", answer, decoys=decoys).without_answer.source == "Lamp\n"
    assert "may still be there" in twin(f"Lamp\nValue: {row}\n{remains}\n", answer, decoys=decoys).cause


@pytest.mark.parametrize(
    ("source", "answer", "others", "cause"),
    [
        ("Net 33\nTax 7\nSum 40\n", 40, {"/net": 33, "/tax": 7}, "worked out"),
        ("Tea 3.15\nTea 3.15\nSum 6.30\n", 6.3, {}, "worked out from 3.15 and 3.15"),
        ("Lamp\nIn stock\n", True, {}, "may imply"),
        ("Lamp\nforty\n", 40, {}, "no row"),
        ("Lamp\n" + "40\n" * 4, 40, {}, "4 rows"),
        ("| 40 | a |\n|---|---|\n| b | c |\n", 40, {}, "header"),
        ("Price 40", 40, {}, "nothing is left"),
        ("Lamp\nBy Varga\n", "Varga", {}, "no decoy"),
    ],
)
def test_a_skip_says_why(source, answer, others, cause):
    assert cause in twin(source, answer, others=others).cause


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["bench", *arguments], catch_exceptions=False)


def test_twins_are_read_back_and_shown_side_by_side(run):
    assert "Pairs: 2," in run("twins", "cases.csv", "--field", "price").output
    assert run("--cases", "cases.twins.jsonl", "--policy", "shadow").exit_code == 1
    page = Path("guard-bench/report.html").read_text()
    assert "Its twin" in page
    assert '<mark class="evidence">119.50</mark>' in page
    assert '<mark class="decoy">133.84</mark>' in page


def test_an_input_is_never_replaced(run):
    before = Path("cases.jsonl").read_bytes()
    Path("link.jsonl").hardlink_to("cases.jsonl")
    for out in ("cases.jsonl", "link.jsonl"):
        assert "one of the input files" in run("twins", "cases.jsonl", "--out", out, "--force").output
    assert Path("cases.jsonl").read_bytes() == before


def test_earlier_twins_are_replaced_only_by_force(run):
    assert [run("twins", "cases.yaml", *flags).exit_code for flags in ([], [], ["--force"])] == [0, 2, 0]
