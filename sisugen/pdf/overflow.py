"""Text that overflows a slot is cut short there, and printed whole on a continuation page."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from sisugen.pdf import boxes
from sisugen.pdf.boxes import Rect, has_class, letters, text_of
from sisugen.pdf.engine import Engine

# No slot holds this much, so longer text is cut before any time goes on laying it out.
MAX_LETTERS = 3_000
_MARKS = ("… continued", "…")
# WeasyPrint takes quadratic time over one paragraph, so a very long one is set in parts.
_PART = re.compile(r".{2000,4000}\n|.{2000,4000}[.!?] |.{1,4000}(?:\s|\Z)|.{1,4000}", re.DOTALL)


def lay_out_fitted(engine: Engine, html: Any) -> Any:
    """Lay out until every slot's text fits, or nothing more can be done about it."""
    fitter = _Fitter(html.etree_element)
    overflowing = {f: MAX_LETTERS for f in fitter.homes if letters(text_of(f)) > MAX_LETTERS}
    while True:
        for fill, room in overflowing.items():
            fitter.cut(fill, room)
        _break_long_paragraphs(html.etree_element)
        document = engine.lay_out(html)
        overflowing = {fill: room for fill, room in _overflowing(document) if fitter.can_cut(fill)}
        if not overflowing:
            return document


def _overflowing(document: Any) -> Iterator[tuple[Element, int]]:
    for page in document.pages:
        for slot in boxes.slots(page._page_box):
            for fill in boxes.children(slot):
                if has_class(fill.element, "fill"):
                    room = boxes.letters_that_fit(fill, Rect.inside(slot))
                    if room < letters(text_of(fill.element)):
                        yield fill.element, room


class _Fitter:
    def __init__(self, root: Element) -> None:
        # Each fill's slot, and the element that its continuation page belongs to.
        self.homes: dict[Element, tuple[Element, Element]] = {}
        self.whole: dict[Element, Element] = {}
        self.kept: dict[Element, int] = {}
        self.carried: dict[Element, Element] = {}
        self._survey(root.find("body") if root.find("body") is not None else root, None)

    def _survey(self, element: Element | None, sheet: Element | None) -> None:
        if element is None:
            return
        sheet = element if sheet is None or has_class(element, "sheet") else sheet
        for child in element:
            if "data-slot" in element.attrib and has_class(child, "fill"):
                self.homes[child] = (element, sheet)
            else:
                self._survey(child, sheet)

    def can_cut(self, fill: Element) -> bool:
        return fill in self.homes and self.kept.get(fill, 0) >= 0

    def cut(self, fill: Element, room: int) -> None:
        if fill not in self.whole:
            self.whole[fill] = deepcopy(fill)
            fill.attrib.setdefault("data-value", text_of(fill).strip())
            self._carry(fill)
        # Each try keeps less. Below 0 there is no room even for the words, and a dot must do.
        before = self.kept.get(fill, room + 1)
        keep = -1 if before == 0 else max(0, min(room - len(_MARKS[0]), before * 9 // 10))
        self.kept[fill] = keep
        whole = deepcopy(self.whole[fill])
        fill.text, fill[:] = whole.text, list(whole)
        last = _truncate(fill, [max(0, keep)])
        SubElement(fill if last is None else last, "span", {"class": "more"}).text = _MARKS[
            keep < 0
        ]

    def _carry(self, fill: Element) -> None:
        """Copy a fill to its group on the continuation page, in the order of the sheet."""
        slot, sheet = self.homes[fill]
        label = slot.get("data-label") or slot.get("data-slot", "").replace("_", " ").capitalize()
        group = _group(_continuation(sheet), label)
        caption = fill.get("data-caption")
        entry = Element("div", {"class": "carried beside" if caption else "carried"})
        if caption:
            SubElement(entry, "b").text = caption
        text = SubElement(entry, "div")
        text.text, text[:] = fill.text, list(deepcopy(fill))
        for inner in text.iter():
            inner.attrib.pop("id", None)
        order = list(self.homes)
        earlier = [self.carried[f] for f in order[: order.index(fill)] if f in self.carried]
        group.insert(1 + sum(other in list(group) for other in earlier), entry)
        self.carried[fill] = entry


def _continuation(sheet: Element) -> Element:
    page = next((child for child in sheet if has_class(child, "continuation")), None)
    if page is None:
        page = SubElement(sheet, "section", {"class": "continuation"})
        SubElement(SubElement(page, "header"), "h1").text = "Continued"
    page.attrib.pop("hidden", None)
    return page


def _group(page: Element, label: str) -> Element:
    group = next((child for child in page if child.get("data-continues") == label), None)
    if group is None:
        group = Element("section", {"data-continues": label})
        SubElement(group, "h2").text = label
        groups = [index for index, child in enumerate(page) if "data-continues" in child.attrib]
        page.insert(groups[-1] + 1 if groups else 1, group)
    group.attrib.pop("hidden", None)
    return group


def _shorten(text: str | None, left: list[int]) -> tuple[str, bool]:
    """As much of `text` as the letters left allow, in whole words, and whether they ran out."""
    text = text or ""
    if letters(text) < left[0] or not text.strip():
        left[0] -= letters(text)
        return text, False
    kept = re.match(rf"(?:\s*\S){{0,{left[0]}}}", text)
    end = kept.end() if kept else 0
    words = text[:end] if text[end : end + 1].isspace() else text[:end].rpartition(" ")[0]
    return (words or text[:end]).rstrip(" \n,;:.·"), True


def _truncate(element: Element, left: list[int]) -> Element | None:
    """Drop what follows the first letters, and give the element that the text now ends in."""
    if not isinstance(element.tag, str) or element.tag.endswith("svg"):
        return None
    element.text, ended = _shorten(element.text, left)
    if ended:
        del element[:]
        return element
    for index, child in enumerate(element):
        last = _truncate(child, left)
        child.tail, ended = ("", True) if last is not None else _shorten(child.tail, left)
        if ended:
            del element[index + 1 :]
            return element if last is None else last
    return None


def _break_long_paragraphs(root: Element) -> None:
    for element in list(root.iter()):
        long = len(element.text or "") > 4000 and isinstance(element.tag, str)
        if long and element.tag not in ("style", "script", "title", "textarea"):
            parts, element.text = _PART.findall(element.text or ""), None
            for index, part in enumerate(parts):
                element.insert(index, block := Element("span", style="display:block"))
                block.text = part
