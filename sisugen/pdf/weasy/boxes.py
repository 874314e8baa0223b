"""Reading WeasyPrint's laid-out boxes. Lengths are CSS pixels from the page's top left."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

Box = Any  # WeasyPrint has no type annotations
MIN_FONT_SIZE = 7 / 0.75 - 0.1  # 7 pt, less a little for rounding
_TOLERANCE = 0.75


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def inside(cls, box: Box) -> "Rect":
        """The area within a box's borders."""
        left, top = box.padding_box_x(), box.padding_box_y()
        return cls(left, top, left + box.padding_width(), top + box.padding_height())

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def contains(self, other: "Rect") -> bool:
        return (
            other.left >= self.left - _TOLERANCE
            and other.top >= self.top - _TOLERANCE
            and other.right <= self.right + _TOLERANCE
            and other.bottom <= self.bottom + _TOLERANCE
        )


def children(box: Box) -> Iterator[Box]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def text_rect(text: Box, line: Box) -> Rect:
    """Where a run of text is. Tight leading makes its own box taller than its line."""
    trailing = len(text.text) - len(text.text.rstrip(" "))
    width = text.width - trailing * text.style["font_size"] / 3
    top = max(text.position_y, line.position_y)
    bottom = min(text.position_y + text.height, line.position_y + line.height)
    return Rect(text.position_x, top, text.position_x + width, bottom)


def texts(box: Box, line: Box = None) -> Iterator[tuple[Box, Rect]]:
    """Each run of text in a box, and where it is."""
    for child in children(box):
        if isinstance(child, boxes.TextBox):
            yield child, text_rect(child, line or child)
        else:
            yield from texts(child, child if isinstance(child, boxes.LineBox) else line)
