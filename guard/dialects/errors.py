"""guard's own errors, in the providers' forms."""

from typing import Any

from guard.dialects import Failure
from guard.dialects.document import dump, with_key


def error_json(failure: Failure, kind: str, envelope: dict[str, Any] | None = None) -> str:
    """An error's JSON. The details go inside `error`, the only part that some clients keep."""
    error = dump({"message": failure.message, "type": kind, "param": None, "code": failure.code})
    if failure.report is not None:
        error = with_key(error, "guard", failure.report)
    return with_key(dump(envelope or {}), "error", error)


def openai_error(failure: Failure, envelope: dict[str, Any] | None = None) -> str:
    # Some clients retry any error whose type they do not know.
    return error_json(failure, "invalid_request_error" if failure.status < 500 else "server_error", envelope)
