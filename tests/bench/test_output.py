import json
from dataclasses import replace
from html.parser import HTMLParser

from click.testing import CliRunner
from markdown_it import MarkdownIt

from guard.bench.output.page import pieces
from guard.bench.results import Document, Failure, Mark
from guard.bench.suite import Answer
from guard.cli import main
from tests.support.upstream import choice, completion

MARKUP = '</pre><script>alert(1)</script><img src="x"> `a` | [link](x) @name [red]x[/red] {{ 7*7 }} \x1b[2J'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_documents_and_answers_stay_text_on_the_page(small_bench):
    answer = Answer(json.dumps({"name": MARKUP + "\ud800"}))
    marks = [Mark(kind="decoy", text="<script>")]
    small_bench.cases[:] = [
        replace(small_bench.cases[0], id=MARKUP, source=MARKUP, marks=marks, stand_in=answer, twin="lamp-1"),
        small_bench.cases[1],
    ]
    small_bench()
    page = Parsed((small_bench.out / "report.html").read_text())
    assert not {"script", "img", "link", "iframe"} & set(page.tags)
    assert all(name != "src" and (name != "href" or value[0] == "#") for name, value in page.attributes)
    assert page.text.count(MARKUP) == 3
    assert page.tags.count("pre") == 2
    assert {("class", "decoy"), ("class", "evidence")} <= set(page.attributes)
    failures = small_bench.result("stand-in")["arms"]["bare"]["failures"]
    assert MARKUP + "\ud800" in [each["received"] for each in failures]


def test_a_name_and_an_error_stay_text_in_markdown_and_the_terminal(small_bench, guesser):
    small_bench.resize(20)  # One failed call is then few enough for a score.
    guesser.override = lambda number, body: number == 1 and (MARKUP, 400)
    result = small_bench("--base-url", guesser.url, "--model", MARKUP + "\n# heading")
    assert "\x1b" not in result.output
    assert "[red]x[/red]" in result.output
    page = Parsed(MarkdownIt().enable("table").render((small_bench.out / "report.md").read_text()))
    assert not {"script", "img", "a", "h1"} & set(page.tags)
    assert page.tags.count("table") == 3
    assert page.text.count("<script>alert(1)</script>") == 4


def test_a_terminal_without_unicode_still_gets_the_verdict(small_bench):
    result = CliRunner(charset="cp1252").invoke(main, ["bench", "--suite", "twins"], catch_exceptions=False)
    assert "Gate met" in result.output


def test_a_mark_is_not_found_inside_a_number():
    document = Document(source="Was 45, item 1450", marks=[Mark(kind="decoy", text="45")])
    assert list(pieces(document)) == [("Was ", None), ("45", "decoy"), (", item 1450", None)]


def test_a_destroyed_value_is_marked_in_its_page():
    failures = [
        Failure(case="a", kind="destroyed", expected=45),
        Failure(case="a", kind="missed", expected=9),
    ]
    assert list(pieces(Document(source="9 at 45"), failures)) == [("9 at ", None), ("45", "destroyed")]


def test_a_wrong_value_is_marked_as_the_page_spells_it():
    failure = Failure(case="a", kind="wrong", expected=9, received=6435.0)
    assert ("6,435.00", "received") in pieces(Document(source="Rent: $6,435.00"), [failure])


def test_wrong_values_stand_beside_the_other_rates_in_every_output(small_bench, guesser):
    guesser.override = lambda number, body: (
        number < 3 and (completion(choice({"name": "green", "sku": None})),)
    )
    outputs = [small_bench(*guesser.flags).output]
    outputs += [(small_bench.out / "report.md").read_text().partition("<details>")[0]]
    outputs += [(small_bench.out / "report.html").read_text().partition("<main>")[0]]
    assert small_bench.counts("wrong")["bare"] == 3
    assert all("Wrong values" in each and "3/4" in each for each in outputs)


def test_a_built_in_suite_is_never_called_fit_to_ship(small_bench, guesser):
    for flags in ((), guesser.flags):
        assert small_bench(*flags, "--max-destroyed", "50%").exit_code == 0
        page = (small_bench.out / "report.html").read_text()
        assert "fit to ship" not in page
        assert "--cases" in page


def test_only_the_failing_field_is_marked():
    document = Document(source="Was 45", marks=[Mark(kind="decoy", text="45", field="price")])
    for field, mark in (("price", "decoy"), ("sku", None)):
        assert list(pieces(document, [Failure(case="a", field=field, kind="fabricated")]))[-1].mark == mark
