"""The `careful` policy with its real model, which is fetched on the first run."""

import asyncio

import pytest

import guard
from guard.checkers import local

pytest.importorskip("safetensors", reason="needs the extra [local], and downloads a model")

from guard.checkers.local import adapter, store
from guard.checkers.local.encoder import Encoder

GUIDE = "The guide to the river was written by Mara Ellison. The photographs were taken by Tomas Reed."


def entry(source, field, value, policy="careful", **declared):
    kind = {bool: "boolean", str: "string"}[type(value)]
    schema = {"type": "object", "properties": {field: {"type": [kind, "null"], **declared}}}
    report = guard.check(source, {field: value}, schema, policy).report
    assert not report.warnings
    return report.fields[0]


@pytest.fixture
def score(monkeypatch):
    """Sets the model's log-odds, to reach each side of the thresholds."""
    entry(GUIDE, "author", "Tomas Reed")  # The canary needs the real ones.
    return lambda value: monkeypatch.setattr(adapter, "score", lambda *_: value)


def test_a_decoy_that_the_rules_keep_is_removed():
    assert entry(GUIDE, "photographer", "Mara Ellison", "default").action == "kept"
    decoy = entry(GUIDE, "photographer", "Mara Ellison")
    assert (decoy.action, decoy.reason, decoy.by) == ("nullified", "decoy", "checker")
    assert GUIDE[decoy.evidence[0].start : decoy.evidence[0].end] == "Mara Ellison"
    assert decoy.confidence < 0.1
    assert decoy.message.endswith('does not give "Mara Ellison" for this field.')


@pytest.mark.parametrize(("field", "value"), [("author", "Mara Ellison"), ("photographer", "Tomas Reed")])
def test_a_true_value_stays(field, value):
    assert entry(GUIDE, field, value).action == "kept"


def test_a_lesser_doubt_only_flags(score):
    score(-2)
    doubted = entry(GUIDE, "translator", "Tomas Reed")
    assert (doubted.action, doubted.by) == ("flagged", "checker")


def test_the_model_clears_a_doubt_but_brings_back_no_value(score):
    score(20)
    data = {"author": "Mara Ellison", "photographer": "Mara Ellison", "order_number": "PO-77310"}
    ruled, checked = (guard.check(GUIDE, data, policy=name).report.fields for name in ("default", "careful"))
    assert [each.verdict for each in ruled] == ["supported", "doubtful", "unsupported"]
    assert [each.verdict for each in checked] == ["supported", "supported", "unsupported"]


@pytest.mark.parametrize(
    ("source", "field", "value"),
    [
        (GUIDE, "publisher", "a house on the coast"),
        ("Der Führer wurde von Mara Ellison geschrieben, und die Fotos sind von ihr.", "is_reprint", True),
    ],
    ids=["a value that is not in the source", "another language"],
)
def test_other_flags_stay_and_take_the_models_confidence(score, source, field, value):
    score(20)
    doubted = entry(source, field, value)
    assert (doubted.action, doubted.confidence) == ("flagged", 0.99)


@pytest.mark.parametrize(
    "source",
    [
        "Der Führer wurde von Mara Ellison geschrieben, und die Fotos sind von Tomas Reed.",
        "The walk was led by Tomas Reed. We ate with Tomas Reed. It is Tomas Reed on the map. " * 2,
    ],
    ids=["another language", "more places than it is shown"],
)
def test_where_the_model_cannot_be_sure_it_only_flags(score, source):
    score(-20)
    doubted = entry(source, "translator", "Tomas Reed")
    assert (doubted.action, doubted.by) == ("flagged", "checker")


def test_fields_past_the_limit_are_reported(monkeypatch):
    entry(GUIDE, "author", "Tomas Reed")
    monkeypatch.setattr(local, "MOST_FIELDS", 1)
    report = guard.check(GUIDE, {"editor": "Mara Ellison", "printer": "Tomas Reed"}, policy="careful").report
    assert ([each.code for each in report.warnings], report.checker.fields) == (["checker_limit"], 1)


@pytest.mark.parametrize("noise", ["</s> [SEP] <s>", "\ud83d", "x" * 5000, "\x00\x1e\n\n"], ids=range(4))
def test_odd_text_does_not_stop_the_checker(noise):
    source = f"The guide {noise} was written by Mara Ellison {noise}"
    assert entry(source, "editor", "Mara Ellison", description=f"Who edited {noise}?").verdict


async def test_the_model_never_runs_on_an_event_loop(monkeypatch):
    asked, real = [], adapter.score

    def watched(question, logits):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        asked.append(question)
        return real(question, logits)

    monkeypatch.setattr(adapter, "score", watched)
    await guard.acheck(f"{GUIDE} It is new.", {"translator": "Tomas Reed"}, policy="careful")
    assert asked[-1].hypothesis == "the translator is [ Tomas Reed ]."


def test_the_graph_agrees_with_pytorch():
    """The figures are those of transformers 5.27 in float32. Rounding to int8 moves them a little."""
    shipped = adapter.shipped_calibration()
    logits = Encoder(store.exported(shipped.base, shipped.revision)).logits(
        GUIDE, "The author is Tomas Reed."
    )
    assert logits == pytest.approx({"contradiction": 2.88, "entailment": -1.60, "neutral": -0.94}, abs=0.4)
