"""One app, one base URL: an unmodified client sends extractions and all its other calls through guard."""

import json

import openai
import pytest
from pydantic import BaseModel

from guard.exchange.instruction import is_instructed
from tests.support.lamp import tool

pytestmark = pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])


class Posting(BaseModel):
    title: str | None
    country: str | None
    min_age: int | None
    salary_min: int | None
    salary_max: int | None
    starts: str | None
    probation_months: int | None
    languages: list[str]
    contact_email: str | None
    reference: str | None
    apply_url: str | None


class Recipe(BaseModel):
    title: str | None
    minutes: int | None
    ingredients: list[str]
    steps: list[str]


POSTING = [
    {"role": "system", "content": "Extract the job posting."},
    {
        "role": "user",
        "content": "Night baker\nBäckerei Lindner, Leipzig, Germany\n\nMinimum age: 18\n"
        "Salary: €32k-38k a year\nStart: 1 April 2026\nProbation: half a year\n"
        "Sprachen: Deutsch, Englisch\n\nWrite to jobs@lindner-brot.example.",
    },
]
CORRECT = {
    "title": "Night baker",
    "country": "DE",
    "min_age": 18,
    "salary_min": 32000,
    "salary_max": 38000,
    "starts": "2026-04-01",
    "probation_months": 6,
    "languages": ["German", "English"],
    "contact_email": "jobs@lindner-brot.example",
    "reference": None,
    "apply_url": None,
}
FABRICATED = {"reference": "JOB-55210", "apply_url": "https://careers.example/apply/55210"}
RECIPE = {
    "title": "Leek and potato soup",
    "minutes": 35,
    "ingredients": ["2 leeks", "450 g potatoes", "1 l vegetable stock"],
    "steps": [
        "Soften the leeks in butter over a low heat.",
        "Add the rest, simmer for 25 minutes and blend.",
    ],
}
BROWSING = [
    {"role": "system", "content": "You control a browser. Decide on the next action."},
    {"role": "user", "content": "Find me a cheap desk lamp."},
    {
        "role": "assistant",
        "tool_calls": [{"id": "call_a", "type": "function", "function": {"name": "look", "arguments": "{}"}}],
    },
    {
        "role": "tool",
        "tool_call_id": "call_a",
        "content": "URL: https://shop.example/\n[2] input: Search\n[3] button: Go\n[Page 1 of 4]",
    },
]
STEP = {"element": 2, "text": "budget LED table light", "press_enter": True, "wait_seconds": 5}


@pytest.fixture
def ask(proxy, upstream, stream):
    """Gives the message that the app gets, the report, and whether the upstream was told not to guess."""

    def call(messages, **options):
        request = {"model": "scripted", "messages": messages, **options}
        if stream:
            with client.chat.completions.stream(**request) as events:
                chunks = [each.chunk for each in events if each.type == "chunk"]
                reply = events.get_final_completion()
        else:
            send = client.chat.completions.create if "tools" in options else client.chat.completions.parse
            chunks = [reply := send(**request)]
        report = next((each.guard for each in chunks if hasattr(each, "guard")), None)
        seen = upstream.seen[-1].json["messages"]
        instructed = any(is_instructed(each.get("content") or "") for each in seen)
        assert instructed or seen == messages
        return reply.choices[0].message, report, instructed

    with openai.OpenAI(base_url=f"{proxy.url}/v1") as client:
        yield call


def test_a_correct_extraction_comes_back_whole(ask, upstream):
    upstream.say(CORRECT)
    message, report, instructed = ask(POSTING, response_format=Posting)
    assert message.parsed.model_dump() == CORRECT
    assert (report["task"], instructed) == ("extraction", True)


def test_plain_fabrications_come_back_null(ask, upstream):
    upstream.say({**CORRECT, **FABRICATED})
    message, report, instructed = ask(POSTING, response_format=Posting)
    assert message.parsed.model_dump() == CORRECT
    assert (report["task"], report["outcome"], instructed) == ("extraction", "changed", True)
    confidence = {each["path"]: each["confidence"] for each in report["fields"]}
    assert confidence["/reference"] < 0.5 < confidence["/contact_email"]


def test_a_recipe_is_left_alone(ask, upstream):
    upstream.say(RECIPE)
    messages = [{"role": "user", "content": "Suggest a quick soup for a cold evening."}]
    message, report, instructed = ask(messages, response_format=Recipe)
    assert (message.parsed.model_dump(), instructed) == (RECIPE, False)
    assert (report["task"], report["outcome"], report["warnings"]) == ("other", "skipped", [])


def test_an_agents_next_step_raises_no_flag(ask, upstream):
    upstream.say(calls=[("type_text", STEP)])
    tools = [tool("look", {"type": "object"}), tool("type_text", {"type": "object"})]
    message, report, instructed = ask(BROWSING, tools=tools)
    assert (json.loads(message.tool_calls[0].function.arguments), instructed) == (STEP, False)
    assert {each["action"] for each in report["fields"]} == {"kept"}


def test_plain_chat_gets_no_report(ask, upstream):
    upstream.say("Canberra, since 1913.")
    message, report, instructed = ask([{"role": "user", "content": "What is the capital of Australia?"}])
    assert (message.content, report, instructed) == ("Canberra, since 1913.", None, False)
