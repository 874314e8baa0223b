"""Reading WeasyPrint's laid-out boxes. Lengths are CSS pixels from the page's top left."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

Box = Any
_LEEWAY = 0.75
SMALLEST = 7 / 0.75 - 0.1  # type of 7 pt
_UNSEEN = re.compile(r"[\s\u00ad\u200b]+")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def inside(cls, box: Box) -> "Rect":
        left, top = box.padding_box_x(), box.padding_box_y()
        return cls(left, top, left + box.padding_width(), top + box.padding_height())

    def holds(self, other: "Rect") -> bool:
        return (
            other.left >= self.left - _LEEWAY
            and other.top >= self.top - _LEEWAY
            and other.right <= self.right + _LEEWAY
            and other.bottom <= self.bottom + _LEEWAY
        )


def letters(text: str) -> int:
    """How many characters would leave a mark."""
    return len(_UNSEEN.sub("", text))


def text_of(element: Element) -> str:
    """An element's text, less that of drawings, which is not laid out in boxes."""
    if not isinstance(element.tag, str) or element.tag.endswith("svg"):
        return ""
    inner = (text_of(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


def has_class(element: Element | None, name: str) -> bool:
    return element is not None and name in element.get("class", "").split()


def children(box: Box) -> Iterator[Box]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def slots(box: Box) -> Iterator[Box]:
    for child in children(box):
        if child.element is not None and "data-slot" in child.element.attrib:
            yield child
        else:
            yield from slots(child)


def take_fills(slot: Box) -> list[Box]:
    """Lift a slot's fills out of the page, to be painted apart from it."""
    fills = [child for child in children(slot) if has_class(child.element, "fill")]
    slot.children = [child for child in slot.children if not has_class(child.element, "fill")]
    return fills


def text_rect(text: Box, line: Box) -> Rect:
    """Where a run of text is. Tight leading makes its own box taller than its line."""
    trailing = len(text.text) - len(text.text.rstrip(" "))
    width = text.width - trailing * text.style["font_size"] / 3
    top = max(text.position_y, line.position_y)
    bottom = min(text.position_y + text.height, line.position_y + line.height)
    return Rect(text.position_x, top, text.position_x + width, bottom)


def texts(box: Box, line: Box = None) -> Iterator[tuple[Box, Rect]]:
    for child in children(box):
        if isinstance(child, boxes.TextBox):
            yield child, text_rect(child, line or child)
        else:
            yield from texts(child, child if isinstance(child, boxes.LineBox) else line)


def letters_that_fit(fill: Box, room: Rect) -> int:
    """How much of a fill's text comes before the first that leaves the room."""
    count = 0
    for text, rect in texts(fill):
        if "::" not in text.element_tag and letters(text.text):
            if not room.holds(rect):
                break
            count += letters(text.text)
    return count
