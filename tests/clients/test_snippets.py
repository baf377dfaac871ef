"""Runs the snippets of docs/connecting.md as they stand, with only the server's address replaced."""

import json
import re
from pathlib import Path

import pytest

from tests.support.lamp import INVENTED, TRUE

_PAGE = (Path(__file__).parents[2] / "docs/connecting.md").read_text()
_PAGE = _PAGE[_PAGE.index("### Python") : _PAGE.index("## Replies and streams")]
_SECTIONS = re.findall(r"^#+ ([^\n]+)\n[^#`]*(?:`[^`\n]+`[^#`]*)*```\w+\n(.*?)^```", _PAGE, re.M | re.S)
SNIPPETS = dict(_SECTIONS)

_TAGS = "".join(f"<{key}>\n{value}\n</{key}>\n" for key, value in INVENTED.items())
# By heading: the module that it needs, the endpoint that it calls, and what the model says.
PYTHON = {
    "openai": ("openai", "responses", {"content": INVENTED}),
    "anthropic": ("anthropic", "messages", {"content": INVENTED}),
    "instructor": ("instructor", "chat/completions", {"calls": [("Product", INVENTED)]}),
    "LangChain": ("langchain_openai", "chat/completions", {"content": INVENTED}),
    "Pydantic AI": ("pydantic_ai", "responses", {"calls": [("final_result", INVENTED)]}),
    "OpenAI Agents SDK": ("agents", "responses", {"content": INVENTED}),
    "LlamaIndex": ("llama_index.llms.openai", "chat/completions", {"content": INVENTED}),
    "litellm": ("litellm", "chat/completions", {"content": INVENTED}),
    "DSPy": ("dspy", "responses", {"content": f"<product>\n{_TAGS}</product>"}),
}
JAVASCRIPT = ["openai for JavaScript", "Vercel AI SDK"]


def program(language, heading, proxy):
    return (SNIPPETS[language] + SNIPPETS[heading]).replace("http://127.0.0.1:8000", proxy.url)


def assert_guarded(product, report, upstream, endpoint):
    assert product == TRUE
    assert report["outcome"] == "changed"
    assert [each["original"] for each in report["fields"] if each["action"] != "kept"] == [INVENTED["sku"]]
    assert [seen.target.partition("?")[0] for seen in upstream.seen] == [f"/v1/{endpoint}"]


def test_every_snippet_is_run():
    assert {*SNIPPETS} == {"Python", "JavaScript", *PYTHON, *JAVASCRIPT}
    assert _PAGE.count("```") == 2 * len(SNIPPETS)


@pytest.mark.parametrize("heading", PYTHON)
def test_python(proxy, upstream, heading):
    module, endpoint, answer = PYTHON[heading]
    pytest.importorskip(module, reason=f"{module} is in the dependency group frameworks")
    upstream.say(**answer)
    names = {"__name__": "snippet"}
    exec(program("Python", heading, proxy), names)
    assert isinstance(names["product"], names["Product"])
    assert_guarded(names["product"].model_dump(), names["report"].model_dump(), upstream, endpoint)


@pytest.mark.parametrize("heading", JAVASCRIPT)
def test_javascript(proxy, upstream, node, heading):
    upstream.say(INVENTED)
    printed = node(program("JavaScript", heading, proxy) + "console.log(JSON.stringify([product, report]));")
    assert_guarded(*json.loads(printed), upstream, "responses")
