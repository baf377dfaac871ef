"""The requests and replies of the page's own JSON API."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from guard.errors import InputError
from guard.exchange.bodies import RequestError

_M = TypeVar("_M", bound=BaseModel)

MOST_BODY_BYTES = 2 << 20


def reply(content: Any, status: int = 200) -> Response:
    """Escaped to ASCII, as a document may hold a lone surrogate."""
    return Response(json.dumps(content), status, media_type="application/json")


def read_query(request: Request, model: type[_M]) -> _M:
    """Raises InputError."""
    return _validated(dict(request.query_params), model)


async def read_body(request: Request, model: type[_M]) -> _M:
    """Raises InputError."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            message = f"The page takes {MOST_BODY_BYTES >> 20} MiB at most. Use `guard check` for more."
            raise RequestError(message, "request_too_large", 413)
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        raise InputError("The request's body is not JSON.") from None
    return _validated(content, model)


def _validated(content: Any, model: type[_M]) -> _M:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}.") from None
