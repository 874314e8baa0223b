"""The last check on every page: is all of the text there, whole and readable?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes as kinds

from sisugen.pdf.boxes import SMALLEST, Box, Rect, children, letters, text_rect

_NOT_TEXT = ("head", "script", "style", "template", "textarea", "select", "object", "noscript")


@dataclass(frozen=True)
class ClippedText:
    words: str
    fate: str
    # The elements around the text, from the one at fault outwards.
    within: tuple[Element, ...]
    serious: bool = True


def find_losses(document: Any) -> list[ClippedText]:
    root: Element = document._html.etree_element
    parents = {child: parent for parent in root.iter() for child in parent}
    search = _Search()
    for page in document.pages:
        paper = Rect(0, 0, page.width, page.height)
        search.walk(page._page_box, [(paper, None)], None)
    faults = [*search.faults.values(), *search.dropped(root, document)]
    return [
        ClippedText(words, fate, tuple(_outwards(element, parents)), serious)
        for element, words, fate, serious in faults
    ]


def _outwards(element: Element | None, parents: dict[Element, Element]) -> Iterator[Element]:
    while element is not None:
        yield element
        element = parents.get(element)


_Fault = tuple[Element, str, str, bool]


class _Search:
    def __init__(self) -> None:
        self.laid: Counter[Element] = Counter()
        self.faults: dict[Element, _Fault] = {}

    def walk(self, box: Box, bounds: list[tuple[Rect, Box]], line: Box) -> None:
        for child in children(box):
            if isinstance(child, kinds.TextBox):
                self.text(child, bounds, line or child)
            elif isinstance(child, kinds.LineBox):
                self.walk(child, bounds, child)
            elif isinstance(child, kinds.ParentBox):
                self.walk(child, _bounds_within(child, bounds), line)

    def text(self, text: Box, bounds: list[tuple[Rect, Box]], line: Box) -> None:
        if not letters(text.text) or text.element is None:
            return
        if "::" not in text.element_tag:
            self.laid[text.element] += letters(text.text)
        rect = text_rect(text, line)
        for room, box in reversed(bounds):
            if not room.holds(rect):
                element = text.element if box is None else box.element
                fate = "runs off the page" if box is None else "does not fit its box"
                self.faults.setdefault(element, (element, text.text, fate, True))
                return
        if text.style["font_size"] < SMALLEST:
            fate = f"is set in {text.style['font_size'] * 0.75:.1f} pt, too small to read"
            self.faults.setdefault(text.element, (text.element, text.text, fate, False))

    def dropped(self, root: Element, document: Any) -> Iterator[_Fault]:
        """Text that was meant to show, and that layout silently left out."""
        short = [(e, text) for e, text in _own_texts(root) if self.laid[e] < letters(text)]
        if not short:
            return
        shown = _displayed(document)
        for element, text in short:
            if element in shown:
                lost = letters(text) - self.laid[element]
                yield element, " ".join(text.split())[-lost:], "is pushed off the page", True


def _bounds_within(box: Box, bounds: list[tuple[Rect, Box]]) -> list[tuple[Rect, Box]]:
    style = box.style
    if box.transformation_matrix:  # its text is not where the boxes outside would see it
        bounds = []
    elif style["position"] in ("absolute", "fixed") or "::marker" in (box.element_tag or ""):
        bounds = [
            (room, outer)
            for room, outer in bounds
            if outer is None or outer.style["overflow"] != "visible" or _is_slot(outer)
        ]
    if isinstance(box, kinds.InlineBox | kinds.MarginBox) or box.element is None:
        return bounds
    if _is_slot(box) or style["overflow"] != "visible":
        return [*bounds, (Rect.inside(box), box)]
    limit = style["max_height"]
    if style["height"] != "auto" or getattr(limit, "value", None) not in (None, float("inf")):
        bottom = box.border_box_y() + box.border_height()
        return [*bounds, (Rect(-1e9, -1e9, 1e9, bottom), box)]
    return bounds


def _is_slot(box: Box) -> bool:
    return "data-slot" in box.element.attrib


def _own_texts(element: Element) -> Iterator[tuple[Element, str]]:
    if not isinstance(element.tag, str) or element.tag in _NOT_TEXT or "}" in element.tag:
        return
    if "hidden" not in element.attrib:
        yield element, (element.text or "") + "".join(child.tail or "" for child in element)
        for child in element:
            yield from _own_texts(child)


def _displayed(document: Any) -> set[Element]:
    """The elements that styles do not hide. It costs a cascade, so it is asked for rarely."""
    from weasyprint.css import get_all_computed_styles
    from weasyprint.css.counters import CounterStyle

    html = document._html
    style_for = get_all_computed_styles(
        html, font_config=document.font_config, counter_style=CounterStyle(), page_rules=[]
    )
    shown: set[Element] = set()
    waiting = [html.etree_element]
    while waiting:
        element = waiting.pop()
        style = style_for(element) if isinstance(element.tag, str) else None
        if style is None:  # and not merely empty, as every style is until it is read
            continue
        if style["display"] != ("none",) and style["position"][0] != "running()":
            shown.add(element)
            waiting += element
    return shown
