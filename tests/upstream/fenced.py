"""Runs guard with its Python sockets confined to the given loopback ports. Any other attempt is logged."""

import os
import sys

from guard.cli import main

PORTS = [int(port) for port in os.environ["FENCE_PORTS"].split()]


def fence(event, arguments):
    if event == "socket.connect":
        target = arguments[1][:2]
    elif event == "socket.getaddrinfo" and arguments[:2] != ("127.0.0.1", 0):  # Not where it will listen.
        target = arguments[:2]
    else:
        return
    if target[0] != "127.0.0.1" or int(target[1]) not in PORTS:
        print("FENCED", target, file=sys.stderr, flush=True)
        raise PermissionError(target)


sys.modules["uvloop"] = None  # Its connections raise no audit events.
sys.addaudithook(fence)
main()
