"""Loaded fonts, parsed styles and broken lines, which serve one PDF after another."""

import atexit
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import copy
from functools import cache
from typing import Any

from weasyprint import CSS
from weasyprint.text.fonts import FontConfiguration
from weasyprint.text.line_break import split_first_line

from sisugen.html.document import HtmlDocument
from sisugen.html.fonts import font_faces

# Every property that breaking a line reads.
_TYPE = """direction font_family font_feature_settings font_kerning font_language_override
font_size font_stretch font_style font_variant_alternates font_variant_caps font_variant_east_asian
font_variant_ligatures font_variant_numeric font_variant_position font_variation_settings
font_weight hyphenate_character hyphenate_limit_chars hyphenate_limit_zone hyphens lang
letter_spacing overflow_wrap tab_size text_decoration_line white_space word_break word_spacing"""
_MAX_LINES = 20_000
_MAX_STYLESHEETS = 20
_OWN_FONTS = re.compile(rb"@(?:font-face|import)", re.IGNORECASE)
# Parsing these tells the document something, so they must be parsed for each.
_DECLARES = re.compile(r"@(?:layer|counter-style|color-profile|import)", re.IGNORECASE)


class FontCache:
    def __init__(self) -> None:
        self.fonts = FontConfiguration()
        self._stylesheets: dict[str, Any] = {}
        self._lines: dict[object, tuple[Any, ...]] = {}

    def close(self) -> None:
        """WeasyPrint copies the fonts to a folder, and leaves that to the garbage collector."""
        self.fonts.__del__()

    def stylesheet(self, string: str | None = None, **how: Any) -> Any:
        if string is None or _DECLARES.search(string):
            return CSS(string=string, **how)
        if string not in self._stylesheets:
            if len(self._stylesheets) >= _MAX_STYLESHEETS:
                self._stylesheets.clear()
            # Its page rules must not go into a list that it shares with this document's others.
            self._stylesheets[string] = CSS(string=string, **how | {"page_rules": []})
        return self._stylesheets[string]

    def first_line(self, text: str, style: Any, context: Any, *room: Any, **how: Any) -> Any:
        if not hasattr(style, "type_key"):
            style.type_key = repr([style[name] for name in _TYPE.split()])
        key = (text, style.type_key, room, *how.items())
        if key not in self._lines:
            if len(self._lines) >= _MAX_LINES:
                self._lines.clear()
            self._lines[key] = split_first_line(text, style, context, *room, **how)
        layout, *measures = self._lines[key]
        return copy(layout), *measures


@contextmanager
def typecase_for(html_document: HtmlDocument) -> Iterator[FontCache]:
    """Shared only where the fonts are the very same, since any may stand in for a missing glyph."""
    parts = (html_document.head.encode(), *(section.html for section in html_document.sections))
    if any(map(_OWN_FONTS.search, (*parts, html_document.tail.encode()))):
        with closing(FontCache()) as typecase:
            yield typecase
    else:
        yield _shared(font_faces(html_document.head, "print"))


@cache
def _shared(faces: str) -> FontCache:
    typecase = FontCache()
    atexit.register(typecase.close)
    return typecase
