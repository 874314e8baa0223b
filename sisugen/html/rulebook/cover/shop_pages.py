"""The pages that only a print shop's book has: its title page, its spine and its barcode."""

from typing import Any

from sisugen.choices import PAPERS
from sisugen.html.assemble import make_document
from sisugen.html.document import HtmlDocument, Section
from sisugen.html.look.fit_text import LINE_HEIGHT, fit_text
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.rulebook.cover.barcode import bars
from sisugen.reading.isbn import barcode_digits
from sisugen.shops import BARCODE_SIZE, INCH, SHOP_BLEED

# Binding can slip, so letters keep a sixteenth of an inch from each fold.
_SPINE_MARGIN_MM = INCH / 16
_LEAST_SPINE_TEXT_MM = 3.1  # the height of a line of 8 pt type


def spine_text_height(spine: float) -> float:
    """The room for letters across a spine of this width, or 0 if there is too little."""
    room = spine - 2 * _SPINE_MARGIN_MM
    return room if room >= _LEAST_SPINE_TEXT_MM else 0


def title_page(renderer: HtmlRenderer, paper: str) -> HtmlDocument:
    return _page(renderer, paper, "book/title-page.html", PAPERS[paper])


def spine_page(
    renderer: HtmlRenderer,
    paper: str,
    spine: float,
    room: float,
    title: str,
    author: str,
    is_white: bool,
) -> HtmlDocument:
    """`room` is the height that letters may have: 0 for none."""
    height = PAPERS[paper][1]
    length, largest = height - 36, min(room / LINE_HEIGHT, 9)
    byline = fit_text(author, length * 0.35, 1, max(largest * 0.8, 2.6))
    name = fit_text(title, length - byline.width - 8, 1, largest) if room else None
    names = {"name": name, "byline": byline, "length": length, "is_white": is_white}
    # A stapled book has no spine, but a page must have some width.
    return _page(renderer, paper, "book/spine.html", (max(spine, 0.01), height), **names)


def barcode_page(renderer: HtmlRenderer, paper: str, isbn: str) -> HtmlDocument:
    """With no ISBN it is an empty white box."""
    digits = barcode_digits(isbn) if isbn else ""
    names = {"isbn": isbn, "digits": digits, "bars": bars(digits) if isbn else []}
    return _page(renderer, paper, "book/barcode.html", BARCODE_SIZE, **names)


def _page(
    renderer: HtmlRenderer, paper: str, template: str, size: tuple[float, float], **names: Any
) -> HtmlDocument:
    width, height = size
    html = renderer.render(template, width=width, height=height, bleed=SHOP_BLEED, **names)
    style = f"<style>@page{{size:{width}mm {height}mm;margin:0;bleed:{SHOP_BLEED}mm}}</style>"
    section = Section((style + html).encode())
    styles = ["brand", "book/print-shop"]
    return make_document(renderer, renderer.brand.name, [section], styles, paper)
