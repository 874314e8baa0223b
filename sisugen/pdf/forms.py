"""Slots as form fields. A field's appearance is its fill, painted just as the page would be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pydyf

from sisugen.html.document import Section
from sisugen.pdf import boxes
from sisugen.pdf.boxes import Box, Rect
from sisugen.pdf.embedded_source import ATTACHMENT, EmbeddedField, EmbeddedSheet, EmbeddedSource
from sisugen.pdf.form_font import add_typing_font
from sisugen.pdf.painted_pages import SharedResources, draw_box

_POINTS = 0.75  # to a CSS pixel
_PRINTS, _MULTILINE = 4, 1 << 12
_ALIGNMENT = {"center": 1, "right": 2, "end": 2}


@dataclass
class _Widget:
    page: int
    entries: dict[str, Any]
    looks: dict[str, Any]  # the appearance of each state; "" is a text field's only one


class Form:
    def __init__(self, plates: SharedResources, sections: Sequence[Section]) -> None:
        self._plates = plates
        self._sheets = [EmbeddedSheet(fields=[], **section.source or {}) for section in sections]
        self._widgets: list[_Widget] = []
        self._names: set[str] = set()

    def lift_fields(self, page: Any, section: int, number: int) -> None:
        """Take the fills of a page's fields off it, in reading order, which is the tab order."""
        order = {element: n for n, element in enumerate(page._page_box.children[0].element.iter())}
        for slot in sorted(boxes.slots(page._page_box), key=lambda slot: order[slot.element]):
            if "data-field" in slot.element.attrib:
                self._lift(slot, page, section, number)

    def _lift(self, slot: Box, page: Any, section: int, number: int) -> None:
        element, rect = slot.element, Rect.inside(slot)
        fills = boxes.take_fills(slot)
        look = self._appearance(fills, rect, page._page_box)
        name = self._unique(element.get("data-slot"), section)
        entries: dict[str, Any] = {
            "T": pydyf.String(name),
            "TU": pydyf.String(element.get("data-field")),
            "Rect": pydyf.Array(
                round(length * _POINTS, 3)
                for length in (
                    rect.left,
                    page.height - rect.bottom,
                    rect.right,
                    page.height - rect.top,
                )
            ),
        }
        if (ticked := element.get("data-ticked")) is not None:
            value = "Yes" if ticked else ""
            state = f"/{value or 'Off'}"
            entries |= {"FT": "/Btn", "V": state, "AS": state, "DA": pydyf.String("0 g")}
            looks = {"Yes": look, "Off": self._appearance([], rect, page._page_box)}
        else:
            typed = (f.element.get("data-value", boxes.text_of(f.element).strip()) for f in fills)
            value = "".join(typed)
            entries |= {"FT": "/Tx", "V": pydyf.String(value), **_typing(slot, rect)}
            looks = {"": look}
        self._widgets.append(_Widget(number, entries, looks))
        label, edits = element.get("data-field"), element.get("data-edits", "")
        field = EmbeddedField(pdf_name=name, label=label, printed=value, edits=edits)
        self._sheets[section].fields.append(field)

    def _unique(self, slot: str, section: int) -> str:
        """Fields that shared a name would share a value, and a dot would make one a parent."""
        name = (f"c{section + 1}_" if len(self._sheets) > 1 else "") + slot.replace(".", "_")
        while name in self._names:
            name += "_"
        self._names.add(name)
        return name

    def _appearance(self, fills: list[Box], rect: Rect, page: Box) -> Any:
        width, height = (rect.right - rect.left) * _POINTS, (rect.bottom - rect.top) * _POINTS
        look = self._plates.form(page, width, height)
        look.stream.append(b"/Tx BMC")
        with look.stacked():
            look.transform(_POINTS, 0, 0, -_POINTS, -rect.left * _POINTS, rect.bottom * _POINTS)
            for fill in fills:
                draw_box(fill, page, look)
        look.stream.append(b"EMC")
        return look

    def finish(self, document: Any, pdf: Any) -> None:
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        fields = pydyf.Array()
        for widget in self._widgets:
            looks = {state: look.reference for state, look in widget.looks.items()}
            page = pages[widget.page]
            field = pydyf.Dictionary(
                {
                    "Type": "/Annot",
                    "Subtype": "/Widget",
                    "F": _PRINTS,
                    "P": page.reference,
                    "AP": pydyf.Dictionary({"N": looks.get("") or pydyf.Dictionary(looks)}),
                    **widget.entries,
                }
            )
            pdf.add_object(field)
            page.setdefault("Annots", pydyf.Array()).append(field.reference)
            fields.append(field.reference)
        # Without NeedAppearances, viewers keep our appearances until a field is edited.
        fonts = pydyf.Dictionary({"Font": pydyf.Dictionary({"Typed": add_typing_font(pdf)})})
        pdf.catalog["AcroForm"] = pydyf.Dictionary(
            {"Fields": fields, "DR": fonts, "DA": pydyf.String("/Typed 10 Tf 0 g")}
        )
        _attach(pdf, EmbeddedSource(sheets=self._sheets).model_dump_json().encode())


def _typing(slot: Box, rect: Rect) -> dict[str, Any]:
    """How a viewer should set what the player types: as near the slot's own style as it can."""
    style = slot.style
    colour = " ".join(f"{part:.3f}" for part in style["color"].to("srgb").coordinates)
    lines = boxes.has_class(slot.element, "lines")
    size = min(style["font_size"], (rect.bottom - rect.top) * 0.8) * _POINTS
    return {
        "DA": pydyf.String(f"/Typed {size:.1f} Tf {colour} rg"),
        "Q": _ALIGNMENT.get(style["text_align_all"], 0),
        "Ff": _MULTILINE if lines else 0,
    }


def _attach(pdf: Any, data: bytes) -> None:
    kind = pydyf.Dictionary({"Type": "/EmbeddedFile", "Subtype": "/application#2fjson"})
    file = pydyf.Stream([data], kind, compress=True)
    pdf.add_object(file)
    name = pydyf.String(ATTACHMENT)
    entry = pydyf.Dictionary(
        {"Type": "/Filespec", "F": name, "UF": name, "EF": pydyf.Dictionary({"F": file.reference})}
    )
    pdf.add_object(entry)
    names = pdf.catalog.setdefault("Names", pydyf.Dictionary())
    names["EmbeddedFiles"] = pydyf.Dictionary({"Names": pydyf.Array([name, entry.reference])})
