"""A PDF as pictures to share, with its pages one above another."""

import io
from contextlib import closing

import pypdfium2
from PIL import Image

_SCALE = 200 / 72  # at 200 dpi, the smallest type is still sharp on a phone
_PAGES_A_PICTURE = 4  # chats shrink a taller picture until it cannot be read


def stacked_pages(pdf: bytes) -> list[bytes]:
    """As PNG files."""
    pictures = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for start in range(0, len(document), _PAGES_A_PICTURE):
            indexes = range(len(document))[start : start + _PAGES_A_PICTURE]
            pages = [document[index].render(scale=_SCALE).to_pil() for index in indexes]
            width, height = pages[0].size
            stack = Image.new("RGB", (width, height * len(pages)), "white")
            for number, page in enumerate(pages):
                stack.paste(page, (0, number * height))
            picture = io.BytesIO()
            stack.save(picture, "png")
            pictures.append(picture.getvalue())
    return pictures
