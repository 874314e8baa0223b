"""Text that overflows a slot is cut short there, and printed whole on a continuation page."""

import re
from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement

from sisugen.pdf.elements import count_letters, has_class, holds_text, is_slot, text_of
from sisugen.pdf.weasy.engine import Engine
from sisugen.pdf.weasy.laid_out_pages import Layout

# No slot holds this much, so longer text is cut before any time goes on laying it out.
MAX_LETTERS = 3_000
# WeasyPrint takes quadratic time over one paragraph, so a very long one is set in parts.
_PART = re.compile(r".{2000,4000}\n|.{2000,4000}[.!?] |.{1,4000}(?:\s|\Z)|.{1,4000}", re.DOTALL)


def lay_out_fitted(engine: Engine, body: str) -> Layout:
    """Lay out `body` again and again, until every slot's text fits or cannot be cut further."""
    html = engine.parse(body)
    cutter = _Cutter(html.root)
    too_long = {
        fill: MAX_LETTERS for fill in cutter.places if count_letters(text_of(fill)) > MAX_LETTERS
    }
    while True:
        for fill, room in too_long.items():
            cutter.cut(fill, room)
        _break_long_paragraphs(html.root)
        layout = engine.lay_out(html)
        too_long = {fill: room for fill, room in _overflowing(layout) if cutter.can_cut(fill)}
        if not too_long:
            return layout


def _overflowing(layout: Layout) -> Iterator[tuple[Element, int]]:
    """Each fill that does not fit its slot, and how many of its letters do."""
    for page in layout.pages:
        for slot in page.slots():
            for fill in slot.fills():
                if not fill.fits():
                    yield fill.element, fill.letters_that_fit()


class _Cutter:
    """Shortens fills, and copies their whole text to their sheet's continuation page."""

    def __init__(self, root: Element) -> None:
        # Each fill's slot and sheet, in the order of the document.
        self.places: dict[Element, tuple[Element, Element]] = {}
        self._originals: dict[Element, Element] = {}
        self._copies: dict[Element, Element] = {}
        self._letters_kept: dict[Element, int] = {}
        self._at_shortest: set[Element] = set()
        # document.html gives these words in the document's language.
        self._mark = root.get("data-continued", "… continued")
        body = root.find("body")
        self._find_fills(root if body is None else body, None)

    def _find_fills(self, element: Element, sheet: Element | None) -> None:
        if sheet is None or has_class(element, "sheet"):
            sheet = element
        for child in element:
            if is_slot(element) and has_class(child, "fill"):
                self.places[child] = (element, sheet)
            else:
                self._find_fills(child, sheet)

    def can_cut(self, fill: Element) -> bool:
        return fill in self.places and fill not in self._at_shortest

    def cut(self, fill: Element, room: int) -> None:
        """Shorten a fill to about `room` letters. Each further call for it keeps fewer."""
        if fill not in self._originals:
            self._originals[fill] = deepcopy(fill)
            fill.attrib.setdefault("data-value", text_of(fill).strip())
            self._copy_to_continuation(fill)
        kept_before = self._letters_kept.get(fill, room + 1)
        keep = max(0, min(room - len(self._mark), kept_before * 9 // 10))
        self._letters_kept[fill] = keep
        mark = self._mark
        if kept_before == 0:  # there is no room even for the word
            mark = "…"
            self._at_shortest.add(fill)
        original = deepcopy(self._originals[fill])
        fill.text, fill[:] = original.text, list(original)
        last = _Truncation(keep).apply(fill)
        SubElement(fill if last is None else last, "span", {"class": "more"}).text = mark

    def _copy_to_continuation(self, fill: Element) -> None:
        """Copy a fill to its group on the continuation page, in the order of the sheet."""
        slot, sheet = self.places[fill]
        label = slot.get("data-label") or slot.get("data-slot", "").replace("_", " ").capitalize()
        group = _group(_continuation(sheet, self._mark.strip("… ").capitalize()), label)
        caption = fill.get("data-caption")
        entry = Element("div", {"class": "carried beside" if caption else "carried"})
        if caption:
            SubElement(entry, "b").text = caption
        text = SubElement(entry, "div")
        text.text, text[:] = fill.text, list(deepcopy(fill))
        for inner in text.iter():
            inner.attrib.pop("id", None)
        order = list(self.places)
        earlier = [self._copies[f] for f in order[: order.index(fill)] if f in self._copies]
        group.insert(1 + sum(other in list(group) for other in earlier), entry)
        self._copies[fill] = entry


def _continuation(sheet: Element, heading: str) -> Element:
    page = next((child for child in sheet if has_class(child, "continuation")), None)
    if page is None:
        page = SubElement(sheet, "section", {"class": "continuation"})
        SubElement(SubElement(page, "header"), "h1").text = heading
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


class _Truncation:
    """Keeps the first letters of an element's text, in whole words where it can."""

    def __init__(self, letters: int) -> None:
        self._left = letters

    def apply(self, element: Element) -> Element | None:
        """Return the element that the text now ends in, or None if nothing was dropped."""
        if not holds_text(element):
            return None
        element.text, ended = self._shorten(element.text or "")
        if ended:
            del element[:]
            return element
        for index, child in enumerate(element):
            last = self.apply(child)
            if last is None:
                child.tail, ended = self._shorten(child.tail or "")
            else:
                child.tail, ended = "", True
            if ended:
                del element[index + 1 :]
                return element if last is None else last
        return None

    def _shorten(self, text: str) -> tuple[str, bool]:
        """As much of `text` as the letters left allow, and whether they ran out."""
        if count_letters(text) < self._left or not text.strip():
            self._left -= count_letters(text)
            return text, False
        kept = re.match(rf"(?:\s*\S){{0,{self._left}}}", text)
        end = kept.end() if kept else 0
        words = text[:end] if text[end : end + 1].isspace() else text[:end].rpartition(" ")[0]
        return (words or text[:end]).rstrip(" \n,;:.·"), True


def _break_long_paragraphs(root: Element) -> None:
    for element in list(root.iter()):
        long = len(element.text or "") > 4000 and isinstance(element.tag, str)
        if long and element.tag not in ("style", "script", "title", "textarea"):
            parts, element.text = _PART.findall(element.text or ""), None
            for index, part in enumerate(parts):
                element.insert(index, block := Element("span", style="display:block"))
                block.text = part
