"""How much guard takes on for one request. Each limit is a key of `limits` in `proxy.yaml`."""

from pydantic import BaseModel, ConfigDict, Field

DEEPEST = 100  # The checks recurse, so no route can allow more.
MAPPED_BYTES = 1 << 20  # A block of memory this large goes back to the system as soon as it is freed.


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    body_bytes: int = Field(default=64 << 20, gt=0)
    body_values: int = Field(default=1_000_000, gt=0)
    schema_steps: int = Field(default=200_000, gt=0)
    reply_bytes: int = Field(default=64 << 20, gt=0)
    nesting: int = Field(default=64, gt=0, le=DEEPEST)
    fields: int = Field(default=20_000, gt=0)
    scan_pages: int = Field(default=10, ge=0)
    scan_pixels: int = Field(default=64_000_000, gt=0)
    check_seconds: float = Field(default=30, gt=0, le=3600)
