"""Putting together pages that were laid out apart, with their links and bookmarks.

A section with others inserted in it, such as a kit with its sheets, is laid out with an empty
page for each inserted one. Its page numbers, links and bookmarks then come out right.
"""

from collections.abc import Sequence
from dataclasses import replace

from sisugen.html.document import Section
from sisugen.pdf.weasy.laid_out_pages import Bookmark
from sisugen.pdf.weasy.painting import PaintedPage

_FIRST_EMPTY_PAGE = "first-inserted-page"


def html_with_empty_pages(section: Section, count: int) -> str:
    style = "break-before:page;height:1mm"
    first = f'<div style="{style}" id="{_FIRST_EMPTY_PAGE}"></div>' if count else ""
    others = f'<div style="{style}"></div>' * (count - 1)
    return section.html.decode() + first + others + section.after.decode()


def replace_empty_pages(
    pages: Sequence[PaintedPage], inserted: Sequence[PaintedPage]
) -> list[PaintedPage]:
    result = list(pages)
    start = next((n for n, page in enumerate(pages) if _FIRST_EMPTY_PAGE in page.anchors), None)
    if start is None:  # a stylesheet has hidden the place for them
        return [*result, *inserted]
    for number, page in enumerate(inserted, start):
        empty = pages[number]
        bookmarks = [*empty.bookmarks, *_one_level_down(page.bookmarks)]
        result[number] = replace(page, anchors=empty.anchors | page.anchors, bookmarks=bookmarks)
    return result


def add_bookmark(pages: Sequence[PaintedPage], label: str) -> None:
    """Bookmark the first page, with the pages' own bookmarks beneath it."""
    for page in pages:
        page.bookmarks = _one_level_down(page.bookmarks)
    pages[0].bookmarks.insert(0, Bookmark(1, label))


def join_sections(sections: Sequence[Sequence[PaintedPage]]) -> list[PaintedPage]:
    """All the pages. Where sections use the same id, each one's links lead to its own."""
    taken: set[str] = set()
    for number, pages in enumerate(sections, 1):
        own = {name for page in pages for name in page.anchors}
        renamed = {name: f"{name} {number}" for name in own & taken}
        taken |= own
        for page in pages if renamed else ():
            page.anchors = {renamed.get(name, name): at for name, at in page.anchors.items()}
            page.links = [
                link._replace(target=renamed.get(link.target, link.target)) for link in page.links
            ]
    return [page for pages in sections for page in pages]


def _one_level_down(bookmarks: Sequence[Bookmark]) -> list[Bookmark]:
    return [bookmark._replace(level=bookmark.level + 1) for bookmark in bookmarks]
