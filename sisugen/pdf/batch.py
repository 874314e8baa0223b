"""The fast way for a batch: draw the frame once, and lay out each distinct fill once.

All the fills that a slot will ever hold are put into it together, on one page. Each is then
styled and placed by the template's own rules, exactly as it would be alone.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sisugen.pdf import boxes
from sisugen.pdf.boxes import Box, Rect
from sisugen.pdf.clipped_text import find_losses
from sisugen.pdf.engine import Engine
from sisugen.pdf.overflow import MAX_LETTERS
from sisugen.pdf.painted_pages import PaintedPage, SharedResources

_FILL = re.compile(rb'(<div class="fill[ "].*?)?<!--fill-->', re.DOTALL)
_UNUSED_CONTINUATION = re.compile(rb'<section class="continuation" hidden>.*?<!--end-->', re.DOTALL)
# Fills that must be seen among the rest of their page: links, anchors, fields and nested slots.
_ENTANGLED = re.compile(rb"<[^>]*\s(?:id|href|data-slot)=|<(?:style|h[1-6])\b")
# Styles that would let one fill see its neighbours in the stack, or reach out of its slot.
_TELLING_STYLES = re.compile(r":has\(|counter-increment|\.fill[^{,\s>]*(?::|\s*[+~])")
_FILLS_AT_ONCE = 2000  # about 100 MB of boxes


@dataclass(frozen=True)
class FrameAndValues:
    """A leaf as the parts of its frame, and what goes between them."""

    frame: tuple[bytes, ...]
    fills: tuple[bytes | None, ...]


class FrameSplitter:
    def __init__(self, head: str) -> None:
        self._possible = not _TELLING_STYLES.search(head)
        self._seen: dict[Any, Any] = {}  # so that a batch holds each repeated piece once

    def split(self, html: bytes) -> FrameAndValues | None:
        parts = _FILL.split(_UNUSED_CONTINUATION.sub(b"", html))
        if not self._possible or len(parts) == 1:
            return None
        frame, fills = tuple(parts[::2]), parts[1::2]
        for fill in fills:
            fresh = fill and fill not in self._seen
            if fresh and (_ENTANGLED.search(fill) or _too_long(fill)):
                return None
        same = self._seen.setdefault
        return FrameAndValues(same(frame, frame), tuple(same(fill, fill) for fill in fills))


def _too_long(fill: bytes) -> bool:
    return len(fill) > MAX_LETTERS and len(re.sub(rb"<[^>]*>", b"", fill)) > MAX_LETTERS


def stamp(
    engine: Engine, plates: SharedResources, splits: Sequence[FrameAndValues]
) -> Iterator[PaintedPage | None]:
    """A page for each of these leaves, which share a frame, or None where it cannot be done."""
    die = FrameRenderer(engine, plates, splits[0].frame)
    waiting: list[FrameAndValues] = []
    wanted: dict[tuple[int, bytes], None] = {}
    for number, split in enumerate(splits, 1):
        waiting.append(split)
        fills = ((slot, fill) for slot, fill in enumerate(split.fills) if fill)
        wanted.update(dict.fromkeys(key for key in fills if key not in die.painted))
        if len(wanted) >= _FILLS_AT_ONCE or number == len(splits):
            die.cut(list(wanted))
            yield from map(die.strike, waiting)
            waiting, wanted = [], {}


class FrameRenderer:
    def __init__(self, engine: Engine, plates: SharedResources, frame: tuple[bytes, ...]) -> None:
        self.engine, self.plates, self.frame = engine, plates, frame
        self.blank: PaintedPage | None = None
        self.usable = not any(b"counter-increment" in part or b":has(" in part for part in frame)
        # None marks a fill that overflows its slot.
        self.painted: dict[tuple[int, bytes], bytes | None] = {}

    def cut(self, wanted: list[tuple[int, bytes]]) -> None:
        self.painted |= dict.fromkeys(wanted)
        if not self.usable or (self.blank and not wanted):
            return
        stacks = [[part] for part in self.frame]
        for number, (slot, fill) in enumerate(wanted):
            stacks[slot].append(b'<div data-stamp="%d" %s' % (number, fill.removeprefix(b"<div ")))
        body = b"".join(part for stack in stacks for part in stack).decode()
        document = self.engine.lay_out(self.engine.parse(body))
        page = document.pages[0]
        if not _plainly_placed(page._page_box):
            self.usable = False
            return
        for slot_box in list(boxes.slots(page._page_box)):
            for box in boxes.take_fills(slot_box):
                text = boxes.letters(boxes.text_of(box.element))
                if boxes.letters_that_fit(box, Rect.inside(slot_box)) >= text and _legible(box):
                    key = wanted[int(box.element.get("data-stamp"))]
                    self.painted[key] = self.plates.paint_box(box, page._page_box)
                slot_box.element.remove(box.element)
        if self.blank is None:
            self.paint_frame(document)

    def paint_frame(self, document: Any) -> None:
        page = document.pages[0]
        if not _is_one_plain_page(document):
            # A fill that ran past the page may be the cause, so look at the frame alone.
            document = self.engine.lay_out(self.engine.parse(b"".join(self.frame).decode()))
            page = document.pages[0]
            self.usable = _is_one_plain_page(document)
        if self.usable:
            self.blank = PaintedPage.like(page, [self.plates.paint_reusable_page(page._page_box)])
            self.blank.links = page.links

    def strike(self, split: FrameAndValues) -> PaintedPage | None:
        parts = [self.painted[slot, fill] for slot, fill in enumerate(split.fills) if fill]
        if self.blank is None or None in parts:
            return None
        plate = PaintedPage.like(self.blank, [*self.blank.parts, *filter(None, parts)])
        plate.links = self.blank.links
        return plate


def _is_one_plain_page(document: Any) -> bool:
    """With no inner link, no running header that a fill might feed, and nothing lost."""
    page, *more = document.pages
    _, *margins = page._page_box.children
    running = any(any(boxes.texts(margin)) for margin in margins)
    inner = any(link[0] != "external" for link in page.links)
    return not (more or inner or running or find_losses(document))


def _legible(fill: Box) -> bool:
    return all(text.style["font_size"] >= boxes.SMALLEST for text, _ in boxes.texts(fill))


def _plainly_placed(box: Box, altered: bool = False) -> bool:
    """Whether every fill can be painted alone: out of the flow, and not turned, faded or cut."""
    for child in boxes.children(box):
        style = child.style
        if child.element is not None and "data-stamp" in child.element.attrib:
            if altered or style["position"] != "absolute":
                return False
            continue
        alters = style["transform"] or style["opacity"] < 1 or style["overflow"] != "visible"
        if not _plainly_placed(child, altered or bool(alters)):
            return False
    return True
