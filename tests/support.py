"""Running sisugen as a user would, and reading what it prints."""

import contextlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pypdfium2
import yaml
from click.testing import CliRunner
from PIL import ImageStat

from sisugen.cli import commands

REPOSITORY = Path(__file__).parent.parent
MM = 72 / 25.4
HERO = {
    "name": "Test Subject",
    "stats": {"body": "d10", "mind": "d6", "sense": "d6", "sisu": "d4"},
    "skills": [
        {"name": "Knot Lore", "effect": "+1 to tie or untie."},
        {"name": "Bog Sense", "effect": "+1 to find firm ground."},
    ],
    "flaws": ["Hums when nervous"],
}


def run(*arguments, status=0):
    """Run a command in this process, in the current folder. `status=None` takes any."""
    result = CliRunner().invoke(commands, [str(a) for a in arguments], catch_exceptions=False)
    assert status in (None, result.exit_code), result.output
    return result


def run_process(*arguments, env=None, **options):
    command = [sys.executable, "-m", "sisugen", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | (env or {}), **options)


def check(*arguments):
    return json.loads(run("check", "--json", *arguments, status=None).stdout)


def rules_of(report, severity="error"):
    return sorted({p["rule"] for p in report["problems"] if p["severity"] == severity})


def write(name, content):
    """A file in the current folder, from text, bytes, or data to be written as YAML."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=10**6)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def hero(file="hero.yaml", **changes):
    return write(file, HERO | changes)


def project(**options):
    return write("sisugen.yaml", {"format": 1, **options})


@contextlib.contextmanager
def opened(path):
    pdf = pypdfium2.PdfDocument(Path(path).read_bytes())
    pdf.init_forms()
    try:
        yield pdf
    finally:
        pdf.close()


def page_texts(path):
    """Each page's text, with white space made single."""
    with opened(path) as pdf:
        texts = [page.get_textpage().get_text_range() for page in pdf]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def pdf_text(path):
    return " ".join(page_texts(path))


def squeezed(text):
    """For finding words wherever their lines happen to break."""
    return re.sub(r"\s", "", text)


def pixels(path, page=0, dpi=100):
    with opened(path) as pdf:
        return pdf[page].render(scale=dpi / 72).to_pil().convert("RGB")


def ink(path, page=0):
    """Mean darkness, in percent. At a coarser size, it depends on the version of PDFium."""
    return 100 - ImageStat.Stat(pixels(path, page, 150).convert("L")).mean[0] / 2.55


def page_size_mm(path, page=0):
    with opened(path) as pdf:
        return tuple(round(side / MM) for side in pdf[page].get_size())


def assert_well_printed(path, pages=None):
    """No mark within 8 mm of the edge, no type under 7 pt, and no letter on top of another."""
    with pdfplumber.open(path) as pdf:
        for number in pages or range(len(pdf.pages)):
            page, where = pdf.pages[number], f"{path}, page {number + 1}"
            grey = pixels(path, number, 127).convert("L")  # 5 pixels to a millimetre
            box = grey.point(lambda value: 255 * (value < 245)).getbbox()
            assert box, f"{where} is blank"
            assert min(box[0], box[1], grey.width - box[2], grey.height - box[3]) >= 39, where
            letters = [c for c in page.chars if c["text"].strip() and c["upright"]]
            assert all(c["x1"] <= page.width and c["bottom"] <= page.height for c in letters), where
            assert all(c["size"] >= 6.9 for c in letters), where
            assert not _overprinted([c for c in letters if c["text"].isalnum()]), where


def _overprinted(letters):
    letters.sort(key=lambda letter: letter["top"])
    clashes = []
    for index, one in enumerate(letters):
        for other in letters[index + 1 : index + 300]:
            if other["top"] - one["top"] > one["height"] / 2:
                break
            shared = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
            ligature = (one["x0"], one["top"]) == (other["x0"], other["top"])
            if not ligature and shared > 0.8 * min(one["width"], other["width"]) > 0:
                clashes.append((one["text"], other["text"], one["x0"], one["top"]))
    return clashes
