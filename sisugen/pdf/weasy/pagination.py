"""WeasyPrint's steps from HTML to pages, arranged so that fewer pages are laid out again."""

from typing import Any

from weasyprint import DEFAULT_OPTIONS, Document, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.document import DocumentMetadata
from weasyprint.formatting_structure.boxes import BlockBox
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import get_html_metadata
from weasyprint.layout import layout_document

from sisugen.pdf.weasy.boxes import Box
from sisugen.pdf.weasy.page_references import PageReferences


def paginate(html: Any, fonts: Any, pictures: dict[str, Any]) -> Any:
    """What `html.render()` gives."""
    counters, profiles = CounterStyle(), dict[str, Any]()
    options = DEFAULT_OPTIONS | {"cache": pictures}
    context = Document._build_layout_context(html, fonts, counters, profiles, options)
    context.target_collector = PageReferences(context.target_collector.target_lookup_items)
    root = build_formatting_structure(
        html.etree_element,
        context.style_for,
        context.get_image_from_uri,
        html.base_url,
        context.target_collector,
        counters,
        context.footnotes,
    )
    for box in list(root.descendants()):
        if _wants_rough_balance(box):
            _balance_roughly(box)
    pages = [Page(page) for page in layout_document(html, root, context)]
    metadata = DocumentMetadata(**get_html_metadata(html))
    document = Document(pages, metadata, html.url_fetcher, fonts, profiles, None)
    document._html = html
    return document


def _wants_rough_balance(box: Box) -> bool:
    style = box.style
    return (
        isinstance(box, BlockBox)
        and (style["column_count"], style["column_width"]) != ("auto", "auto")
        and bool(style["__rough_balance"] and box.children)
        and all(child.style["column_span"] == "none" for child in box.children)
    )


def _balance_roughly(box: Box) -> None:
    """Put all that is in some columns into one box.

    WeasyPrint balances columns by laying them out again and again, each time taller by what the
    next block lacked, which can be a single pixel. A box that is split fills its column, so what
    it lacks is a whole line or block. The columns may end that much further from level.
    """
    box.children = [BlockBox.anonymous_from(box, box.children)]
