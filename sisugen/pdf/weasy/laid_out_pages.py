"""A laid-out document: its pages, their slots, and the text that fills each slot."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tinycss2.color4 import Color

from sisugen.pdf.elements import count_letters, has_class, is_slot, text_of
from sisugen.pdf.weasy.boxes import MIN_FONT_SIZE, Box, Rect, children, texts
from sisugen.pdf.weasy.clipped_text import ClippedText, find_clipped_text

# These two have the same fields, in the same order, as the tuples that WeasyPrint uses.


class Link(NamedTuple):
    kind: str  # "internal", "external" or "attachment"
    target: str
    rectangle: tuple[float, float, float, float]
    box: Box


class Bookmark(NamedTuple):
    level: int
    label: str
    position: tuple[float, float] = (0, 0)
    state: str = "open"


class Fill:
    """What is printed in a slot."""

    def __init__(self, box: Box, room: Rect) -> None:
        self._box, self._room = box, room
        self.element: Element = box.element

    def letters_that_fit(self) -> int:
        """How many letters come before the first run of text that leaves the slot."""
        count = 0
        for text, rect in texts(self._box):
            letters = count_letters(text.text)
            if letters and "::" not in text.element_tag:
                if not self._room.contains(rect):
                    break
                count += letters
        return count

    def fits(self) -> bool:
        return self.letters_that_fit() >= count_letters(text_of(self.element))

    def is_legible(self) -> bool:
        return all(text.style["font_size"] >= MIN_FONT_SIZE for text, _ in texts(self._box))


class Slot:
    """A box of fixed size, made by slot() in a template."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self.element: Element = box.element
        self.rect = Rect.inside(box)

    @property
    def font_size(self) -> float:
        return float(self._box.style["font_size"])

    @property
    def colour(self) -> Color:
        return self._box.style["color"]

    @property
    def text_align(self) -> str:
        return str(self._box.style["text_align_all"])

    def fills(self) -> list[Fill]:
        boxes = children(self._box)
        return [Fill(box, self.rect) for box in boxes if has_class(box.element, "fill")]

    def remove_fills(self) -> list[Fill]:
        """Take the fills off the page, to be painted apart from it."""
        fills = self.fills()
        self._box.children = [c for c in self._box.children if not has_class(c.element, "fill")]
        return fills


class Page:
    """One page. Lengths are CSS pixels from its top left."""

    def __init__(self, page: Any) -> None:
        self._box: Box = page._page_box
        self.width: float = page.width
        self.height: float = page.height
        self.bleed: dict[str, float] = page.bleed
        self.anchors: dict[str, tuple[float, ...]] = page.anchors
        self.links = [Link(*link) for link in page.links]
        self.bookmarks = [Bookmark(*bookmark) for bookmark in page.bookmarks]

    def slots(self) -> list[Slot]:
        return [Slot(box) for box in _slot_boxes(self._box)]

    def slots_in_reading_order(self) -> list[Slot]:
        root = self._box.children[0].element
        order = {element: position for position, element in enumerate(root.iter())}
        return sorted(self.slots(), key=lambda slot: order[slot.element])

    def has_text_in_margins(self) -> bool:
        _, *margins = self._box.children
        return any(any(texts(margin)) for margin in margins)

    def can_paint_apart(self, attribute: str) -> bool:
        """Whether each element with `attribute` looks the same when it is painted by itself.

        It must be out of the flow, and in nothing that is transformed, faded or clipped.
        """
        return _can_paint_apart(self._box, attribute, altered=False)


class Layout:
    def __init__(self, document: Any) -> None:
        self._document = document
        self.pages = [Page(page) for page in document.pages]

    def clipped_text(self) -> list[ClippedText]:
        return find_clipped_text(self._document)


def _slot_boxes(box: Box) -> Iterator[Box]:
    for child in children(box):
        if is_slot(child.element):
            yield child
        else:
            yield from _slot_boxes(child)


def _can_paint_apart(box: Box, attribute: str, altered: bool) -> bool:
    for child in children(box):
        style = child.style
        if child.element is not None and attribute in child.element.attrib:
            if altered or style["position"] != "absolute":
                return False
            continue
        alters = style["transform"] or style["opacity"] < 1 or style["overflow"] != "visible"
        if not _can_paint_apart(child, attribute, altered or bool(alters)):
            return False
    return True
