"""A source that is an image goes to a checker that takes images."""

from types import SimpleNamespace

import guard
from guard.conversation.provenance import read_transcript
from guard.dialects.messages import source

URL = "data:image/png;base64,AAAA"
DATA = {"total": 41.2, "order": "PO-77310"}


def check(checker, url=URL):
    parts = [{"type": "text", "text": "Read this receipt."}, {"type": "image_url", "image_url": {"url": url}}]
    policy = guard.Policy(checker=checker.settings(), task="extraction")
    return guard.check([{"role": "user", "content": parts}], DATA, policy=policy)


def test_the_checker_confirms_or_flags_what_it_reads_there(checker):
    checker.verdicts = {"total": ("supported", "TOTAL 41.20"), "order": ("not_stated", "")}
    result = check(checker)
    assert (checker.images, result.data) == ([URL], DATA)
    assert [each.verdict for each in result.report.fields] == ["supported", "doubtful"]


def test_a_model_that_takes_no_images_is_reported(checker):
    checker.takes_images = False
    report = check(checker).report
    assert {each.verdict for each in report.fields} == {"unchecked"}
    assert "checker_limit" in [each.code for each in report.warnings]


def test_an_image_at_an_address_is_not_sent(checker):
    check(checker, f"{checker.url}/receipt.png")
    assert checker.images == checker.calls == []


def test_an_image_block_of_the_messages_api():
    block = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}
    request = SimpleNamespace(value={"messages": [{"role": "user", "content": [block]}]})
    turns = source.turns(request, SimpleNamespace(output_tools=()))
    assert read_transcript(turns).images == (URL,)
