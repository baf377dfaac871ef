"""The filters that Traffic and Review keep in the page's address."""

import time
from typing import Literal

from pydantic import BaseModel

from guard.report import Outcome, Task, Verdict
from guard.store.history import Filter
from guard.store.kinds import Kind

UNNAMED = "(unnamed)"  # For the reports that name no call, as an address leaves out what is empty.

_SECONDS = {"hour": 3600, "day": 86_400, "week": 7 * 86_400, "month": 30 * 86_400}


class Filters(BaseModel):
    period: Literal["hour", "day", "week", "month", "all"] = "day"
    route: str | None = None  # As its path: `/v1` or `/shop/v1`.
    call: str | None = None  # Or UNNAMED.
    task: Task | None = None
    field: str | None = None
    kind: Kind | None = None
    outcome: Outcome | None = None
    rules: Verdict | None = None
    with_checker: Verdict | None = None

    def where(self) -> Filter:
        return Filter(
            since=time.time() - _SECONDS[self.period] if self.period in _SECONDS else None,
            route=self.route and self.route.removesuffix("/v1").strip("/"),
            field=self.field,
            kinds=[self.kind] if self.kind else (),
            outcome=self.outcome,
            call="" if self.call == UNNAMED else self.call,
            task=self.task,
            rules=self.rules,
            with_checker=self.with_checker,
        )


def route_path(stored_name: str) -> str:
    """The default route has no name, and any word for it could be another route's."""
    return f"/{stored_name}/v1" if stored_name else "/v1"
