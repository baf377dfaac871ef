"""The base install holds what the default path imports, and a missing extra is named."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from tests.support.scans import data_url, receipt

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LOADED_BY_UVICORN = {"httptools", "uvloop"}
WITHOUT_EXTRAS = """
import json, sys
sys.modules.update(dict.fromkeys(json.loads(sys.argv[1])))  # Importing any of these now fails.

import guard, guard.middleware, guard.proxy.server, guard.store.database

print(guard.check("Total: 12.50", {"total": 12.5, "order": "PO-77310"}).data)
image = {"type": "image_url", "image_url": {"url": sys.stdin.read()}}
print(guard.check([{"role": "user", "content": [image]}], {"total": 274.5}).report.warnings)
"""


def names(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in requirements}


def imported_modules():
    for path in (ROOT / "guard").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module.partition(".")[0]


def test_guard_imports_each_base_dependency():
    providers = packages_distributions()
    imported = names(each for module in set(imported_modules()) for each in providers.get(module, ()))
    assert names(PROJECT["dependencies"]) - imported == LOADED_BY_UVICORN


def test_the_default_path_needs_no_extra_and_names_the_one_for_scans():
    extras = names(each for group in PROJECT["optional-dependencies"].values() for each in group)
    blocked = [module for module, providers in packages_distributions().items() if names(providers) & extras]
    blocked = [each for each in blocked if each != "guard"]
    command = [sys.executable, "-c", WITHOUT_EXTRAS, json.dumps(blocked)]
    done = subprocess.run(command, input=data_url(receipt()), capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    data, warnings = done.stdout.splitlines()
    assert data == "{'total': 12.5, 'order': None}"
    assert "[ocr]" in warnings
