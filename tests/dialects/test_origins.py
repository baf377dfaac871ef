"""Every wire format says which tool or document a text came from."""

import json
from types import SimpleNamespace

import pytest

from guard.conversation.provenance import read_transcript
from guard.dialects.document import JsonBody
from guard.dialects.messages import source as messages
from guard.dialects.responses import source as responses

TEXT = "Balance: 320"
CALL = {"type": "tool_use", "id": "c1", "name": "ledger", "input": {}}
RESULT = {"type": "tool_result", "tool_use_id": "c1", "content": TEXT}
TITLED = {"type": "document", "title": "ledger", "source": {"type": "text", "data": TEXT}}
ITEMS = [
    {"type": "function_call", "call_id": "c1", "name": "ledger", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "c1", "output": TEXT},
]
INDEXED = f'<document index="1">\n<source>ledger</source>\n<content>{TEXT}</content>\n</document>'


@pytest.mark.parametrize(
    ("dialect", "body"),
    [
        (
            messages,
            {"messages": [{"role": "assistant", "content": [CALL]}, {"role": "user", "content": [RESULT]}]},
        ),
        (messages, {"messages": [{"role": "user", "content": [TITLED]}]}),
        (messages, {"messages": [{"role": "user", "content": f"Read this.\n{INDEXED}"}]}),
        (responses, {"input": ITEMS}),
        (responses, {"input": [{"type": "mcp_call", "name": "ledger", "output": TEXT}]}),
    ],
)
def test_a_passage_has_the_name_of_its_origin(dialect, body):
    turns = dialect.turns(JsonBody(json.dumps(body), body), SimpleNamespace(output_tools=()))
    assert [each.name for each in read_transcript(turns).passages if TEXT in each.text] == ["ledger"]
