import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat import ChatCompletionMessage

import guard
from guard.conversation.provenance import pasted_schema, read_transcript
from guard.errors import InputError
from guard.source.turns import Turn, chat_turns, text_turn

DOC = "The ferry Marigold leaves at 09:40."
DEMO = "The ferry Petrel leaves at noon."
ANSWER = '{"ship": "Albatross"}'
SCHEMA = {"type": "object", "properties": {"ship": {"type": "string", "default": "Albatross"}}}
IMAGE = {"type": "image_url", "image_url": {"url": "data:,"}}
BLOCK = f"Example:\nInput: {DEMO}\nOutput: {ANSWER}"
DSPY = (
    "Your input fields are:\n1. `notice` (str):\n<ship>\none of: Albatross\n</ship>\n"
    "In adhering to this structure, your objective is: Name the vessel."
)


def say(role):
    return lambda content, **more: {"role": role, "content": content, **more}


system, user, assistant = say("system"), say("user"), say("assistant")


def call(name):
    function = {"name": name, "arguments": ANSWER}
    return assistant(None, tool_calls=[{"id": "c1", "type": "function", "function": function}])


def result(content):
    return {"role": "tool", "tool_call_id": "c1", "content": content}


def read(*messages, **narrowing):
    return read_transcript(chat_turns(messages, {"Ferry"}), **narrowing)


def standing(transcript, word):
    """The standing of the one passage that holds `word`, or None if it was cut."""
    (found,) = {passage.standing for passage in transcript.passages if word in passage.text} or {None}
    return found


@pytest.mark.parametrize("role", ["system", "developer", "user", "tool"])
def test_what_the_app_supplied_is_evidence(role):
    (passage,) = read({"role": role, "content": DOC}).passages
    assert (passage.text, passage.role, passage.message, passage.standing) == (DOC, role, 0, "evidence")


def test_a_plain_string_is_all_evidence():
    text = f"<example>{DEMO}</example>\n{BLOCK}\n{json.dumps(SCHEMA)}"
    (passage,) = read_transcript([text_turn(text)], roles=["tool"]).passages
    assert (passage.text, passage.message, passage.role, passage.standing) == (text, None, None, "evidence")


def test_text_outside_the_messages_is_read_as_a_prompt():
    transcript = read_transcript([Turn(BLOCK, "system"), Turn(DOC, "user")])
    assert (standing(transcript, "Petrel"), standing(transcript, "Marigold")) == ("example", "evidence")


@pytest.mark.parametrize(
    "history",
    [
        [assistant(ANSWER), user("Correct your JSON ONLY RESPONSE: Albatross")],
        [assistant(ANSWER[:-2]), system("Note."), user("No:\n<pyai:validation_errors>Albatross")],
        [assistant(f"Sure:\n```json\n{ANSWER}\n```"), user("Your answer failed validation: Albatross")],
        [assistant("<ship>\nAlbatross\n</ship>")],
        [call("Ferry"), result("Albatross will not do")],
        [call("unlisted"), result('{"error":[{"type":"enum","loc":["ship"],"input":"Albatross"}]}')],
        [user(f"Validation Error found: {ANSWER} Recall the function")],
        [user(f"Validation Errors found:\nship\nRecall the function correctly:\n{ANSWER}")],
        [
            assistant("Hm."),
            user("Validation Error due to no tool invocation: Albatross. Recall the function"),
        ],
        [user("Recall the function correctly, fix the errors, exceptions found\nAlbatross")],
        [assistant("Hm."), user("Correct your JSON ONLY RESPONSE, based on the following errors: Albatross")],
        [assistant("Hm."), user("It failed:\n<pyai:retry_feedback>Not Albatross</pyai:retry_feedback>")],
        [assistant("Hm."), user("Validation feedback:\nAlbatross\n\nFix the errors and try again.")],
    ],
)
def test_a_bad_answer_cannot_support_itself(history):
    transcript = read(user(DOC), *history)
    assert (standing(transcript, "Albatross"), standing(transcript, "Marigold")) == (None, "evidence")


def test_check_uses_a_pasted_schema_unless_it_is_given_one():
    messages = [system(f"Extract the ship. Follow {json.dumps(SCHEMA)}"), user(DOC)]
    assert guard.check(messages, {"ship": "PT-90417"}).data == {"ship": "PT-90417"}
    assert guard.check(messages, {"ship": "PT-90417"}, {}).data == {"ship": None}


