"""WeasyPrint, set up to fetch nothing and to tell us what it could not do."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.request import DataHandler, Request
from xml.etree.ElementTree import Element, SubElement

import cssselect2
import weasyprint
from weasyprint.layout import block
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sisugen.html import css_variables, fonts
from sisugen.html.document import FONTS_MARK, HtmlDocument
from sisugen.pdf.columns import balanced_columns
from sisugen.pdf.font_cache import FontCache
from sisugen.pdf.shortcuts import standing_in

# In a browser a slot grows with its text. On paper it keeps its size, whatever is in it.
# Fills go on top of all else, which is where stamping puts them.
_FIXED_SLOTS = (
    ".slot>.fill{position:absolute;top:0;left:0;width:100%;z-index:9999}"
    "[data-ticked]>.fill{display:block}"  # a tick box needs its tick even while it is off
)
_SETS_VARIABLE = re.compile(rb"--[\w-]+\s*:")


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Documents carry their pictures and styles, so only the bundled fonts are ever read."""

    def __init__(self) -> None:
        # The parent's set-up only prepares for the network, and loading its certificates is slow.
        self._fail_on_errors = False

    def fetch(self, url: str, headers: Any = None) -> Any:
        scheme, _, rest = url.partition(":")
        if scheme == "data":
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        if scheme == "bundled" and rest in {path.name for path in fonts.FOLDER.iterdir()}:
            return URLFetcherResponse(url, (fonts.FOLDER / rest).read_bytes())
        raise ValueError("only files in the project can be used")


class Engine:
    """Lays out pieces of one manuscript, all with the same fonts."""

    def __init__(self, html_document: HtmlDocument, typecase: FontCache) -> None:
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # or fontTools stamps fonts with the time
        faces = fonts.font_faces(html_document.head, "print")
        own = (
            section.html.decode()
            for section in html_document.sections
            if _SETS_VARIABLE.search(section.html)
        )
        head = css_variables.resolved(
            html_document.head, set().union(*map(css_variables.declared, own))
        )
        self._head = head.replace(FONTS_MARK, faces, 1)
        self._tail = html_document.tail
        self._fonts = typecase.fonts
        self._pictures: dict[str, Any] = {}

    def parse(self, body: str) -> Any:
        html = weasyprint.HTML(string=self._head + body + self._tail, url_fetcher=_Fetcher())
        root: Element = html.etree_element
        SubElement(root[0], "style").text = _FIXED_SLOTS
        return html

    def lay_out(self, html: Any) -> Any:
        # The wrapper caches the tree, which fitting may have changed.
        html.wrapper_element = cssselect2.ElementWrapper.from_html_root(html.etree_element)
        with standing_in(block, "columns_layout", balanced_columns):
            return html.render(font_config=self._fonts, cache=self._pictures)


@contextmanager
def listening() -> Iterator[list[logging.LogRecord]]:
    """Collect WeasyPrint's complaints, which it would otherwise drop."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign, assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield records
    finally:
        logger.removeHandler(handler)
