"""Columns that end level, to within a line."""

from typing import Any

from weasyprint.layout.column import columns_layout

from sisugen.pdf.boxes import Box

_LINE = 18  # pixels


def balanced_columns(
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
