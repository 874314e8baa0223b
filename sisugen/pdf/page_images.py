"""A PDF's pages as pictures. Not safe to call from two threads at once."""

import io
from contextlib import closing
from dataclasses import dataclass

import pypdfium2

_PIXELS_A_POINT = 2


@dataclass(frozen=True)
class PageSummary:
    width: float  # in points
    height: float
    headings: list[str]  # the bookmarks that lead to it


def describe_pages(pdf: bytes) -> list[PageSummary]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = map(document.get_page_size, range(len(document)))
        pages = [PageSummary(width, height, []) for width, height in sizes]
        for bookmark in document.get_toc():
            destination = bookmark.get_dest()
            if destination and (index := destination.get_index()) is not None:
                pages[index].headings.append(bookmark.get_title())
    return pages


def page_picture(pdf: bytes, index: int) -> bytes | None:
    """A PNG of the page, counted from 0. None if there is no such page."""
    picture = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        if not 0 <= index < len(document):
            return None
        document.init_forms()
        image = document[index].render(scale=_PIXELS_A_POINT).to_pil()
        image.save(picture, "png", compress_level=1)
    return picture.getvalue()


def trimmed_picture(pdf: bytes, dpi: int) -> bytes:
    """A PNG of the first page, without its bleed."""
    picture = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0]
        page.set_cropbox(*page.get_trimbox())
        page.render(scale=dpi / 72).to_pil().convert("RGB").save(picture, "png", dpi=(dpi, dpi))
    return picture.getvalue()
