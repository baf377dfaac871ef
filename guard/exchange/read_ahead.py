"""Reads the source while the model is answering, so that the client does not wait for that."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace

from guard.evidence import prepare
from guard.exchange.measures import are_intricate, is_heavy
from guard.exchange.plan import Plan
from guard.exchange.scanning import begin_scans

_DELAY_SECONDS = 0.005  # The request has to leave first, perhaps on a new connection.
_BUSY_SECONDS = 0.005  # A timer that fires this late shows that other requests are waiting for the loop.


class ReadAhead:
    """Starts at once. `plan` holds whatever has been read so far, and the check reads the rest."""

    def __init__(self, plan: Plan) -> None:
        self.plan = begin_scans(plan)
        self._due = time.monotonic() + _DELAY_SECONDS
        self._timer = asyncio.get_running_loop().call_later(_DELAY_SECONDS, self._read_if_idle)

    def finish(self) -> Plan:
        """Call this when the answer is there. OCR goes on, as the check waits for it."""
        self._timer.cancel()
        return self.plan

    def cancel(self) -> None:
        self._timer.cancel()
        if self.plan.scanning:
            self.plan.scanning.cancel()

    def _read_if_idle(self) -> None:
        """Some of what is read ahead goes unused, which a busy server cannot afford."""
        if time.monotonic() < self._due + _BUSY_SECONDS:
            self._read()

    def _read(self) -> None:
        plan = self.plan
        shapes = plan.output_shapes
        if len(shapes) != 1 or plan.task == "other" or plan.is_intricate or is_heavy(plan.request.text):
            return
        if plan.is_intricate is None and are_intricate(shapes, plan.limits):
            return
        with suppress(Exception):  # The check meets the same fault, and reports it.
            source = plan.source()
            prepare(source, shapes[0].schema, plan.policy)
            if plan.request_source is None:
                self.plan = replace(plan, request_source=source)
