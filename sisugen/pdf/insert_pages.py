"""A document wrapped round a batch, such as a kit round its sheets.

The batch is stamped first. The rest is then laid out whole, with an empty page standing in for
each of the batch's, so that its page numbers, links and bookmarks come out true.
"""

from collections.abc import Sequence
from typing import Any

from sisugen.html.document import Section
from sisugen.pdf.painted_pages import PaintedPage, SharedResources

_FIRST = "first-stand-in"


def with_stand_ins(front: Section, back: Section, pages: int) -> Section:
    stand_in = '<div style="break-before:page;height:1mm"{}></div>'
    gap = stand_in.format(f' id="{_FIRST}"') + stand_in.format("") * (pages - 1)
    return Section(front.html + gap.encode() + back.html)


def wrap(document: Any, batch: Sequence[PaintedPage], plates: SharedResources) -> list[PaintedPage]:
    """The document's pages, with the batch in place of the stand-ins."""
    start = next(number for number, page in enumerate(document.pages) if _FIRST in page.anchors)
    pages = []
    for number, page in enumerate(document.pages):
        if start <= number < start + len(batch):
            plate = batch[number - start]
        else:
            plate = PaintedPage.like(page, [plates.paint_page(page._page_box)])
            plate.links = page.links
        nested = ((level + 1, *rest) for level, *rest in plate.bookmarks)
        plate.anchors, plate.bookmarks = page.anchors, [*page.bookmarks, *nested]
        pages.append(plate)
    return pages
