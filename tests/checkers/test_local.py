"""The `careful` policy with its real models, which are fetched on the first run."""

import asyncio
import threading
import time

import pytest

import guard
from guard import lexicon
from tests.support.server import guard_server

pytest.importorskip("onnxruntime", reason="needs the extra [local], and downloads 700 MB of models")

from guard.checkers.local import STATEMENTS_MODEL, VALUES_MODEL, store
from guard.checkers.local.encoder import Encoder

GUIDE = "The guide to the river was written by Mara Ellison. The photographs were taken by Tomas Reed."
CLINIC = "Seen for a routine visit. She is expecting a baby in June. Blood pressure is normal."
TERMS = (
    "These terms apply to each stay at the cottage. "
    * 14
    + "Payment is due a month before arrival. Under no circumstances shall the guest let the cottage, or any "
    "part of it, to somebody else. The owner holds the keys."
)


def entry(source, field, value, policy="careful", **declared):
    kind = {bool: "boolean", str: "string", int: "integer"}[type(value)]
    schema = {"type": "object", "properties": {field: {"type": [kind, "null"], **declared}}}
    report = guard.check(source, {field: value}, schema, policy).report
    assert not report.warnings
    return report.fields[0]


def test_a_decoy_that_the_rules_keep_is_removed():
    assert entry(GUIDE, "translator", "Tomas Reed", "default").action != "nullified"
    decoy = entry(GUIDE, "translator", "Tomas Reed")
    assert (decoy.action, decoy.reason, decoy.by) == ("nullified", "decoy", "checker")
    assert GUIDE[decoy.evidence[0].start : decoy.evidence[0].end] == "Tomas Reed"


@pytest.mark.parametrize(("field", "value"), [("author", "Mara Ellison"), ("photographer", "Tomas Reed")])
def test_a_true_value_stays(field, value):
    assert entry(GUIDE, field, value).verdict == "supported"


def test_a_description_that_is_a_question_is_put_to_the_reader():
    assert entry(GUIDE, "answer_1", "Mara Ellison", description="Who wrote the guide?").action == "kept"
    wrong = entry(GUIDE, "answer_1", "Mara Ellison", description="Who drew the maps?")
    assert (wrong.reason, wrong.by) == ("decoy", "checker")


def test_a_contradiction_in_other_words_is_removed_with_its_sentence():
    described = {"description": "Whether the guest may let the cottage to other people"}
    wrong = entry(TERMS, "may_sublet", True, **described)
    assert (wrong.action, wrong.reason, wrong.by) == ("nullified", "contradicted", "checker")
    assert wrong.evidence[0].quote.startswith("Under no circumstances")
    assert entry(TERMS, "may_sublet", False, **described).action != "nullified"


def test_a_paraphrase_is_supported():
    described = {"description": "Whether she is pregnant"}
    assert entry(CLINIC, "is_gravid", True, "default", **described).verdict != "supported"
    true = entry(CLINIC, "is_gravid", True, **described)
    assert (true.verdict, true.by) == ("supported", "checker")


def test_another_language_is_left_to_the_rules():
    source = "Der Führer wurde von Mara Ellison geschrieben, und die Fotos sind von Tomas Reed. " * 3
    assert entry(source, "translator", "Tomas Reed").by != "checker"


def test_a_row_of_a_list_is_left_to_the_rules():
    result = guard.check(GUIDE, {"books": [{"translator": "Tomas Reed"}]}, policy="careful")
    assert result.report.fields[0].by != "checker"


@pytest.mark.parametrize("noise", ["</s> [SEP] <s>", "\ud83d", "x" * 5000, "𝕏" * 400, "\x00\x1e\n\n"])
def test_odd_text_does_not_stop_the_checker(noise):
    source = f"The guide {noise} was written by Mara Ellison {noise}"
    assert entry(source, "author", "Mara Ellison", description=f"Who wrote {noise}?").verdict
    assert entry(source, "has_maps", True).verdict


async def test_the_models_never_run_on_an_event_loop(monkeypatch):
    threads, read = [], Encoder.read

    def watched(*arguments):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        threads.append(threading.current_thread())
        return read(*arguments)

    monkeypatch.setattr(Encoder, "read", watched)
    result = await guard.acheck(f"{GUIDE} It is new.", {"translator": "Tomas Reed"}, policy="careful")
    assert threads
    assert result.report.fields[0].by == "checker"


def test_weights_that_were_fitted_to_other_clues_show(monkeypatch):
    assert entry(GUIDE, "translator", "Tomas Reed").by == "checker"
    monkeypatch.delitem(lexicon.table("checker_weights")["values"]["weights"], "not_entailed")
    result = guard.check(f"{GUIDE} It is old.", {"translator": "Tomas Reed"}, policy="careful")
    assert [each.code for each in result.report.warnings] == ["checker_unavailable"]


def test_a_server_passes_the_canary(upstream):
    store.models(VALUES_MODEL, STATEMENTS_MODEL)  # So that the server has no progress to print.
    with guard_server("--upstream", upstream.url, "--policy", "careful") as server:
        for _ in range(600):
            [checker] = server.send(path="/healthz", method="GET").json["checkers"]
            if checker["state"] != "starting":
                break
            time.sleep(0.1)
    assert checker["state"] == "ok"


def test_the_graphs_agree_with_pytorch():
    """The figures are those of transformers 5.27 in float32. Rounding to int8 moves them a little."""
    reader, entailer = store.models(VALUES_MODEL, STATEMENTS_MODEL)
    logits = reader.read("Who is the author?", GUIDE).logits
    assert [*logits[0], *logits[1:].max(axis=0)] == pytest.approx([3.88, 3.51, 6.97, 5.87], abs=1)
    for hypothesis, expected in {
        "The author is Mara Ellison.": [4.32, -1.06, -3.08],
        "The translator is Tomas Reed.": [-3.27, 0.73, 2.79],
    }.items():
        assert list(entailer.read(GUIDE, hypothesis).logits[0]) == pytest.approx(expected, abs=1)
