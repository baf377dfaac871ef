"""`store` in `proxy.yaml`: where reports are kept, what is kept of a request, and for how long."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

_SCHEME = re.compile(r"([a-z][a-z0-9+]*)://", re.IGNORECASE)


def valid_store(address: str) -> str:
    """A file's path, or a URL that starts with `postgresql://`."""
    address = address.strip()
    scheme = _SCHEME.match(address)
    kind = scheme[1].lower().partition("+")[0] if scheme else None
    if scheme and kind in ("postgres", "postgresql"):
        return "postgresql://" + address[scheme.end() :]
    path = address[scheme.end() + 1 :] if scheme and kind == "sqlite" else address
    if not path or path == ":memory:" or "://" in path or re.search(r"\b(host|dbname)=", path):
        raise ValueError("expected a file such as guard.db, or postgresql://user:password@host/name")
    return path


class StoreSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    database: Annotated[str, AfterValidator(valid_store)] = Field(
        repr=False, description="A SQLite file, or `postgresql://user:password@host/name`."
    )
    keep_sources: bool = Field(
        default=False,
        description="Also keeps each request's whole text, schemas and scans. "
        "Suggest, replay and export need them.",
    )
    retention_days: float = Field(
        default=30, gt=0, le=36_500, description="Older reports are deleted, with their sources and reviews."
    )

    @model_validator(mode="before")
    @classmethod
    def _bare_word_is_the_database(cls, value: Any) -> Any:
        return {"database": value} if isinstance(value, str) else value

    def place(self, base: Path | None = None) -> Path | str:
        """A PostgreSQL URL, or a SQLite file. A relative path starts at the folder `base`."""
        if self.database.startswith("postgresql://"):
            return self.database
        return (base or Path()) / os.path.expanduser(self.database)  # noqa: PTH111 - as for a policy
