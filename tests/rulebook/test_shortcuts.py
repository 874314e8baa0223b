"""Our quicker ways through WeasyPrint."""

from base64 import b64encode
from contextlib import closing, nullcontext
from pathlib import Path

import pdfplumber
import pytest
from books import only_chapter
from sisugen.pdf.font_cache import FontCache
from support import MM, hero, pdf_text, run
from tinyhtml5.inputstream import characters_until_regex
from weasyprint.css import ComputedStyle
from weasyprint.layout import block, inline

from sisugen.html import fonts
from sisugen.html.document import HtmlDocument, Section
from sisugen.pdf import convert as press
from sisugen.pdf import render_pdf

PARAGRAPHS = "".join(f"Floe{n} drifts past the jetty, and on to the weir.\n\n" for n in range(31))
TABLE = "| Ice | Bears |\n|---|---|\n" + "".join(f"| Floe{n} | {n} |\n" for n in range(31))


ODD_CORNERS = """<!doctype html><title>Odd</title>
<style>
@page { size: 100mm; margin: 8mm; @bottom-center { content: counter(page) "/" counter(pages) } }
a::after { content: target-counter(attr(href), page) }
p { margin-inline-start: 9mm; text-indent: calc(5% + 1mm); text-decoration: underline }
aside { float: left; max-width: 90%; background: #ddd; overflow-wrap: anywhere }
h2 { clear: both; break-before: page }
</style>
<a href="#end">Go to</a><p>Left <b>to</b> right</p><p dir="rtl">Right to left</p>
<aside>Roomy</aside><aside>Cramped, and so set in several lines of words, one below another</aside>
<svg width="90" height="40"><marker id="m"><circle r="2"/></marker><g stroke="red">
<path d="M1 1l9-2.5.5 7z"/><path d="M1 9L30 9" marker-end="url(#m)"/>
<path d="M1 20L50% 20"/><path d="M1 30L30 30L9"/></g></svg>
<h2 id="end">End</h2>"""


def without_shortcuts(monkeypatch):
    monkeypatch.setattr(press, "shortcuts", lambda _: nullcontext())
    monkeypatch.setattr(press, "typecase_for", lambda _: closing(FontCache()))


def printed(html):
    return render_pdf(HtmlDocument("", [Section(html.encode())], "")).pdf


@pytest.mark.parametrize(
    "command",
    [
        ["sheet", "hero.yaml"],
        ["oneshot", "--game", "risus", "--players", 2, "--seed", 1],
        ["rulebook"],
    ],
    ids=lambda command: command[0],
)
def test_shortcuts_change_no_byte(monkeypatch, command):
    hero(notes="The same words, in another size. " * 60, looks="The same words, in another size.")
    run("sheet", "--blank", "--paper", "letter", "-o", "earlier.pdf")
    run(*command, "-o", "quick.pdf")
    without_shortcuts(monkeypatch)
    run(*command, "-o", "slow.pdf")
    assert Path("quick.pdf").read_bytes() == Path("slow.pdf").read_bytes()


def test_shortcuts_change_no_byte_in_styles_that_we_do_not_use(monkeypatch):
    first, again = printed(ODD_CORNERS), printed(ODD_CORNERS)
    without_shortcuts(monkeypatch)
    assert first == again == printed(ODD_CORNERS)
    Path("a.pdf").write_bytes(first)
    assert "Go to2" in pdf_text("a.pdf")


def test_one_pdfs_own_font_does_not_reach_the_next():
    font = b64encode((fonts.FOLDER / "Grandstander-ExtraBold.ttf").read_bytes()).decode()
    page = '<p style="font-family: Own">Thaw</p>'
    before = printed(page)
    face = (
        f"<style>@font-face {{ font-family: Own; src: url(data:font/ttf;base64,{font}) }}</style>"
    )
    assert printed(face + page) != before
    assert printed(page) == before


@pytest.mark.parametrize("body", [PARAGRAPHS, TABLE], ids=["paragraphs", "table"])
def test_columns_end_level_and_the_next_chapter_follows_them(body):
    only_chapter(f"# Ice\n\n{body}\n# Thaw\n\nMud.")
    run("rulebook", "--paper", "a4", "-o", "book.pdf")
    with pdfplumber.open("book.pdf") as pdf:
        words = pdf.pages[2].extract_words()
    floes = [word for word in words if word["text"].startswith("Floe")]
    assert {word["text"] for word in floes} == {f"Floe{n}" for n in range(31)}
    left, right = (
        max(word["bottom"] for word in floes if (word["x0"] > 100 * MM) == side)
        for side in (False, True)
    )
    assert 0 <= left - right < 16 * MM
    assert 0 < next(word["top"] for word in words if word["text"] == "Thaw") - left < 32 * MM


def test_the_patterns_given_to_the_html_parser_match_what_its_own_would():
    given = {key: found for key, found in characters_until_regex.items() if found is not key[0]}
    assert len(given) >= 4
    for (characters, among), pattern in given.items():
        for letter in map(chr, range(0x500)):
            assert bool(pattern.match(letter)) == ((letter in characters) == among)


def test_weasyprint_is_left_as_it_was_found():
    run("sheet", hero(), "-o", "a.pdf")
    for step in (block.columns_layout, inline.split_first_line, ComputedStyle.__missing__):
        assert step.__module__.startswith("weasyprint.")
