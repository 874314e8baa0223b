"""The fast way to print many sheets: paint their frame once, and each distinct fill once.

All the fills that a slot will ever hold are put into it together, on one page. Each is then
styled and placed by the template's own rules, exactly as it would be alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sisugen.html.document import HtmlDocument, Section
from sisugen.pdf.frames import Frame, FrameSplitter, has_unbatchable_css
from sisugen.pdf.weasy.engine import Engine
from sisugen.pdf.weasy.layout import Layout
from sisugen.pdf.weasy.painting import PaintedPage, Painter

_FILLS_AT_ONCE = 2000  # about 100 MB of boxes
_NUMBER = "data-fill-number"
_PlacedFill = tuple[int, str]  # which gap of the frame it is in, and its HTML


def render_batches(
    engine: Engine, painter: Painter, document: HtmlDocument, sheets: Sequence[Section]
) -> Iterator[tuple[int, PaintedPage]]:
    """The index and page of each sheet that shares its frame with others and fits on it."""
    if has_unbatchable_css(document.head):
        return
    splitter = FrameSplitter()
    batches: dict[Frame, dict[int, tuple[str, ...]]] = defaultdict(dict)
    for index, sheet in enumerate(sheets):
        if split := splitter.split(sheet.html.decode()):
            batches[split.frame][index] = split.fills
    for frame, batch in batches.items():
        if len(batch) > 1:
            yield from _FrameRenderer(engine, painter, frame).render(batch)


class _FrameRenderer:
    def __init__(self, engine: Engine, painter: Painter, frame: Frame) -> None:
        self._engine, self._painter, self._frame = engine, painter, frame
        self._blank: PaintedPage | None = None
        self._usable = True
        # None marks a fill that overflows its slot, or is too small to read.
        self._painted: dict[_PlacedFill, bytes | None] = {}

    def render(self, batch: dict[int, tuple[str, ...]]) -> Iterator[tuple[int, PaintedPage]]:
        waiting: list[int] = []
        unpainted: dict[_PlacedFill, None] = {}
        for count, (index, fills) in enumerate(batch.items(), 1):
            waiting.append(index)
            unpainted.update({key: None for key in _placed(fills) if key not in self._painted})
            if len(unpainted) >= _FILLS_AT_ONCE or count == len(batch):
                self._paint_fills(list(unpainted))
                for ready in waiting:
                    if page := self._compose_page(batch[ready]):
                        yield ready, page
                waiting, unpainted = [], {}

    def _paint_fills(self, fills: list[_PlacedFill]) -> None:
        self._painted |= dict.fromkeys(fills)
        if not self._usable or (self._blank and not fills):
            return
        pieces = [[piece] for piece in self._frame]
        for number, (gap, html) in enumerate(fills):
            pieces[gap].append(f'<div {_NUMBER}="{number}"{html[len("<div") :]}')
        layout = self._lay_out("".join(part for piece in pieces for part in piece))
        page = layout.pages[0]
        if not page.can_paint_apart(_NUMBER):
            self._usable = False
            return
        for slot in page.slots():
            for fill in slot.remove_fills():
                if fill.fits() and fill.is_legible():
                    key = fills[int(fill.element.attrib[_NUMBER])]
                    self._painted[key] = self._painter.paint_fill(fill, page)
                slot.element.remove(fill.element)
        if self._blank is None:
            self._paint_frame(layout)

    def _paint_frame(self, layout: Layout) -> None:
        if not _is_reusable(layout):
            # A fill that ran past the page may be the cause, so look at the frame alone.
            layout = self._lay_out("".join(self._frame))
            self._usable = _is_reusable(layout)
        if self._usable:
            self._blank = self._painter.paint_frame(layout.pages[0])

    def _compose_page(self, fills: tuple[str, ...]) -> PaintedPage | None:
        painted = [self._painted[key] for key in _placed(fills)]
        if self._blank is None or None in painted:
            return None
        return replace(
            self._blank, instructions=[*self._blank.instructions, *filter(None, painted)]
        )

    def _lay_out(self, body: str) -> Layout:
        return self._engine.lay_out(self._engine.parse(body))


def _placed(fills: tuple[str, ...]) -> Iterator[_PlacedFill]:
    return ((gap, fill) for gap, fill in enumerate(fills) if fill)


def _is_reusable(layout: Layout) -> bool:
    """One page, with no link into itself, no running header that a fill might feed, and no loss."""
    page, *more = layout.pages
    links_inside = any(link.kind != "external" for link in page.links)
    return not (more or links_inside or page.has_text_in_margins() or layout.clipped_text())
