"""The text of one image or scanned page, and where each piece of it stands."""

import base64
import hashlib
import io
import os
import threading
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from guard.source.passage import Box

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 2000  # RapidOCR shrinks anything larger.
_MOST_OBLONG = 8  # It enlarges the short side, so a thin strip would take gigabytes.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP")  # Pillow runs other programs for some of the rest.
_FEWEST_CHARACTERS = 10  # Leaves, bricks and shadows come out as a few stray letters.
_REMEMBERED = 256
_LOCK = threading.Lock()
_scans: dict[tuple[bytes, int | None, int], "Scan"] = {}


class Scan(NamedTuple):
    text: str = ""  # Empty if the picture stays unread.
    boxes: tuple[Box, ...] = ()
    cause: str = ""  # Why it was not read, if the user can do something about it.


class UnreadableError(Exception):
    """Its message, if it has one, is a `Scan.cause`."""


NOT_INSTALLED = Scan(cause="install abstention-guard[ocr] to have it read")


@cache
def is_installed() -> bool:
    return find_spec("rapidocr") is not None


def read_picture(data_url: str, page: int | None, most_pixels: int) -> Scan:
    """Reads an image, or that page of a PDF. Blocks for seconds, and never raises for what the file holds."""
    if not is_installed():
        return NOT_INSTALLED
    key = hashlib.sha256(data_url.encode(errors="replace")).digest(), page, most_pixels
    if (scan := _scans.get(key)) is None:
        try:
            image = open_picture(data_url, page, most_pixels)
            with _LOCK:
                scan = _scans[key] = _scans.get(key) or _read(image)
                if len(_scans) > _REMEMBERED:
                    del _scans[next(iter(_scans))]
        except UnreadableError as error:
            return Scan(cause=str(error))
        except ImportError as error:
            return Scan(cause=_lacking(error))
    return scan


def _lacking(error: ImportError) -> str:
    if "cannot open shared object" in str(error):
        return f"OCR cannot start: {error}. Replace opencv-python with opencv-python-headless"
    return f"OCR cannot start: {error}. Install abstention-guard[ocr]"


def open_picture(data_url: str, page: int | None, most_pixels: int) -> "Image":
    """Upright, on white, and no larger than OCR needs. Raises UnreadableError or ImportError."""
    from PIL import Image, ImageOps

    too_large = f"over {most_pixels} pixels, which is limits.scan_pixels"
    try:
        data = base64.b64decode(data_url.partition(",")[2] + "==", altchars=b"-_")
        if page is not None:
            return _rendered(data, page, most_pixels, too_large)
        with Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > most_pixels:  # Only the header has been read.
                raise UnreadableError(too_large)
            # A phone's JPEG may hold a second frame, which is only a preview or a depth map.
            if file.format != "MPO" and getattr(file, "is_animated", False):
                raise UnreadableError("it has several frames: send each as an image, or all as a PDF")
            file.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(file).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise UnreadableError(too_large) from error
    except (UnreadableError, ImportError):
        raise
    except Exception as error:  # Each decoder has its own errors for a broken file.
        raise UnreadableError from error
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


def _rendered(data: bytes, number: int, most_pixels: int, too_large: str) -> "Image":
    import pypdfium2

    from guard.source.files.pdf import PDFIUM

    with PDFIUM, closing(pypdfium2.PdfDocument(data)) as document, closing(document[number - 1]) as page:
        sizes = (each.get_px_size() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        if sum(width * height for width, height in sizes) > most_pixels:
            raise UnreadableError(too_large)
        with closing(page.render(scale=_LONGEST_SIDE / max(page.get_size()))) as bitmap:
            image: Image = bitmap.to_pil().convert("RGB")
    return image


@cache
def _engine() -> Any:
    import rapidocr

    settings: dict[str, Any] = {
        "Global.log_level": "critical",
        # By default it takes every core, and the server is left with none.
        "EngineConfig.onnxruntime.intra_op_num_threads": min(max((os.cpu_count() or 1) // 2, 1), 4),
    }
    # Given no path, RapidOCR downloads a model that it finds missing or changed.
    for step in ("Det", "Cls", "Rec"):
        models = sorted(Path(rapidocr.__file__).with_name("models").glob(f"*_{step.lower()}_*.onnx"))
        if not models:
            raise ImportError("rapidocr lacks its models")
        settings[f"{step}.model_path"] = str(models[-1])
    import onnxruntime  # noqa: F401  rapidocr does not depend on it, and would miss it only later.

    return rapidocr.RapidOCR(params=settings)


def _read(image: "Image") -> Scan:
    from PIL import Image

    least = max(max(image.size) // _MOST_OBLONG, 32)
    sheet = Image.new("RGB", (max(image.width, least), max(image.height, least)), "white")
    sheet.paste(image)
    result = _engine()(sheet)
    if sum(map(len, getattr(result, "txts", None) or ())) < _FEWEST_CHARACTERS:
        return Scan()
    corners = (result.boxes / image.size).clip(0, 1).astype(float).round(4)
    edges = [(*each.min(axis=0).tolist(), *each.max(axis=0).tolist()) for each in corners]
    return laid_out(zip(result.txts, edges, strict=True))


def laid_out(pieces: Iterable[tuple[str, tuple[float, float, float, float]]]) -> Scan:
    """Pieces that stand side by side share a line, so that a label keeps its value."""
    lines: list[list[tuple[str, tuple[float, float, float, float]]]] = []
    for piece in sorted(pieces, key=lambda each: each[1][1] + each[1][3]):
        if lines and all(_is_beside(piece[1], other) for _, other in lines[-1]):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    text, boxes = "", []
    for line in lines:
        for number, (words, edges) in enumerate(sorted(line, key=lambda each: each[1][0])):
            text += "  " if number else "\n" if text else ""
            boxes.append(Box(len(text), len(text) + len(words), edges))
            text += words
    return Scan(text, tuple(boxes))


def _is_beside(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    def shared(axis: int) -> float:
        overlap = min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis])
        return overlap / (min(one[axis + 2] - one[axis], other[axis + 2] - other[axis]) or 1)

    return shared(1) > 0.4 and shared(0) < 0.5