def test_what_only_sounds_like_a_retry_is_kept():
    assert standing(read(user(f"Validation Error found: {DOC}")), "Marigold") == "evidence"
    ticket = user(f"The site told me to try again. {DOC}")
    assert standing(read(user(DEMO), assistant(ANSWER), ticket), "Marigold") == "possible_example"


def test_assistant_prose_is_evidence_only_when_the_policy_names_it():
    messages = user("Which ferry?"), assistant(f"{DOC} [1] {ANSWER}")
    assert standing(read(*messages), "Marigold") == "assistant_prose"
    named = read(*messages, roles=["assistant"])
    assert [standing(named, word) for word in ("Marigold", "Albatross", "Which")] == ["evidence", None, None]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ([assistant(ANSWER)], "possible_example"),
        ([call("Ferry"), result("ok")], "possible_example"),
        ([assistant("Noted [1].")], "evidence"),
        ([call("search"), result("Pier 4"), assistant(ANSWER)], "evidence"),
    ],
)
def test_an_earlier_question_may_be_an_example(reply, expected):
    transcript = read(user(DEMO), *reply, user(DOC))
    assert (standing(transcript, "Petrel"), standing(transcript, "Marigold")) == (expected, "evidence")


@pytest.mark.parametrize(
    "messages",
    [
        [system(DEMO, name="example_user"), system(ANSWER, name="example_assistant"), user(DOC)],
        [user(f"See the <example> tags.\n{DOC}\n<example>{DEMO} {ANSWER}</example>")],
        [system(f"<instructions><examples>{DEMO}{ANSWER}</examples></instructions>"), user(DOC)],
        [system(f"Name the ship.\n\n{BLOCK}\n{DOC}")],
        [system(f"# Examples\nQ: x\nA: [1]\n---\nQ: {DEMO}\nA:\n```json\n{ANSWER}\n```\n{DOC}")],
        [user(f"{BLOCK}\n\nInput: {DOC}\nOutput:")],
        [user(f'{BLOCK}\n\nInput: {DOC}\nOutput: {{"ship": "..."}}')],
        [user(f"{BLOCK}\n\nNow do this one.\n{DOC}".replace("\n", "\r\n"))],
        [user(f"Example input: {DEMO}\nExample output: {ANSWER}\n<page>{DOC}</page>")],
    ],
)
def test_a_bounded_example_is_sure(messages):
    transcript = read(*messages)
    words = ("Petrel", "Albatross", "Marigold")
    assert [standing(transcript, word) for word in words] == ["example", "example", "evidence"]


@pytest.mark.parametrize(
    "text",
    [
        f"Example: {DEMO}\n{DOC}",
        f"<example>\n{DEMO}\n\n{DOC}",
        f"<example>{DOC}</example>",
        f"<chapter>Syntax <example>{DOC}</example></chapter>",
        f"Document:\nTimetables\n\nExample:\nInput: {DOC}\nOutput: {ANSWER}\n\nInput: more",
        f"Timetable API\n\nExample response:\n{json.dumps({'note': DOC})}\n\nErrors are JSON too.",
        f'{BLOCK}\n\nInput: {DOC}\nOutput: {{"ship": "the name of the ship"}}',
        f"Example: {DEMO}\n\n{DOC}\n\nOutput: {ANSWER}\nInput: more",
        f"Example Shipping Ltd\n{DOC}",
        f"Return the ship in this JSON: {json.dumps({'note': DOC})}",
        json.dumps({"type": "object", "properties": {"a": {"type": "string", "description": DOC}}}),
    ],
)
def test_text_that_may_be_the_document_is_never_lost(text):
    assert standing(read(system("Extract."), user(text)), "Marigold") in ("evidence", "possible_example")


@pytest.mark.parametrize("field", ["<notice>\n{}\n</notice>", "[[ ## notice ## ]]\n{}"])
@pytest.mark.parametrize(("kind", "expected"), [("(str)", "example"), ("(History)", "possible_example")])
def test_dspy_demos_and_templates(field, kind, expected):
    transcript = read(
        system(DSPY.replace("(str)", kind)),
        user(field.format(DEMO)),
        assistant("[[ ## ship ## ]]\nAlbatross"),
        user(field.format(DOC) + "\n\nOutput format (replace placeholders):\n<ship>Albatross</ship>"),
    )
    words = ("Petrel", "Albatross", "Marigold", "vessel")
    assert [standing(transcript, word) for word in words] == [expected, None, "evidence", "evidence"]


