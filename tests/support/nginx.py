"""A real nginx on loopback, with the configuration of docs/running.md."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.checker import eventually
from tests.support.server import GuardServer

NGINX = shutil.which("nginx", path=os.environ.get("PATH", "") + os.pathsep + "/usr/sbin")
needs_nginx = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")

_PAGE = Path(__file__).parents[2] / "docs/running.md"
_TEMP_PATHS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx_before(first, second, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}"
    documented = re.search(r"```nginx\n(.*?)```", _PAGE.read_text(), re.S)[1]
    urls = {"8000": url, "8001": first.url, "8002": second.url}
    site = re.sub(r"127\.0\.0\.1:(\d+)", lambda found: urls[found[1]].removeprefix("http://"), documented)
    paths = "".join(f"{name}_temp_path {folder / name};\n" for name in _TEMP_PATHS)
    process_settings = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{process_settings}\nhttp {{ access_log off;\n{paths}{site}}}")
    log = folder / "error.log"
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", log]) as process:
        try:
            eventually(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            server = GuardServer(url, log)
            with server.http:
                yield server
        finally:
            process.kill()
