"""Real DSPy, through a real guard server."""

import json
from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel

dspy = pytest.importorskip("dspy")

DOCUMENT = "Invoice from Birch & Sons, Leeds. Issued 4 March 2026. Lamps: 1,234.50. Total 1,234.50, unpaid."
TRUE = {"vendor": "Birch & Sons", "total": 1234.5, "issued": date(2026, 3, 4), "status": "unpaid"}
INVENTED = {"po_number": "PO-7731", "discount": 12.5, "due": date(2026, 5, 9)}
ADAPTERS = {"tags": dspy.XMLAdapter, "markers": dspy.ChatAdapter, "json": dspy.JSONAdapter}


class Flat(dspy.Signature):
    """Extract the invoice."""

    document: str = dspy.InputField()
    vendor: str = dspy.OutputField()
    po_number: str | None = dspy.OutputField(desc="The purchase order (PO): its number")
    total: float = dspy.OutputField()
    discount: float | None = dspy.OutputField()
    issued: date = dspy.OutputField()
    due: date | None = dspy.OutputField()
    status: Literal["paid", "unpaid"] = dspy.OutputField()
    cities: list[str] = dspy.OutputField()


class Line(BaseModel):
    product: str
    amount: float


class Invoice(BaseModel):
    vendor: str
    po_number: str | None = None
    discount: float | None = None
    total: float
    lines: list[Line]


class Nested(dspy.Signature):
    """Extract the invoice."""

    document: str = dspy.InputField()
    invoice: Invoice = dspy.OutputField()


LAMPS = Line(product="Lamps", amount=1234.5)
FLAT = {**TRUE, **INVENTED, "cities": ["Oslo 1473", "Leeds", "Quito 170143"]}
GUARDED = {**TRUE, **dict.fromkeys(INVENTED), "cities": ["Leeds"]}
NESTED = Invoice(
    vendor="Birch & Sons",
    po_number="PO-7731",
    discount=12.5,
    total=1234.5,
    lines=[LAMPS, Line(product="FRT-60418", amount=88.25)],
)


@pytest.fixture
def scripted(proxy, upstream):
    """Has the model give `outputs` as DSPy would write them, and returns the settings to run under."""

    def settings(notation, signature, outputs, model="openai/gpt-4o-mini", **options):
        adapter = ADAPTERS[notation]()
        upstream.say(adapter.format_assistant_message_content(signature, outputs))
        url = f"{proxy.url}/once/v1"  # No repair, so that any second call is DSPy's.
        lm = dspy.LM(model, api_base=url, api_key="key", cache=False, num_retries=0, **options)
        return dspy.context(lm=lm, adapter=None if notation == "tags" else adapter)

    yield settings
    assert len(upstream.seen) == 1, "DSPy retried, or fell back to another adapter."


@pytest.mark.parametrize("options", [{}, {"model_type": "chat"}], ids=["default", "chat"])
@pytest.mark.parametrize("notation", ADAPTERS)
def test_invented_fields_arrive_as_none(scripted, notation, options):
    with scripted(notation, Flat, FLAT, **options):
        assert dspy.Predict(Flat)(document=DOCUMENT).toDict() == GUARDED


@pytest.mark.parametrize("notation", ADAPTERS)
async def test_a_stream_is_guarded(scripted, upstream, notation):
    with scripted(notation, Flat, FLAT):
        *chunks, prediction = [each async for each in dspy.streamify(dspy.Predict(Flat))(document=DOCUMENT)]
    assert upstream.seen[0].json["stream"]
    assert prediction.toDict() == GUARDED
    assert "7731" not in str(chunks)


@pytest.mark.parametrize("notation", ADAPTERS)
def test_a_nested_model(scripted, notation):
    with scripted(notation, Nested, {"invoice": NESTED}):
        invoice = dspy.Predict(Nested)(document=DOCUMENT).invoice
    # The tag template does not say that this number may be null.
    discount = 12.5 if notation == "tags" else None
    assert invoice == NESTED.model_copy(update={"po_number": None, "discount": discount, "lines": [LAMPS]})


@pytest.mark.parametrize("notation", ADAPTERS)
def test_a_demo_is_no_evidence_but_shows_what_may_be_null(scripted, notation):
    program = dspy.Predict(Nested)
    shown = Invoice(vendor="Elm Ltd", po_number="PO-7731", total=5, lines=[])
    program.demos = [dspy.Example(document="Elm Ltd, PO number PO-7731, total 5", invoice=shown)]
    with scripted(notation, Nested, {"invoice": NESTED}):
        invoice = program(document=DOCUMENT).invoice
    assert invoice == Invoice(vendor="Birch & Sons", total=1234.5, lines=[LAMPS])


@pytest.mark.parametrize("notation", ADAPTERS)
def test_reasoning_and_required_fields_are_kept(scripted, notation):
    program = dspy.ChainOfThought(Flat)
    plan = "Step 1: look at all 17 lines."
    kept = {"vendor": "Zenith Corp", "total": 77.25}
    with scripted(notation, Flat.prepend("plan", dspy.OutputField(), str), FLAT | kept | {"plan": plan}):
        assert program(document=DOCUMENT).toDict() == GUARDED | kept | {"reasoning": plan}
        report = dspy.settings.lm.history[-1]["response"].provider_data["guard"]
    fields = {each["path"]: (each["reason"], each["action"]) for each in report["fields"]}
    assert fields["/plan"] == ("generated", "kept")
    assert fields["/vendor"] == fields["/total"] == ("not_in_source", "flagged")


def test_json_mode_takes_its_schema_from_the_prompt(scripted, upstream):
    signature = Flat.append("amounts", dspy.OutputField(), dict[str, float])
    with scripted("json", signature, FLAT | {"amounts": {"Lamps": 1234.5}, "vendor": "Zenith Corp"}):
        prediction = dspy.Predict(signature)(document=DOCUMENT)
    assert "json_object" in json.dumps(upstream.seen[0].json)
    assert prediction.toDict() == GUARDED | {"amounts": {"Lamps": 1234.5}, "vendor": "Zenith Corp"}


def test_a_plain_question_is_left_alone(scripted, upstream):
    signature = dspy.Signature("question -> answer")
    with scripted("tags", signature, {"answer": "Paris"}):
        assert dspy.Predict(signature)(question="What is the capital of France?").answer == "Paris"
    assert "Do not guess" not in upstream.seen[0].body.decode()


def test_an_agents_next_call_is_only_flagged(scripted):
    signature = dspy.Signature("document -> next_tool_name: str, next_tool_args: dict[str, str]")
    step = {"next_tool_name": "look_up", "next_tool_args": {"po_number": "PO-7731"}}
    with scripted("tags", signature, step):
        assert dspy.Predict(signature)(document=DOCUMENT).toDict() == step