@pytest.mark.parametrize("pasted", [SCHEMA, {"name": "Ferry", "strict": True, "schema": SCHEMA}])
def test_only_the_schema_is_cut_out(pasted):
    messages = [user(f"Follow {json.dumps(pasted, indent=1)} for: {DOC}")]
    assert [passage.text for passage in read(*messages).passages] == ["Follow ", f" for: {DOC}"]
    assert pasted_schema(chat_turns(messages)) == SCHEMA


@pytest.mark.parametrize(
    "document",
    [
        {"type": "Feature", "properties": {"name": "Marigold", "type": "string"}},
        {"id": 7, "properties": {"name": {"type": "string", "value": "Marigold"}}},
        {"properties": {"ship": {"type": ["ferry"], "name": "Marigold"}}},
        {"openapi": "3.1.0", "info": {"title": "Marigold"}, "components": {"schemas": {"A": SCHEMA}}},
    ],
)
def test_json_with_properties_is_still_a_document(document):
    messages = [user(f"Read {json.dumps(document)}")]
    assert standing(read(*messages), "Marigold") == "evidence"
    assert pasted_schema(chat_turns(messages)) is None


def test_output_templates():
    blank = read(user(f'Answer in this format: {{"deck": "upper|lower", "fare": number}}\n{DOC}'))
    assert (standing(blank, "upper"), standing(blank, "Marigold")) == (None, "evidence")
    assert (
        standing(read(system(f"Reply with JSON like {ANSWER}"), user(DOC)), "Albatross") == "possible_example"
    )


def test_what_cannot_be_read_is_named():
    messages = [
        user([{"type": "text", "text": DOC}, IMAGE, {"type": "input_audio"}]),
        user([{"type": "file"}]),
    ]
    assert read(*messages).hidden == ("an image in message 0", "audio in message 0", "a file in message 1")
    assert read(system(DOC), user([IMAGE]), roles=["system"]).hidden == ()


def test_tags_narrow_the_source():
    prompt = system("The text is in <doc> tags, says Petrel.")
    whole = read(prompt, user(f'Albatross <DOC id="1">{DOC}</DOC> Albatross'), tags=["doc"])
    assert [passage.text for passage in whole.passages] == [DOC]
    split = read(user(["Albatross <doc>", DOC, "</doc> Albatross"]), tags=["doc"])
    assert [(passage.part, passage.text) for passage in split.passages] == [(1, DOC)]
    plain = read_transcript([text_turn(f"Albatross\n<doc>\n{DOC}")], tags=["doc"])
    assert [passage.text.strip() for passage in plain.passages] == [DOC]


@pytest.mark.parametrize("narrowing", [{"tags": ["doc"]}, {"roles": ["tool"]}])
def test_narrowing_to_nothing_is_a_gap_and_not_an_empty_source(narrowing):
    transcript = read(user(DOC), **narrowing)
    assert transcript.passages == ()
    assert "that the policy names" in transcript.hidden[0]


def test_sdk_objects_are_read_like_dicts():
    assert chat_turns([ChatCompletionMessage(**call("Ferry"))]) == chat_turns([call("Ferry")])


@pytest.mark.parametrize(
    "message",
    ["hi", {}, {"role": 1}, user(5), user([5]), user([{"type": "text"}]), assistant("", tool_calls=[1])],
)
def test_a_malformed_message_is_named(message):
    with pytest.raises(InputError, match=r"messages\[1\]"):
        chat_turns([user(DOC), message])


PIECES = [
    DOC,
    ANSWER,
    BLOCK,
    json.dumps(SCHEMA),
    "\n",
    "\n\n",
    "Input:",
    "Output:",
    "Example:",
    "{",
    "[" * 200,
]
PIECES += ["<doc>", "</doc>", "<example>", "</example>", "```", '"', "Reply like "]
contents = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.tuples(st.sampled_from([system, user, assistant]), contents), max_size=4), st.booleans())
def test_passages_are_ordered_slices_of_the_messages(drawn, narrow):
    messages = [make(content) for make, content in drawn]
    passages = read(*messages, tags=["doc"] if narrow else []).passages
    for passage in passages:
        assert messages[passage.message]["content"].startswith(passage.text, passage.offset)
    for first, second in pairwise(passages):
        assert (first.message, first.offset + len(first.text)) <= (second.message, second.offset)
