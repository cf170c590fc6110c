"""Turning SVG into PDF, with every line still a line."""

from io import BytesIO

from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg


def to_pdf(svg: str) -> bytes:
    return bytes(renderPDF.drawToString(svg2rlg(BytesIO(svg.encode()))))
