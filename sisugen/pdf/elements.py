"""Reading the text and classes of parsed HTML."""

import re
from xml.etree.ElementTree import Element

_INVISIBLE = re.compile(r"[\s\u00ad\u200b]+")


def count_letters(text: str) -> int:
    """How many characters of `text` would leave a mark."""
    return len(_INVISIBLE.sub("", text))


def holds_text(element: Element) -> bool:
    """False for a comment, and for a drawing, whose text is not laid out in boxes."""
    return isinstance(element.tag, str) and not element.tag.endswith("svg")


def text_of(element: Element) -> str:
    if not holds_text(element):
        return ""
    inner = (text_of(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


def has_class(element: Element | None, name: str) -> bool:
    return element is not None and name in element.get("class", "").split()


def is_slot(element: Element | None) -> bool:
    return element is not None and "data-slot" in element.attrib
