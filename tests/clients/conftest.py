import re
import shutil
import subprocess
from pathlib import Path

import pytest

_JS = Path(__file__).parent / "js"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "client-key")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "client-key")


@pytest.fixture(scope="session")
def node():
    """Runs a module's text with the packages of js/package.json, and gives what it printed."""
    version = shutil.which("node") and subprocess.check_output(["node", "--version"], text=True)
    if not version or int(re.match(r"v(\d+)", version)[1]) < 22:
        pytest.skip("the JavaScript clients need Node 22 or later")
    if not (_JS / "node_modules").is_dir():
        pytest.skip("the JavaScript clients are not installed: npm install --prefix tests/clients/js")

    def run(text):
        command = ["node", "--input-type=module"]
        done = subprocess.run(command, input=text, cwd=_JS, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
