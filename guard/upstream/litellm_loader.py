"""The one place that imports litellm, which takes seconds and hundreds of megabytes."""

import asyncio
import logging
import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from guard.upstream.network import ca_bundle

_QUIET = {
    "LITELLM_MODE": "PRODUCTION",  # Otherwise it loads a .env file.
    "LITELLM_RUST": "false",  # Where it has the choice: the settings below are for its Python code.
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "true",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "true",
    # Otherwise it reads an abandoned stream to its end, and the model goes on writing.
    "ANTHROPIC_MESSAGES_MAX_DETACHED_STREAM_DRAINS": "0",
    "ANTHROPIC_MESSAGES_DETACHED_STREAM_DRAIN_TIMEOUT_SECONDS": "0",
}
_LOGGERS = ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy")
_ready: dict[str, ModuleType] = {}


def load_litellm(model: str) -> ModuleType:
    """litellm, ready to call `model`. It prints nothing, and fetches nothing of its own accord."""
    if model not in _ready:
        litellm = _import()
        provider = model.partition("/")[0]
        if provider in ("ollama", "ollama_chat"):
            # About a model that it does not know, litellm asks localhost, and blocks the loop meanwhile.
            facts = {"litellm_provider": provider, "mode": "chat", "supports_function_calling": True}
            litellm.model_cost.setdefault(model, facts)
        _ready[model] = litellm
    return _ready[model]


@cache
def _import() -> ModuleType:
    if "litellm" not in sys.modules:  # Otherwise it is a host's, which keeps its logs and settings.
        os.environ.update(_QUIET)
        os.environ.setdefault("MAX_IMAGE_URL_DOWNLOAD_SIZE_MB", "0")  # A client's URL is not fetched.
        if (bundle := ca_bundle()) and Path(bundle).is_file():  # litellm reads only OpenSSL's variable.
            os.environ["SSL_CERT_FILE"] = bundle
        for name in _LOGGERS:
            logging.getLogger(name).disabled = True  # Its messages quote requests.
    import litellm

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    return litellm


async def aload_litellm(model: str) -> ModuleType:
    """As `load_litellm`, without blocking the event loop."""
    return _ready.get(model) or await asyncio.to_thread(load_litellm, model)
