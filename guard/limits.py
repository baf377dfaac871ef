"""How much guard takes on for one request. Each limit is a key of `limits` in `proxy.yaml`."""

from pydantic import BaseModel, ConfigDict, Field


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    body_bytes: int = Field(default=64 << 20, gt=0)
