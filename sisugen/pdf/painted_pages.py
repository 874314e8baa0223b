"""Pages as drawing instructions. Painting each at once lets its boxes be freed."""

from dataclasses import dataclass, field
from typing import Any

import pydyf
from weasyprint.draw import draw_page, draw_stacking_context
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from sisugen.pdf.boxes import Box

_RESOURCES = ("ExtGState", "XObject", "Pattern", "Shading")


class SharedResources:
    """The fonts, pictures and reusable drawings that all pages of one PDF share."""

    def __init__(self) -> None:
        self.fonts: dict[Any, Any] = {}
        self._images: dict[str, Any] = {}
        self._resources = pydyf.Dictionary({name: pydyf.Dictionary() for name in _RESOURCES})
        self._resources["ColorSpace"] = pydyf.Dictionary()

    def stream(self, page: Box) -> Any:
        area = (0, 0, page.margin_width(), page.margin_height())
        return Stream(
            self.fonts, area, self._resources, self._images, None, {}, None, compress=True
        )

    def form(self, page: Box, width: float, height: float) -> Any:
        """An empty drawing that can be used many times, or as a field's appearance."""
        form = self.stream(page).add_group(0, 0, width, height)
        del form.extra["Group"]  # a transparency group would change how its edges blend
        return form

    def paint_page(self, page: Box) -> bytes:
        stream = self.stream(page)
        draw_page(page, stream)
        return _instructions(stream)

    def paint_reusable_page(self, page: Box) -> bytes:
        form = self.form(page, page.margin_width(), page.margin_height())
        draw_page(page, form)
        return f"/{form.id} Do".encode()

    def paint_box(self, box: Box, page: Box) -> bytes:
        stream = self.stream(page)
        draw_box(box, page, stream)
        return _instructions(stream)

    def share_with(self, stream: Any) -> None:
        """Give the PDF's own resources, which every page refers to, all that was painted."""
        for name in _RESOURCES:
            stream._resources[name].update(self._resources[name])
        for drawing in (*self._resources["XObject"].values(), *self._resources["Pattern"].values()):
            if drawing is not None:  # a picture's is made later
                drawing.extra["Resources"]["ColorSpace"] = stream._resources["ColorSpace"]
        stream._images.update(self._images)


def draw_box(box: Box, page: Box, stream: Any) -> None:
    draw_stacking_context(stream, StackingContext.from_box(box, page))


def _instructions(stream: Any) -> bytes:
    return b"\n".join(
        part if isinstance(part, bytes) else str(part).encode() for part in stream.stream
    )


@dataclass
class PaintedPage:
    """Stands in for one of WeasyPrint's pages when the PDF is written."""

    width: float
    height: float
    bleed: dict[str, float]
    parts: list[bytes]
    # Set on the first plate alone, which brings the shared resources with it.
    plates: SharedResources | None = None
    links: list[Any] = field(default_factory=list)
    anchors: dict[str, Any] = field(default_factory=dict)
    bookmarks: list[Any] = field(default_factory=list)
    forms: dict[Any, Any] = field(default_factory=dict)

    @classmethod
    def like(cls, page: Any, parts: list[bytes]) -> "PaintedPage":
        return cls(page.width, page.height, page.bleed, parts)

    def paint(self, stream: Any, scale: float) -> None:
        if self.plates:
            self.plates.share_with(stream)
        stream.transform(a=scale, d=scale)
        stream.stream += self.parts
