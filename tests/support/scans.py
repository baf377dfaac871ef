"""Pictures of a receipt. OCR remembers what it has read, so tests share these."""

import base64
import io

import pytest

pytest.importorskip("rapidocr", reason="the extra [ocr] is not installed")

from PIL import Image, ImageDraw, ImageFont

SIZE = (800, 600)
TOTAL_AT = (600, 320)  # The middle of the amount.


def receipt():
    image = Image.new("RGB", SIZE, "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(36)
    draw.text((60, 60), "Harbour Supplies", "black", font)
    draw.text((60, 180), "Invoice number: INV-20418", "black", font)
    draw.text((60, TOTAL_AT[1]), "Total", "black", font, "lm")
    draw.text(TOTAL_AT, "274.50", "black", font, "mm")
    return image


def data_url(image, kind="png", **options):
    image.save(file := io.BytesIO(), kind, **options)
    media = "application/pdf" if kind == "pdf" else f"image/{kind}"
    return f"data:{media};base64,{base64.b64encode(file.getvalue()).decode()}"


def chat(*urls):
    parts = [
        {"type": "image_url", "image_url": {"url": url}}
        if url.startswith("data:image/")
        else {"type": "file", "file": {"filename": "scan.pdf", "file_data": url}}
        for url in urls
    ]
    return [{"role": "user", "content": [{"type": "text", "text": "Extract the receipt's fields."}, *parts]}]


def holds_the_total(box):
    left, top, right, bottom = box
    is_tight = right - left < 0.25 and bottom - top < 0.12
    return is_tight and left < TOTAL_AT[0] / SIZE[0] < right and top < TOTAL_AT[1] / SIZE[1] < bottom
