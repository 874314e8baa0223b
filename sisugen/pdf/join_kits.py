"""A roster and several tables' kits as one PDF, with the table's mark on each page of a kit."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from sisugen.html.document import PdfResult

if TYPE_CHECKING:
    from pikepdf import Array, Object, OutlineItem, Page, Pdf


def join_kits(bookmarks: Sequence[str], pieces: Sequence[PdfResult]) -> PdfResult:
    """The pieces are the roster, a page with each table's mark, and then each table's kit."""
    import pikepdf

    whole, marks, *kits = (pikepdf.open(io.BytesIO(piece.pdf)) for piece in pieces)
    with whole.open_outline() as outline:
        for kit, mark, label in zip(kits, marks.pages, bookmarks, strict=True):
            item = pikepdf.OutlineItem(label, len(whole.pages))
            item.children += _append(whole, kit)
            item.is_closed = True
            outline.root.append(item)
            drawing = whole.copy_foreign(mark.as_form_xobject())
            for page in whole.pages[-len(kit.pages) :]:
                _stamp(page, drawing)
    saved = io.BytesIO()
    whole.save(saved, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    warnings = dict.fromkeys(warning for piece in pieces for warning in piece.warnings)
    batched = sum(piece.batched for piece in pieces)
    return PdfResult(saved.getvalue(), len(whole.pages), list(warnings), batched)


def _append(whole: "Pdf", kit: "Pdf") -> list["OutlineItem"]:
    """Add the kit's pages, and give its bookmarks."""
    import pikepdf

    # Every kit has a place called "tents", so links must give their page and not a name.
    names = kit.Root.get("/Names", pikepdf.Dictionary())
    places = dict(pikepdf.NameTree(names.Dests).items()) if "/Dests" in names else {}
    for page in kit.pages:
        for link in page.obj.get("/Annots", pikepdf.Array()).as_list():
            if "/Dest" in link:
                link.Dest = places[str(link.Dest)]
    first = len(whole.pages)
    whole.pages.extend(kit.pages)
    pairs = zip(kit.pages, whole.pages[first:], strict=True)
    copies = {old.obj.objgen: new.obj for old, new in pairs}
    return list(_moved_bookmarks(kit.open_outline().root, copies))


def _moved(place: "Object", copies: Mapping[tuple[int, int], "Object"]) -> "Array":
    import pikepdf

    page, *position = place.as_list()
    return pikepdf.Array([copies[page.objgen], *position])


def _moved_bookmarks(
    items: Iterable["OutlineItem"], copies: Mapping[tuple[int, int], "Object"]
) -> Iterator["OutlineItem"]:
    import pikepdf

    for item in items:
        assert item.obj is not None
        moved = pikepdf.OutlineItem(item.title, _moved(item.obj.Dest, copies))
        moved.children += _moved_bookmarks(item.children, copies)
        yield moved


def _stamp(page: "Page", drawing: "Object") -> None:
    """Draw it at the middle of the page's foot."""
    import pikepdf

    page.add_resource(drawing, pikepdf.Name.XObject, pikepdf.Name.TableMark)
    left = (float(page.mediabox[2]) - float(drawing.BBox[2])) / 2
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(f"\nQ q 1 0 0 1 {left:.2f} 0 cm /TableMark Do Q".encode())
