"""Our quicker ways through WeasyPrint."""

from contextlib import nullcontext
from pathlib import Path

import pdfplumber
import pytest
from books import only_chapter
from support import MM, hero, run
from tinyhtml5.inputstream import characters_until_regex
from weasyprint.layout import block, inline

from sisugen.printing.shortcuts import Shortcuts

PARAGRAPHS = "".join(f"Floe{n} drifts past the jetty, and on to the weir.\n\n" for n in range(31))
TABLE = "| Ice | Bears |\n|---|---|\n" + "".join(f"| Floe{n} | {n} |\n" for n in range(31))


def test_remembering_lines_changes_no_byte(monkeypatch):
    hero(notes="The same words, in another size. " * 60, looks="The same words, in another size.")
    run("sheet", "hero.yaml", "-o", "quick.pdf")
    monkeypatch.setattr(Shortcuts, "taken", lambda _: nullcontext())
    run("sheet", "hero.yaml", "-o", "slow.pdf")
    assert Path("quick.pdf").read_bytes() == Path("slow.pdf").read_bytes()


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
    for step in (block.columns_layout, inline.split_first_line):
        assert step.__module__.startswith("weasyprint.")
