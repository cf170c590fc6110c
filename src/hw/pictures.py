"""Saving a picture in the form that its file's name asks for."""

from pathlib import Path

from hw.files import write_bytes, write_text


def write_picture(path: str | Path, svg: str) -> None:
    """Write PDF if the name ends in `.pdf`, and otherwise SVG."""
    if Path(path).suffix.lower() == ".pdf":
        from hw.pdf import to_pdf

        write_bytes(path, to_pdf(svg))
    else:
        write_text(path, svg)
