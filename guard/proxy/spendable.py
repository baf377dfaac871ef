"""The endpoints that a route's own key may be spent on."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import unquote

from guard.upstream import Request

# No character that a server could take for the end of the path, and so reach another endpoint.
_NAME = r"[\w.:@+-]+"
_PREFIX = rf"(/openai)?(/v\d\w*)?(/deployments/{_NAME})?"
_CALLS = (
    r"(chat/|fim/)?completions|responses(/input_tokens|/compact)?|messages(/count_tokens)?",
    r"embeddings|moderations|rerank|(de)?tokenize",
    r"audio/(speech|transcriptions|translations)|images/(generations|edits|variations)",
    rf"models/{_NAME}:((stream)?generatecontent|counttokens|embedcontent|batchembedcontents)",  # Gemini
    r"api/(chat|generate|embed|embeddings)",  # Ollama
)
_MODEL_CALL = re.compile(rf"POST {_PREFIX}/({'|'.join(_CALLS)})|(GET|HEAD) {_PREFIX}/models(/{_NAME})*")


def is_spendable(request: Request, allowed_endpoints: Iterable[str]) -> bool:
    """A call to a model always is. Files, batches and stored replies belong to the whole account."""
    path = "".join(f"/{step}" for step in unquote(request.path).lower().split("/") if step)
    endpoint = f"{request.method} {path or '/'}"
    return bool(_MODEL_CALL.fullmatch(endpoint)) or any(
        fnmatchcase(endpoint, each) for each in allowed_endpoints
    )
