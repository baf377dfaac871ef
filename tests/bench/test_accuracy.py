"""Labelled answers, and the scripts in benchmarks/ that measure guard on them."""

import json
import runpy
from pathlib import Path

import pytest

from guard.bench.accuracy import auroc, judge
from guard.bench.labelled import whole_answers

SCRIPTS = Path(__file__).parents[2] / "benchmarks"
PAGE = "Product name: Lamp 3\nSKU: LM-20561\nIt goes well with our ZX-90417.\n"
SCHEMA = {"type": "object", "properties": {key: {"type": ["string", "null"]} for key in ("name", "sku")}}
REQUEST = {
    "id": "lamp",
    "set": "lamps",
    "source": PAGE,
    "schema": SCHEMA,
    "output": {"name": "Lamp 3", "sku": "LM-20561"},
    "skip": ["/name"],
    "faults": [{"path": "/sku", "value": "QT-77310", "kind": "invented"}],
}


def fates(request, policy=None):
    judged = [each for answer in whole_answers(request) for each in judge(answer, policy)]
    return [(each.path, each.label.kind, each.fate) for each in judged]


@pytest.mark.parametrize(("policy", "fate"), [("default", "removed"), ("shadow", "flagged")])
def test_each_labelled_value_is_judged_once(policy, fate):
    assert fates(REQUEST, policy) == [("/sku", "true", "kept"), ("/sku", "invented", fate)]


def test_a_fault_may_cut_the_true_value_out_of_the_source():
    fault = {"path": "/sku", "value": "LM-20561", "kind": "invented", "cut": "SKU: LM-20561"}
    request = REQUEST | {"source": [{"role": "user", "content": PAGE}], "faults": [fault]}
    assert [PAGE in answer.source[0]["content"] for answer in whole_answers(request)] == [True, False]


def test_a_rejected_answer_loses_its_true_values(tmp_path):
    (tmp_path / "p.yaml").write_text("unsupported: reject")
    request = REQUEST | {"output": {"name": "Lamp 3", "sku": "QT-77310"}, "faults": []}
    request |= {"keep": ["/name"], "remove": ["/sku"]}
    assert fates(request, tmp_path / "p.yaml") == [("/name", "true", "removed"), ("/sku", "wrong", "removed")]


def test_auroc_counts_a_tie_as_half():
    true, false = (each for answer in whole_answers(REQUEST) for each in judge(answer))
    assert auroc([true, false]) == 1
    assert auroc([true, false, false._replace(entries=true.entries)]) == 0.75
    assert auroc([true]) is None


@pytest.fixture
def script(tmp_path, monkeypatch, capsys):
    """Runs a script on a file of one line, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(SCRIPTS)

    def run(name, line, *options):
        Path("lamps.jsonl").write_text(json.dumps(line))
        monkeypatch.setattr("sys.argv", [name, "lamps.jsonl", *options])
        runpy.run_path(str(SCRIPTS / name), run_name="__main__")
        return capsys.readouterr().out

    return run


def test_whole_answers_gives_the_harm_beside_the_catches(script):
    printed = script("whole_answers.py", REQUEST)
    assert "| true removed | 0/1 0.0% (0.0–79.3) |" in printed
    assert "| invented removed | 1/1 100.0% (20.7–100.0) |" in printed
    with pytest.raises(SystemExit, match="line 1: not a JSON object"):
        script("whole_answers.py", [])


def test_corpus_judges_each_claim_alone(script):
    claims = [
        {"field": "sku", "value": "LM-20561", "supported": True, "kind": "verbatim"},
        {"field": "sku", "value": "QT-77310", "supported": False, "kind": "invented"},
    ]
    printed = script("corpus.py", REQUEST | {"claims": claims})
    assert "| lamps | 0/1 0.0% (0.0–79.3) |  | 1/1 100.0% (20.7–100.0) |" in printed


def test_a_checkers_answers_are_scored_only_if_every_prompt_has_one(script):
    request = REQUEST | {"faults": [{"path": "/sku", "value": "ZX-90417", "kind": "decoy"}]}
    assert "| decoy removed | 1/1" in script("checker.py", request, "--scripted", "labels")
    script("checker.py", request, "--prompts", "prompts.jsonl")
    assert "ZX-90417" in Path("prompts.jsonl").read_text()
    Path("answers.jsonl").write_text(json.dumps({"id": "another", "answer": {}}))
    with pytest.raises(SystemExit, match="has no answer"):
        script("checker.py", request, "--answers", "answers.jsonl")
