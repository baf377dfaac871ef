"""Keeps the exported model in the user's cache folder, and has it made on first use."""

import hashlib
import re
import shutil
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from guard.checkers import CheckerError
from guard.checkers.local.adapter import ADAPTER, SHIPPED
from guard.checkers.local.export import export

_EXPORT_VERSION = 1  # Raise it when `export` writes something else.


def exported(model: str, revision: str) -> Path:
    """The folder with the ONNX form of the adapter on `model`, a name on the hub or a folder."""
    folder = user_cache_path("guard") / "models" / _name(model, revision)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():  # Another process may have made it while this one waited.
                _make(model, revision, folder)
    return folder


def _name(model: str, revision: str) -> str:
    """A new adapter, or a folder whose files change, is exported anew."""
    files = sorted((path.name, path.stat().st_mtime_ns) for path in Path(model).glob("*") if path.is_file())
    adapter = hashlib.sha256((SHIPPED / ADAPTER).read_bytes()).hexdigest()
    digest = hashlib.sha256(ascii((model, revision, files, adapter, _EXPORT_VERSION)).encode()).hexdigest()
    return f"{re.sub(r'[^A-Za-z0-9.-]', '_', Path(model).name)[:60]}-{digest[:12]}"


def _make(model: str, revision: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    print(f"guard: preparing {model} for the local checker. This happens once.", file=sys.stderr)
    unfinished = Path(f"{folder}.unfinished")
    unfinished.mkdir(exist_ok=True)
    try:
        export(model, revision, SHIPPED / ADAPTER, unfinished)
    except Exception as error:  # The libraries for the hub, the weights and the tokenizer share no base.
        shutil.rmtree(unfinished)
        why = " ".join(str(error).split())[:300]
        raise CheckerError(f"The base model {model} could not be prepared: {why}") from error
    unfinished.rename(folder)
