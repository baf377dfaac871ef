"""Each framework in its other modes, streamed, and when it retries."""

import asyncio
import json
from functools import partial

import openai
import pytest

from tests.support.invoice import INVENTED, MESSAGES, PAGE, TASK, TRUE, Invoice

MODEL = "gpt-4o-mini"
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pydantic")  # About the frameworks' own types.


def needs(module):
    return pytest.importorskip(module, reason=f"{module} is in the dependency group frameworks")


def with_instructor(url, mode, stream=False):
    instructor = needs("instructor")
    client = instructor.from_provider(f"openai/{MODEL}", base_url=url, mode=instructor.Mode[mode])
    if stream:
        return list(client.create_partial(response_model=Invoice, messages=[*map(dict, MESSAGES)]))[-1]
    return client.create(response_model=Invoice, messages=[*map(dict, MESSAGES)])


def with_langchain(url, method="json_schema", stream=False, **options):
    model = needs("langchain_openai").ChatOpenAI(model=MODEL, base_url=url, **options)
    messages = MESSAGES
    if method == "parser":
        parser = needs("langchain_core.output_parsers").PydanticOutputParser(pydantic_object=Invoice)
        return (model | parser).invoke(f"{TASK}\n{parser.get_format_instructions()}\n{PAGE}")
    if method == "json_mode":
        messages = [("system", f"{TASK} Answer in JSON."), ("user", PAGE)]
    chain = model.with_structured_output(Invoice, method=method)
    return list(chain.stream(messages))[-1] if stream else chain.invoke(messages)


def with_pydantic_ai(url, api="Responses", output="ToolOutput", stream=False):
    pydantic_ai = needs("pydantic_ai")
    provider = needs("pydantic_ai.providers.openai").OpenAIProvider(base_url=url)
    model = getattr(needs("pydantic_ai.models.openai"), f"OpenAI{api}Model")(MODEL, provider=provider)
    agent = pydantic_ai.Agent(model, output_type=getattr(pydantic_ai, output)(Invoice), instructions=TASK)
    if not stream:
        return agent.run_sync(PAGE).output

    async def streamed():
        async with agent.run_stream(PAGE) as result:
            return await result.get_output()

    return asyncio.run(streamed())


def with_agents(url, use_responses=True, stream=False):
    agents = needs("agents")
    client = openai.AsyncOpenAI(base_url=url)
    provider = agents.OpenAIProvider(openai_client=client, use_responses=use_responses)
    config = agents.RunConfig(model_provider=provider, tracing_disabled=True)
    agent = agents.Agent(name="Extractor", instructions=TASK, output_type=Invoice)

    async def run():
        async with client:
            if not stream:
                return await agents.Runner.run(agent, PAGE, run_config=config)
            result = agents.Runner.run_streamed(agent, PAGE, run_config=config)
            async for _ in result.stream_events():
                pass
            return result

    return asyncio.run(run()).final_output


def with_llamaindex(url, api="OpenAI", stream=False):
    llm = getattr(needs("llama_index.llms.openai"), api)(model=MODEL, api_base=url)
    prompt = needs("llama_index.core").PromptTemplate(f"{TASK}\n{{page}}")
    if stream:
        return list(llm.stream_structured_predict(Invoice, prompt, page=PAGE))[-1]
    return llm.structured_predict(Invoice, prompt, page=PAGE)


def with_litellm(url, stream=False):
    completion = needs("litellm").completion
    reply = completion(f"openai/{MODEL}", MESSAGES, response_format=Invoice, api_base=url, stream=stream)
    texts = (
        [each.choices[0].delta.content for each in reply] if stream else [reply.choices[0].message.content]
    )
    return Invoice.model_validate_json("".join(filter(None, texts)))


def as_text(data):
    return {"content": data}


def as_fenced(data):
    return {"content": f"Here it is:\n```json\n{json.dumps(data, indent=2)}\n```"}


def as_call(tool):
    return lambda data: {"calls": [(tool, data)]}


# How the app calls, and the form in which the model answers.
RETRYING = {
    "instructor-tools": (partial(with_instructor, mode="TOOLS"), as_call("Invoice")),
    "instructor-json": (partial(with_instructor, mode="JSON"), as_text),
    "instructor-json_schema": (partial(with_instructor, mode="JSON_SCHEMA"), as_text),
    "instructor-markdown": (partial(with_instructor, mode="MD_JSON"), as_fenced),
    "instructor-responses": (partial(with_instructor, mode="RESPONSES_TOOLS"), as_call("Invoice")),
    "pydantic_ai": (with_pydantic_ai, as_call("final_result")),
    "pydantic_ai-chat": (partial(with_pydantic_ai, api="Chat"), as_call("final_result")),
    "pydantic_ai-native": (partial(with_pydantic_ai, output="NativeOutput"), as_text),
    "pydantic_ai-prompted": (partial(with_pydantic_ai, output="PromptedOutput"), as_fenced),
}
MODES = RETRYING | {
    "langchain": (with_langchain, as_text),
    "langchain-responses": (partial(with_langchain, use_responses_api=True), as_text),
    "langchain-function_calling": (partial(with_langchain, method="function_calling"), as_call("Invoice")),
    "langchain-json_mode": (partial(with_langchain, method="json_mode"), as_text),
    "langchain-parser": (partial(with_langchain, method="parser"), as_fenced),
    "agents": (with_agents, as_text),
    "agents-chat": (partial(with_agents, use_responses=False), as_text),
    "llamaindex": (with_llamaindex, as_text),
    "llamaindex-responses": (partial(with_llamaindex, api="OpenAIResponses"), as_text),
    "litellm": (with_litellm, as_text),
}
STREAMING = {
    mode: MODES[mode]
    for mode in (
        *("instructor-json", "instructor-markdown", "pydantic_ai", "pydantic_ai-chat"),
        *("langchain", "langchain-function_calling", "agents", "agents-chat", "llamaindex", "litellm"),
    )
} | {"instructor-tools": (partial(with_instructor, mode="TOOLS"), as_call("PartialInvoice"))}


@pytest.mark.parametrize(
    ("mode", "stream"), [*((each, False) for each in MODES), *((each, True) for each in STREAMING)]
)
def test_invented_values_arrive_as_null_in_one_request(proxy, upstream, mode, stream):
    extract, form = (STREAMING if stream else MODES)[mode]
    upstream.say(**form(INVENTED))
    assert extract(f"{proxy.url}/v1", stream=stream).model_dump() == TRUE
    [seen] = upstream.seen
    assert seen.json.get("stream", False) == stream


@pytest.mark.parametrize("mode", RETRYING)
def test_a_value_that_a_retry_quotes_is_still_unsupported(proxy, upstream, mode):
    extract, form = MODES[mode]
    fabricated = INVENTED["po_number"]
    upstream.say(**form({**TRUE, "status": fabricated}))  # It cannot be null, so the app sees it and retries.
    upstream.say(**form(INVENTED))
    assert extract(f"{proxy.url}/once/v1").model_dump() == TRUE
    _, retry = (seen.json.get("messages") or seen.json["input"] for seen in upstream.seen)
    complaints = [each for each in retry if each.get("role") != "assistant" and "arguments" not in each]
    assert fabricated in json.dumps(complaints)
