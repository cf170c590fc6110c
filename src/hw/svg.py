"""Building SVG as an element tree, so that text is always escaped."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, content: str | Iterable[Element] = (), **attributes: str | float) -> Element:
    """An element around text or other elements. Write `stroke_width` for `stroke-width`."""
    node = Element(tag)
    for name, value in attributes.items():
        shown = str(round(value, 2)) if isinstance(value, float) else str(value)
        node.set(name.rstrip("_").replace("_", "-"), shown)
    if isinstance(content, str):
        node.text = _NOT_IN_XML.sub("\ufffd", content)
    else:
        node.extend(content)
    node.tail = "\n"
    return node


def document(width: float, height: float, title: str, content: Iterable[Element]) -> str:
    """A whole picture on white paper, with the title that a screen reader speaks."""
    paper = element("rect", width="100%", height="100%", fill="white", class_="paper")
    picture = element(
        "svg",
        [element("title", title), paper, *content],
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {round(width, 2)} {round(height, 2)}",
        font_family="Helvetica, Arial, sans-serif",
        role="img",
    )
    return tostring(picture, encoding="unicode")
