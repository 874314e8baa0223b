"""Redraws the README's pictures from output/. `make pictures` builds that first."""

from pathlib import Path

import pypdfium2
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
GROUND, GAP = "#dfe5ec", 18


def pages(name: str, height: int, *numbers: int) -> list[Image.Image]:
    pdf = pypdfium2.PdfDocument(ROOT / "output" / f"{name}.pdf")
    chosen = [pdf[number - 1] for number in numbers] if numbers else list(pdf)
    drawn = (page.render(scale=2 * height / page.get_height()).to_pil() for page in chosen)
    return [image.reduce(2) for image in drawn]


def opening(name: str, title: str) -> tuple[int, int]:
    """The facing pages on which a bookmark falls."""
    pdf = pypdfium2.PdfDocument(ROOT / "output" / f"{name}.pdf")
    number = next(m.get_dest().get_index() for m in pdf.get_toc() if title in m.get_title()) + 1
    return number // 2 * 2, number // 2 * 2 + 1


def save(name: str, *rows: list[Image.Image]) -> None:
    width = max(sum(image.width + GAP for image in row) for row in rows) + GAP
    height = rows[0][0].height + GAP
    picture = Image.new("RGB", (width, height * len(rows) + GAP), GROUND)
    for down, row in enumerate(rows):
        across = GAP
        for image in row:
            picture.paste(image, (across, GAP + down * height))
            across += image.width + GAP
    picture.quantize(128, dither=Image.Dither.NONE).save(ROOT / "docs" / "pictures" / name)


if __name__ == "__main__":
    spread = pages("sisu/rulebook", 900, *opening("sisu/rulebook", "Making a character"))
    save("sheet-and-spread.png", pages("sisu/characters/aino-korpela", 900) + spread)
    kit = pages("sisu/oneshot", 420)
    kit[2:6] = []  # one player's sheet stands for the five
    save("kit.png", kit[: (len(kit) + 1) // 2], kit[(len(kit) + 1) // 2 :])
    risus = [pages(f"risus/{name}", 700, 1)[0] for name in ("pregens", "rulebook", "oneshot")]
    save("risus.png", risus)
