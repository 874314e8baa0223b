"""What PDF/UA asks of pictures, links, headings and lists, beyond WeasyPrint's own tags."""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from weasyprint.formatting_structure.boxes import BlockBox, ReplacedBox
from weasyprint.layout.absolute import AbsolutePlaceholder

from sisugen.pdf.weasy.boxes import Box, children

_SVG = "{http://www.w3.org/2000/svg}"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_TAG = "data-pdf-tag"
# What WeasyPrint already tags rightly in a list item. Its anonymous boxes are called "li" too.
_PARTS_OF_AN_ITEM = ("li", "li::marker", "ul", "ol")


def describe_drawings(root: Element) -> None:
    """Copy each drawing's aria-label into a title, which is where WeasyPrint looks for it."""
    for drawing in root.iter(f"{_SVG}svg"):
        if "aria-label" in drawing.attrib and drawing.find(f"{_SVG}title") is None:
            SubElement(drawing, f"{_SVG}title").text = drawing.get("aria-label")


def rank_headings(root: Element) -> None:
    """Note a tag for each heading that skips no level, as an author's ## and then ##### would."""
    above: list[str] = []
    for heading in (element for element in root.iter() if element.tag in _HEADINGS):
        above = [*(tag for tag in above if tag < heading.tag), heading.tag]
        heading.set(_TAG, f"h{len(above)}")


def arrange_for_tags(box: Box) -> None:
    """Give a painted page's headings their ranks, and each paragraph of a list item a body."""
    for child in children(box):
        arrange_for_tags(child)
    if box.element_tag in _HEADINGS:
        box.element_tag = box.element.get(_TAG, box.element_tag)
    elif box.element_tag == "li" and "list-item" in box.style["display"]:
        box.children = [
            child
            if child.element_tag in _PARTS_OF_AN_ITEM
            else BlockBox.anonymous_from(box, [child])
            for child in box.children
        ]


def is_decoration(box: Box) -> bool:
    """Whether a box is a picture that is hidden from screen readers, or has nothing to say."""
    if not isinstance(box, ReplacedBox) or box.element is None:
        return False
    element: Element = box.element
    if element.get("aria-hidden") == "true":
        return True
    if element.tag == f"{_SVG}svg":
        return not element.findtext(f"{_SVG}title")
    return element.get("alt") == ""


def remove_decorations(box: Box) -> None:
    """Take the decorations out of a page that has been painted, so that they get no tags."""
    for child in children(box):
        remove_decorations(child)
    if any(map(is_decoration, children(box))):
        box.children = [
            child
            for child in box.children
            if not is_decoration(child._box if isinstance(child, AbsolutePlaceholder) else child)
        ]


def outer_links(links: Iterable[Any]) -> list[Any]:
    """The links of `a` elements. WeasyPrint repeats each for every box inside it, untagged."""
    return [link for link in links if (link[3].element_tag or "").partition(":")[0] == "a"]
