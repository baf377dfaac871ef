"""LiteLLM's real proxy on loopback, with the guardrail set up as docs/connecting.md says."""

import re
import secrets
import socket
import subprocess
import time
from pathlib import Path

import pytest
import yaml

from tests.support.server import GuardServer

ROOT = Path(__file__).parents[2]
LITELLM = ROOT / ".venv-gateway/bin/litellm"


def _config(url, key):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/connecting.md").read_text(), re.S)
    config = yaml.safe_load(next(each for each in examples if "guardrails:" in each))
    strict = {**config["guardrails"][0]["litellm_params"], "policy": "strict", "default_on": False}
    config["guardrails"].append({"guardrail_name": "strict", "litellm_params": strict})
    gpt = {"model": "openai/gpt-4o-mini", "api_base": url, "api_key": "key"}
    claude = {"model": "anthropic/claude-sonnet-4-5", "api_base": url.removesuffix("/v1"), "api_key": "key"}
    models = {"scripted": gpt, "claude": claude, "strict": {**gpt, "guardrails": ["strict"]}}
    config["model_list"] = [{"model_name": name, "litellm_params": each} for name, each in models.items()]
    relayed = {"path": "/relayed", "target": f"{url}/chat/completions"}
    config["general_settings"] = {"master_key": key, "pass_through_endpoints": [relayed]}
    # Every five minutes it would ask the upstream for its models, and use up another test's reply.
    config["general_settings"]["disable_model_info_refresh"] = True
    return {**config, "router_settings": {"num_retries": 0, "disable_cooldowns": True}}


@pytest.fixture(scope="session")
def gateway(running_upstream, tmp_path_factory):
    if not LITELLM.exists():
        pytest.skip("LiteLLM's proxy is not in .venv-gateway; .ci/run shows how to install it")
    folder = tmp_path_factory.mktemp("gateway")
    key = f"sk-{secrets.token_hex(32)}"
    (folder / "config.yaml").write_text(yaml.safe_dump(_config(running_upstream.url, key)))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [LITELLM, "--config", folder / "config.yaml", "--host", "127.0.0.1", "--port", str(port)]
    log = folder / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as process,
    ):
        try:
            deadline = time.monotonic() + 180
            while "Uvicorn running" not in log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()[-3000:]
                time.sleep(0.1)
            server = GuardServer(f"http://127.0.0.1:{port}", log, key)
            with server.http:
                yield server
        finally:
            process.kill()
