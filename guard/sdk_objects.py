"""Finds the report in what a client library returns or raises, without importing any such library."""

import json
from collections.abc import Mapping
from contextlib import suppress

from pydantic import ValidationError

from guard.report import Report

# Where libraries keep the reply's body, or the object or exception that has it.
_HOLDERS = (
    *("_raw_response", "provider_data", "body", "error", "provider_specific_fields"),
    *("http_response", "response", "__cause__"),
)
_DEPTH = 6


def report_of(response: object) -> Report | None:
    """The report in a reply, a stream event, a raw HTTP response or a 422 exception; None if it has none."""
    level = [response]
    for _ in range(_DEPTH):
        level = [_decoded(each) for each in level]
        for each in level:
            if (report := _as_report(_member(each, "guard"))) is not None:
                return report
        inner = (_member(each, name) for each in level for name in _HOLDERS)
        level = list({id(each): each for each in inner if each is not None}.values())
    return None


def _as_report(value: object) -> Report | None:
    if isinstance(value, Report):
        return value
    # An app's own data may have a key of this name too.
    if isinstance(value, Mapping) and str(value.get("id")).startswith("grd_"):
        with suppress(ValidationError):
            return Report.model_validate(value)
    return None


def _decoded(value: object) -> object:
    """The JSON in a body or an HTTP response. Anything else stays as it is."""
    is_http = not isinstance(value, BaseException) and _member(value, "status_code") is not None
    body = _member(value, "content") if is_http else value
    if isinstance(body, str | bytes):
        with suppress(ValueError, RecursionError):
            return json.loads(body)
    return value


def _member(holder: object, name: str) -> object:
    if isinstance(holder, Mapping):
        return holder.get(name)
    with suppress(Exception):  # A property may refuse, as the content of an unread stream does.
        return getattr(holder, name)
    return None
