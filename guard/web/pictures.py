"""An image or a scanned page of the source, with the boxes of what OCR found on it."""

import base64
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from guard.limits import Limits
from guard.source.ocr import UnreadableError, open_picture
from guard.source.passage import Picture

if TYPE_CHECKING:
    from guard.web.highlights import Highlight

_LONGEST_SIDE = 1400


def picture_view(picture: Picture, highlights: Sequence["Highlight"]) -> dict[str, Any] | None:
    """A copy that is turned as OCR saw it, so that the boxes fit. None if the picture cannot be opened."""
    try:
        image = open_picture(*picture, Limits().scan_pixels)
    except (UnreadableError, ImportError):
        return None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.save(copy := io.BytesIO(), "JPEG")
    return {
        "url": f"data:image/jpeg;base64,{base64.b64encode(copy.getvalue()).decode()}",
        "width": image.width,
        "height": image.height,
        "page": picture.page,
        "boxes": [
            {"kind": kind, "entry": entry, "edges": evidence["box"], "quote": evidence["quote"]}
            for kind, entry, evidence in highlights
            if evidence.get("box") and evidence["page"] == (picture.page or 1)
        ],
    }
