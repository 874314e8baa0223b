"""A book with bleed, made into the two files that a print shop takes."""

import io

import pikepdf

_FOR_SCREENS = ("/Outlines", "/Names", "/Dests", "/StructTreeRoot", "/MarkInfo", "/PageMode")
_BOXES = ("/MediaBox", "/BleedBox", "/TrimBox")


def interior_pages(book_pages: int) -> int:
    """The title page replaces the front cover, and blank pages the back, up to a multiple of 4."""
    return book_pages + -book_pages % 4


def interior(book: bytes, title_page: bytes) -> bytes:
    """The book without its covers or links. Every page keeps its number."""
    pdf, title = _open(book), _open(title_page)
    count = interior_pages(len(pdf.pages))
    del pdf.pages[-1]
    pdf.pages[0] = title.pages[0]
    while len(pdf.pages) < count:
        blank = pdf.add_blank_page()
        for box in _BOXES:
            blank[box] = list(pdf.pages[1][box])
    for page in pdf.pages:
        _remove(page.obj, "/Annots", "/StructParents")
    _remove(pdf.Root, *_FOR_SCREENS)
    return _save(pdf)


def cover(book: bytes, spine: bytes) -> bytes:
    """One page: the book's last page, the spine and its first page, with bleed round the whole."""
    source, strip, pdf = _open(book), _open(spine), pikepdf.new()
    parts = (source.pages[-1], strip.pages[0], source.pages[0])
    trim, media = pikepdf.Rectangle(parts[0].trimbox), pikepdf.Rectangle(parts[0].mediabox)
    bleed = trim.llx - media.llx
    forms, drawing, x = {}, [], bleed
    for number, part in enumerate(parts):
        own = pikepdf.Rectangle(part.trimbox)
        form = forms[f"/Part{number}"] = pdf.copy_foreign(part.as_form_xobject())
        # Each part keeps only the bleed that is on the outside of the whole.
        left, right = bleed * (part is parts[0]), bleed * (part is parts[-1])
        form.BBox = [own.llx - left, own.lly - bleed, own.urx + right, own.ury + bleed]
        drawing.append(f"q 1 0 0 1 {x - own.llx:.3f} {bleed - own.lly:.3f} cm /Part{number} Do Q")
        x += own.width
    page = pdf.add_blank_page(page_size=(x + bleed, media.height))
    page.Resources = pikepdf.Dictionary(XObject=forms)
    page.Contents = pdf.make_stream("\n".join(drawing).encode())
    page.BleedBox = list(page.mediabox)
    page.TrimBox = [bleed, bleed, x, bleed + trim.height]
    for key, value in source.docinfo.items():
        pdf.docinfo[key] = str(value)
    return _save(pdf)


def _remove(dictionary: pikepdf.Object, *keys: str) -> None:
    for key in keys:
        if key in dictionary:
            del dictionary[key]


def _open(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def _save(pdf: pikepdf.Pdf) -> bytes:
    saved = io.BytesIO()
    pdf.save(saved, deterministic_id=True, min_version="1.7")
    return saved.getvalue()
