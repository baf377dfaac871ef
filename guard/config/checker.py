"""A policy's `checker`: what it inherits, and what can be checked only once that is known."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from guard.config.yaml_file import Keys
from guard.errors import ConfigError
from guard.policy import CheckerPolicy

_LOCAL_KEYS = ("base_model",)
_RETIRED_KEYS = ("values_model", "statements_model")
_REMOTE_KEYS = ("api_base", "api_key")


def inheritable(parent: CheckerPolicy, child: CheckerPolicy) -> CheckerPolicy:
    """One provider's key is never sent to another."""
    if child.via:
        return parent.model_copy(update=dict.fromkeys((*_LOCAL_KEYS, *_REMOTE_KEYS)))
    if child.is_local or child.api_base or child.api_key:
        parent = parent.model_copy(update={"via": None})
    if child.model and child.model.partition("/")[0] != parent.model.partition("/")[0]:
        return parent.model_copy(update=dict.fromkeys((*_LOCAL_KEYS, *_REMOTE_KEYS)))
    if "api_base" in child.model_fields_set and _host(child) != _host(parent):
        return parent.model_copy(update={"api_key": None})
    return parent


def _host(checker: CheckerPolicy) -> tuple[str, ...]:
    return urlsplit(checker.api_base or "")[:2]


def settled(
    checker: CheckerPolicy, own: CheckerPolicy, base: Path, error: Callable[[Keys, str], ConfigError]
) -> CheckerPolicy:
    """`checker` with its folder made absolute. `own` is the part that the file in `base` wrote."""
    if not checker.model:
        raise error(("checker",), "name a `model`: local, or a litellm model such as openai/gpt-4o-mini.")
    for key in _REMOTE_KEYS if checker.via else ():
        if getattr(checker, key):
            problem = "`via: upstream` uses the route's address and the request's key. Remove one of the two."
            raise error(("checker", key), problem)
    for key in (*_REMOTE_KEYS, "via") if checker.is_local else _LOCAL_KEYS:
        if getattr(checker, key):
            kind = "a remote model" if checker.is_local else "`model: local`"
            raise error(("checker", key), f"this key is only for {kind}.")
    for key in _RETIRED_KEYS:
        if getattr(own, key):
            problem = (
                "this key has no effect, as the local checker now has one model of its own. "
                "Remove it. To load that model from a folder, set `base_model`."
            )
            warnings.warn(str(error(("checker", key), problem)), FutureWarning, stacklevel=1)
    if not own.base_model:
        return checker
    folder = base / os.path.expanduser(own.base_model)  # noqa: PTH111 - pathlib's raises on an unknown user
    if not os.path.isdir(folder):  # noqa: PTH112 - pathlib's raises on a name too long
        raise error(("checker", "base_model"), f"There is no folder {folder}.")
    return checker.model_copy(update={"base_model": str(folder.resolve())})
