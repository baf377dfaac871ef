"""Real clients that extract the invoice. Each gives the data, the report, and all else that it received."""

import anthropic

from guard import report_of
from tests.support.invoice import MESSAGES, PAGE, TASK, Invoice


def ask_responses(server, model, stream):
    request = {"model": model, "instructions": TASK, "input": PAGE, "text_format": Invoice}
    if not stream:
        reply = server.client().responses.parse(**request)
        return _outcome(reply.output_parsed, [reply])
    with server.client().responses.stream(**request) as events:
        received = list(events)
        return _outcome(events.get_final_response().output_parsed, received)


def ask_messages(server, model, stream):
    request = {"model": model, "system": TASK, "messages": MESSAGES[1:], "output_format": Invoice}
    with anthropic.Anthropic(base_url=server.url, api_key=server.key, max_retries=0) as client:
        if not stream:
            reply = client.messages.parse(max_tokens=1024, **request)
            return _outcome(reply.parsed_output, [reply])
        with client.messages.stream(max_tokens=1024, **request) as events:
            received = list(events)
            return _outcome(events.get_final_message().parsed_output, received)


def _outcome(invoice, received):
    report = next(filter(None, map(report_of, received)))
    without_report = {"guard": True, "response": {"guard"}, "message": {"guard"}}
    rest = [each.model_dump(exclude=without_report, warnings=False) for each in received]
    return invoice.model_dump(), report, str(rest)
