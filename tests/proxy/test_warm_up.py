import subprocess
import sys

SCRIPT = """
import sys
from guard.proxy.warm_up import warm_up
heavy = {"babel", "pycountry", "text_to_num"}
assert not heavy & set(sys.modules)
warm_up()
assert heavy <= set(sys.modules)
"""


def test_the_warm_up_loads_what_importing_the_proxy_does_not():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
