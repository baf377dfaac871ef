"""How much guard takes on for one request. Each limit is a key of `limits` in `proxy.yaml`."""

from pydantic import BaseModel, ConfigDict, Field

DEEPEST = 100  # The checks recurse, so no route can allow more.
MAPPED_BYTES = 1 << 20  # A block of memory this large goes back to the system as soon as it is freed.
SPARE_BYTES = 8 << 20  # The free memory that a process keeps for reuse.


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    body_bytes: int = Field(default=64 << 20, gt=0, description="A request's body, also once unpacked (413).")
    body_values: int = Field(default=1_000_000, gt=0, description="The JSON values in a request (413).")
    schema_steps: int = Field(
        default=200_000, gt=0, description="Steps to follow a schema's references and unions (400)."
    )
    reply_bytes: int = Field(default=64 << 20, gt=0, description="A checked reply, once unpacked (502).")
    nesting: int = Field(default=64, gt=0, le=DEEPEST, description="The levels of an output. At most 100.")
    fields: int = Field(default=20_000, gt=0, description="The values in a reply's outputs.")
    scan_pages: int = Field(
        default=10, ge=0, description="The images and scanned pages of a request. 0 turns OCR off."
    )
    scan_pixels: int = Field(default=64_000_000, gt=0, description="The pixels of one image or page.")
    check_seconds: float = Field(
        default=30, gt=0, le=3600, description="Each pass of a large check, and the OCR of each page."
    )
