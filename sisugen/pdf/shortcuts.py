"""Quicker ways through the steps that WeasyPrint repeats most. None changes a byte of a PDF."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import pydyf
from tinyhtml5.constants import ascii_letters, space_characters
from tinyhtml5.inputstream import characters_until_regex
from weasyprint import css, svg
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.layout import absolute, inline, preferred
from weasyprint.layout import float as floats
from weasyprint.pdf import fonts
from weasyprint.svg.path import path
from weasyprint.text.ffi import ffi
from weasyprint.text.line_break import strut

from sisugen.pdf.boxes import Box
from sisugen.pdf.font_cache import FontCache

_PLAIN_PATH = re.compile(r"[ACHLMQSTVZ0-9 ,.-]{1,50000}", re.IGNORECASE)

# The HTML parser means to keep these patterns, but files each under the wrong key, and so spends
# half its time making them again.
characters_until_regex |= {
    (ascii_letters, True): re.compile("[A-Za-z]+"),
    (space_characters, True): re.compile(r"[\t\n\f\r ]+"),
    (("&", "<", "\0"), False): re.compile(r"[^&<\0]+"),
    (('"', "&", "\0"), False): re.compile(r'[^"&\0]+'),
}


@contextmanager
def standing_in(owner: object, name: str, ours: object) -> Iterator[None]:
    """Only meanwhile, since a program that imports sisugen may use WeasyPrint itself."""
    theirs = getattr(owner, name)
    setattr(owner, name, ours)
    try:
        yield
    finally:
        setattr(owner, name, theirs)


@contextmanager
def shortcuts(typecase: FontCache) -> Iterator[None]:
    with ExitStack() as taken:
        for stand_in in (
            (css, "CSS", typecase.stylesheet),
            *((module, "split_first_line", typecase.first_line) for module in (inline, preferred)),
            (inline, "strut", _strut),
            *((module, "shrink_to_fit", _shrink_to_fit) for module in (inline, floats, absolute)),
            (ComputedStyle, "__missing__", _computed),
            (svg, "TAGS", svg.TAGS | {"path": _path}),
            (fonts, "ffi", _UnsizedArrays()),
        ):
            taken.enter_context(standing_in(*stand_in))
        yield


def _strut(style: Any) -> Any:
    if not hasattr(style, "strut"):
        style.strut = strut(style)
    return style.strut


def _shrink_to_fit(context: Any, box: Box, room: float) -> Any:
    """The narrowest that a box can be is found letter by letter, and matters only when cramped."""
    widest = preferred.max_content_width(context, box, outer=False)
    return widest if widest <= room else preferred.shrink_to_fit(context, box, room)


def _spellings(name: str) -> tuple[str, ...]:
    """margin_top may be set as margin_block_start, and so on."""
    if logical := PHYSICAL_FUNCTIONS.get(name):
        return name, logical(block="ttb", inline="ltr"), logical(block="ttb", inline="rtl")
    return (name,)


# The properties that, where no rule sets them, simply take the parent's value or the initial one.
_SIMPLE = {
    name: _spellings(name)
    for name in INITIAL_VALUES
    if (name in INHERITED or name not in INITIAL_NOT_COMPUTED)
    and not name.startswith(("text_decoration_", "page", "position", "float", "display"))
}
_compute = ComputedStyle.__missing__


def _computed(style: Any, name: str) -> Any:
    parent, spellings = style.parent_style, _SIMPLE.get(name)
    if parent is None or spellings is None or not style.cascaded.keys().isdisjoint(spellings):
        return _compute(style, name)
    value = style[name] = parent[name] if name in INHERITED else INITIAL_VALUES[name]
    return value


def _path(drawing: Any, node: Any, font_size: float) -> None:
    """The same dice, bands and tick boxes recur on every page."""
    outline = node.get("d", "")
    marked = any(name.startswith("marker") for name in node.attrib)
    if not marked and _PLAIN_PATH.fullmatch(outline) and (traced := _traced(outline)):
        drawing.stream.stream.append(traced)
    else:
        path(drawing, node, font_size)


@lru_cache(maxsize=500)
def _traced(outline: str) -> bytes | None:
    """The drawing instructions for a path whose numbers have no units."""
    pen = SimpleNamespace(stream=pydyf.Stream(), point=lambda x, y, _: (float(x), float(y)))
    try:
        path(pen, SimpleNamespace(get={"d": outline}.get, vertices=[]), 0)
    except Exception:  # what a broken path draws is for WeasyPrint to say
        return None
    return b"\n".join(pen.stream.stream)


class _UnsizedArrays:
    """Asked for `int[57]`, cffi runs a C parser for each new size. `int[]` is the same array."""

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)

    def new(self, kind: str, values: Any = None) -> Any:
        return ffi.new(re.sub(r"\[\d+\]$", "[]", kind) if values else kind, values)
