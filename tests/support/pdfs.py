"""Builds small PDFs."""

import base64


def lines(*texts):
    return "BT /F 12 Tf 14 TL 50 740 Td " + " ".join(f"({text}) Tj T*" for text in texts) + " ET"


def picture(width=500, height=700):
    return f"q {width} 0 0 {height} 20 20 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def pdf(*pages, catalog="", page="", trailer=""):
    """Base64 of a PDF. Each page is a content stream; the keywords add entries to those dictionaries."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for content in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R "
            f"/Resources << /Font << /F 3 0 R >> >> {page} >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return base64.b64encode(f"{body}xref\n0 {size}\n{table}{end}".encode()).decode()
