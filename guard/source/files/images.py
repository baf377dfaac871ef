"""Pictures in files. They stay unread here, and carry what OCR needs."""

import base64

from guard.source.files.piece import FilePart, unread

_SIGNATURES = {
    b"\x89PNG\r\n": "png",
    b"\xff\xd8\xff": "jpeg",
    b"GIF87a": "gif",
    b"GIF89a": "gif",
    b"II*\0": "tiff",
    b"MM\0*": "tiff",
}


def is_image(data: bytes) -> bool:
    return _format(data) is not None


def image_piece(data: bytes, what: str = "an image") -> FilePart:
    kind = _format(data)
    return unread(what)._replace(image=data_url(f"image/{kind}", data) if kind else "")


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _format(data: bytes) -> str | None:
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    if data.startswith(b"BM") and data[6:10] == bytes(4):
        return "bmp"
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
