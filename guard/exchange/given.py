"""The request key `guard`, under which an app can give the source itself."""

from guard.dialects.document import JsonBody, without_key
from guard.exchange.bodies import RequestError

_CODE = "invalid_guard_key"
_FORM = 'Write "guard": {"source": "text"}, or give a list of texts.'


def take_source(request: JsonBody) -> tuple[JsonBody, tuple[str, ...]]:
    """The request without the key, and the texts under it. Raises RequestError."""
    if "guard" not in request.value:
        return request, ()
    given = {} if request.value["guard"] is None else request.value["guard"]
    if not isinstance(given, dict):
        raise RequestError(f"The request key `guard` must be an object. {_FORM}", _CODE)
    if (other := next((key for key in given if key != "source"), None)) is not None:
        message = (
            f"`guard` takes only `source`, not {other[:60]!r}. A request cannot change its route's policy."
        )
        raise RequestError(message, _CODE)
    source = [] if given.get("source") is None else given["source"]
    texts = [source] if isinstance(source, str) else source
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise RequestError(f"`guard.source` must be text. {_FORM}", _CODE)
    # A blank source, as from a failed OCR, cannot stand for an image: every value would be nulled.
    return without_key(request, "guard"), tuple(texts) if any(text.strip() for text in texts) else ()
