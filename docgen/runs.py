"""`docs/figures.json`: each measuring command, with the tables that it last printed."""

import os
import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from docgen import ROOT
from docgen.tables import Cells, read_tables

FILE = ROOT / "docs/figures.json"


class Run(BaseModel):
    command: str
    needs: str | None = None  # What the command reads that is not in the repository.
    commit: str = ""
    machine: str = ""
    cells: Cells = {}


_RUNS = TypeAdapter(dict[str, Run])


def load() -> dict[str, Run]:
    return _RUNS.validate_json(FILE.read_bytes())


def save(runs: dict[str, Run]) -> None:
    FILE.write_bytes(_RUNS.dump_json(runs, indent=2, exclude_none=True) + b"\n")


def measure(run: Run) -> Run:
    """Runs the command again. Exit code 1 with a table is a missed target, and still a result."""
    _python, *arguments = shlex.split(run.command)
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    print(done.stdout)
    cells = read_tables(done.stdout)
    if done.returncode not in (0, 1) or not cells:
        raise SystemExit(f"`{run.command}` gave no result (exit code {done.returncode}).")
    commit = subprocess.check_output(["git", "rev-parse", "--short", "HEAD"], cwd=ROOT, text=True).strip()
    return run.model_copy(update={"cells": cells, "commit": commit, "machine": _machine()})


def _machine() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(encoding="utf-8"), re.M)
    processor = model[1] if model else platform.machine()
    return f"{len(os.sched_getaffinity(0))} cores of {processor}, Python {platform.python_version()}"
