"""Quicker ways through the steps of WeasyPrint that books and fitted sheets repeat often."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from tinyhtml5.constants import ascii_letters, space_characters
from tinyhtml5.inputstream import characters_until_regex
from weasyprint.layout import block, inline, preferred
from weasyprint.layout.column import columns_layout
from weasyprint.text.line_break import split_first_line

from sisugen.printing.boxes import Box

# Every property that breaking a line reads.
_TYPE = """direction font_family font_feature_settings font_kerning font_language_override
font_size font_stretch font_style font_variant_alternates font_variant_caps font_variant_east_asian
font_variant_ligatures font_variant_numeric font_variant_position font_variation_settings
font_weight hyphenate_character hyphenate_limit_chars hyphenate_limit_zone hyphens lang
letter_spacing overflow_wrap tab_size text_decoration_line white_space word_break word_spacing"""
_MOST_LINES = 20_000
_LINE = 18  # pixels

# The HTML parser means to keep these patterns, but files each under the wrong key, and so spends
# half its time making them again.
characters_until_regex |= {
    (ascii_letters, True): re.compile("[A-Za-z]+"),
    (space_characters, True): re.compile(r"[\t\n\f\r ]+"),
    (("&", "<", "\0"), False): re.compile(r"[^&<\0]+"),
    (('"', "&", "\0"), False): re.compile(r'[^"&\0]+'),
}


class Shortcuts:
    """What it remembers holds for one set of fonts."""

    def __init__(self) -> None:
        self._lines: dict[object, tuple[Any, ...]] = {}

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Only meanwhile, since a program that imports sisugen may use WeasyPrint itself."""
        inline.split_first_line = preferred.split_first_line = self._first_line
        block.columns_layout = _balanced_columns
        try:
            yield
        finally:
            inline.split_first_line = preferred.split_first_line = split_first_line
            block.columns_layout = columns_layout

    def _first_line(self, text: str, style: Any, context: Any, *room: Any, **how: Any) -> Any:
        if not hasattr(style, "type_key"):
            style.type_key = repr([style[name] for name in _TYPE.split()])
        key = (text, style.type_key, room, *how.items())
        if key not in self._lines:
            if len(self._lines) >= _MOST_LINES:
                self._lines.clear()
            self._lines[key] = split_first_line(text, style, context, *room, **how)
        layout, *measures = self._lines[key]
        return copy(layout), *measures


def _balanced_columns(
    context: Any,
    box: Box,
    bottom_space: float,
    skip: Any,
    parent: Box,
    page_is_empty: bool,
    absolutes: list[Box],
    fixeds: list[Box],
    *rest: Any,
) -> Any:
    """WeasyPrint may try each height a pixel at a time, which takes minutes over a book."""
    spans = any(child.style["column_span"] == "all" for child in box.children)
    if spans or box.style["column_fill"] != "balance" or box.style["height"] != "auto":
        return columns_layout(
            context, box, bottom_space, skip, parent, page_is_empty, absolutes, fixeds, *rest
        )
    box = box.copy()
    box.style = box.style.copy()
    box.style["column_fill"] = "auto"

    def filled(space: float) -> tuple[Any, list[Box], list[Box]]:
        lifted: tuple[list[Box], list[Box]] = [], []
        done = columns_layout(context, box, space, skip, parent, page_is_empty, *lifted, *rest)
        return done, *lifted

    best = filled(bottom_space)
    if heights := _heights(best[0]):
        top, step = best[0][0].content_box_y(), _LINE
        even = sum(heights) / (len(heights) if (n := box.style["column_count"]) == "auto" else n)
        too_low, enough = even - _LINE / 2, max(heights)
        while enough - too_low > _LINE:
            height = min(too_low + step, (too_low + enough) / 2)
            attempt = filled(context.page_bottom - top - height)
            heights = _heights(attempt[0])
            if heights and max(heights) < height + 1:  # a box that is cut ends just there
                best, enough = attempt, max(heights)
            else:
                too_low, step = height, step * 2
    absolutes += best[1]
    fixeds += best[2]
    return best[0]


def _heights(done: Any) -> list[float]:
    """How far down each column its content reaches, or nothing if some is left over."""
    box, left_over, *_ = done
    return [
        max(
            (
                c.border_box_y() + c.border_height()
                for c in column.children
                if c.is_in_normal_flow()
            ),
            default=column.position_y,
        )
        - column.position_y
        for column in (() if left_over else box.children)
    ]
