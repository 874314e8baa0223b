"""A PDF's pages as pictures, for the preview. Not safe to call from two threads at once."""

import io
from contextlib import closing

import pypdfium2

_PIXELS_A_POINT = 2


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """In points."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_picture(pdf: bytes, index: int) -> bytes:
    """As a PNG."""
    picture = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        image = document[index].render(scale=_PIXELS_A_POINT).to_pil()
        image.save(picture, "png", compress_level=1)
    return picture.getvalue()
