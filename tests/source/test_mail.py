"""Raw e-mail, as the standard library writes it."""

from email.message import EmailMessage
from email.policy import SMTP

import pytest

import guard

LINK = "https://files.example/specifications/valves/brass/twenty-two-millimetres/sheet.pdf?id=41"
BODY = f"Delivery address: Große Straße 7, Köln\nLink: {LINK}\n"
OUTPUT = {"sender_name": "José Peña", "delivery_address": "Große Straße 7, Köln", "link": LINK}


def mail(charset="utf-8", attachment=None):
    message = EmailMessage(policy=SMTP)
    message["From"] = "José Peña <jp@corvo.example>"
    message.set_content(BODY, charset=charset, cte="quoted-printable")
    if attachment:
        message.add_attachment(attachment, cte="7bit")
    return message.as_string()


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_encoded_values_are_found(charset):
    source = mail(charset)
    assert not any(value in source for value in OUTPUT.values())
    result = guard.check(source, OUTPUT)
    assert result.data == OUTPUT
    assert {entry.verdict for entry in result.report.fields} == {"supported"}


def test_an_invented_value_still_goes():
    assert guard.check(mail(), {"sender_name": "Maria Lund"}).data == {"sender_name": None}


def test_a_part_in_another_encoding_is_left_as_it_is():
    output = {"tracking_url": "https://post.example/track?code=4142"}
    source = mail(attachment=f"Tracking URL: {output['tracking_url']}")
    assert guard.check(source, output).report.fields[0].verdict == "supported"


@pytest.mark.parametrize(
    "damage",
    [
        "From: =?no-such-charset?Q?a=E9?=",
        "From: =?utf-8?B?a?=",
        "From: =?utf-8?Q?=FF?=",
        "Content-Type: text/plain; charset=hex\nContent-Transfer-Encoding: quoted-printable\n\n=41=FF",
        "Content-Transfer-Encoding: quoted-printable",
    ],
)
def test_a_damaged_encoding_leaves_the_rest_readable(damage):
    result = guard.check(f"{damage}\nTotal: 40", {"total": 40, "tip": 73.15})
    assert result.data == {"total": 40, "tip": None}
