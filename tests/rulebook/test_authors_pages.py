"""Authors' lists, tables and breaks on paper, in both games' books."""

import contextlib
import io
import re
from itertools import count

import pdfplumber
import pytest
from books import CHAPTERS, only_chapter
from support import (
    MM,
    REPOSITORY,
    hero,
    letters,
    lines_in_two_columns,
    lines_of,
    page_texts,
    project,
    run,
    squeezed,
    write,
)

from sisugen.html.rulebook.document import chapter_document, rulebook, shop_book
from sisugen.pdf import render_pdf
from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import find_project

pytestmark = pytest.mark.slow
PROSE = "The ferryman will not cross until he has walked the ice twice with a lantern."
WIDE = [f"Column{letter}" for letter in "ABCDEFGHIJKL"]
CHAPTER = f"""# Mine

2. Wolves
3. Snowfall
7. Bears

| d20 | Name | Effect | Cure |
|-|-|-|-|
| 10 | Whiteout | {PROSE} | {PROSE} |
| 11–12 | Overflow | {PROSE} | https://example.org/{"long" * 30} |

{"|".join(WIDE)}
{"|".join("-" * 12)}
{"|".join(["Blizzard"] * 12)}

{"".join(f"{'  ' * level}- Level{level}{chr(10)}" for level in range(19))}
Beforehand.

\\pagebreak

Afterwards.

| Long | Cell |
|-|-|
| 1 | {" ".join(f"w{number}x" for number in range(1400))} |
"""


@pytest.fixture(
    scope="module", params=[("sisu", "a4"), ("sisu", "a5"), ("risus", "a4")], ids="-".join
)
def laid_out(request, tmp_path_factory):
    """Each word of the PDF, with its page and position."""
    game, paper = request.param
    with contextlib.chdir(tmp_path_factory.mktemp("pages")):
        project()
        path = write(f"content/{game}/rulebook/12-mine.md", CHAPTER).resolve()
        renderer = ProjectLoader(find_project(None)).renderer(game, None)
        result = render_pdf(chapter_document(renderer, paper, dict, path))
        assert not result.warnings
        with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
            pages = [page.extract_words(x_tolerance=1.2) for page in pdf.pages]
    return paper, [word | {"page": number} for number, page in enumerate(pages) for word in page]


def find(laid_out, text):
    return next(word for word in laid_out[1] if word["text"] == text)


def test_a_list_keeps_its_numbers(laid_out):
    for number, text in (("2", "Wolves"), ("3", "Snowfall"), ("7", "Bears")):
        item = find(laid_out, text)
        assert number in [
            word["text"].rstrip(".")
            for word in laid_out[1]
            if word["page"] == item["page"]
            and abs(word["top"] - item["top"]) < 5
            and 0 < item["x0"] - word["x0"] < 10 * MM
        ]


def test_every_word_and_number_is_whole(laid_out):
    texts = [word["text"] for word in laid_out[1]]
    assert {"10", "11–12", "Whiteout", "Level18", *WIDE} <= set(texts)
    assert len([text for text in texts if re.fullmatch(r"w\d+x", text)]) == 1400


def test_twelve_columns_span_a_large_page(laid_out):
    first, last = find(laid_out, WIDE[0]), find(laid_out, WIDE[-1])
    if laid_out[0] == "a4":
        assert last["top"] == first["top"]
        assert last["x1"] - first["x0"] > 160 * MM
    else:
        assert last["top"] > first["top"]  # in a second table
        assert last["x1"] < 136 * MM


def test_a_table_that_does_not_fit_leaves_the_text_above_it_in_place():
    project()
    wide = "\n".join(["|".join(WIDE), "|".join("-" * 12), "|".join(["Blizzard"] * 12)])
    tall = "| A |\n|-|\n| " + "Row<br>" * 40 + "|"
    path = write(CHAPTERS / "12-mine.md", f"# Mine\n\n{PROSE * 36}\n\n{wide}\n\n{tall}").resolve()
    renderer = ProjectLoader(find_project(None)).renderer("sisu", None)
    pages = page_texts(write("a.pdf", render_pdf(chapter_document(renderer, "a4", dict, path)).pdf))
    assert "ferryman" in pages[0] and "Blizzard" in pages[0] and "Row" in pages[1]


def test_a_page_break_starts_the_next_page(laid_out):
    assert find(laid_out, "Afterwards.")["page"] == find(laid_out, "Beforehand.")["page"] + 1


@pytest.mark.parametrize("sections", [[4] * 13, [3, 70, 2]], ids=["many", "one long"])
def test_contents_of_any_length_are_in_order_on_their_own_pages(sections):
    """Titles are numbered in the order of the book."""
    numbers = count(101)
    only_chapter(
        "".join(
            f"{'##' if n else '#'} T{next(numbers)}\n\n" for s in sections for n in range(s + 1)
        )
    )
    run("rulebook", "-o", "book.pdf")
    texts = [squeezed(text).upper() for text in page_texts("book.pdf")]
    first = next(n for n, text in enumerate(texts) if "CHAPTERONE" in text)
    lines = [line for page in range(1, first) for line in lines_in_two_columns("book.pdf", page)]
    listed = re.findall(r"T(\d{3})(\d+)", "\n".join(lines))
    assert "T102" in texts[1] and lines_of(letters("book.pdf", first))[0].upper() == "CHAPTERONE"
    assert [int(title) for title, _ in listed] == list(range(101, next(numbers)))
    for title, number in listed:
        assert int(number) > first and f"T{title}" in texts[int(number) - 1]


@pytest.mark.parametrize(("paper", "for_shop"), [("a5", False), ("a5", True), ("letter", True)])
def test_the_finished_sheet_keeps_to_its_pages_and_they_have_a_foot(paper, for_shop):
    only_chapter((REPOSITORY / CHAPTERS / "20-a-finished-sheet.md").read_text(encoding="utf-8"))
    renderer = ProjectLoader(find_project(None)).renderer("sisu", None)
    book = (shop_book if for_shop else rulebook)(renderer, paper, dict)
    texts = [squeezed(text) for text in page_texts(write("a.pdf", render_pdf(book).pdf))]
    start = next(number for number, text in enumerate(texts) if "AinoKorpela" in text)
    end = next(number for number, text in enumerate(texts) if "tickthemlightly" in text)
    assert end - start == (paper != "letter")
    for number, text in enumerate(texts[start : end + 1], start + 1):
        assert (f"Afinishedsheet·{number}" if number % 2 else f"{number}·Sisu") in text


@pytest.mark.parametrize(("effect", "key_page"), [("Tie knots.", 0), ("Tie any knot. " * 22, 1)])
def test_a_finished_sheet_with_a_face_or_long_skills_stays_on_two_pages(effect, key_page):
    chapter = (REPOSITORY / CHAPTERS / "20-a-finished-sheet.md").read_text(encoding="utf-8")
    only_chapter(chapter.replace("newcomer", 'character_named("Test Subject")'))
    skills = [{"name": name, "effect": effect} for name in ("Knot Lore", "Net Lore")]
    looks = "Has a voice made for bad radios. Takes your pulse while shaking hands."
    hero("content/sisu/characters/a.yaml", face="old woman", looks=looks, skills=skills)
    run("rulebook", "-o", "a.pdf")
    texts = page_texts("a.pdf")
    start, key, end = (
        next(number for number, text in enumerate(texts) if words in text)
        for words in ("Test Subject", "Each skill shows", "tick them lightly")
    )
    assert (key - start, end - start) == (key_page, 1)


def test_a_diagram_at_the_foot_of_a_page_is_printed_once():
    """Each section puts it a line lower, until it has to move to the next page."""
    diagram = "{{ damage_diagram(examples.blow([6, 8], [3, 7], 6, 3, 1)) }}"
    sections = ["Ice.\\\n" * lines + f"End.\n\n{diagram}" for lines in range(24, 38)]
    only_chapter("\n\n\\pagebreak\n\n".join(["# Mine", *sections]))
    run("rulebook", "-o", "a.pdf")
    pages = [text for text in page_texts("a.pdf") if "damage value" in text]
    assert sum(text.count("damage value") for text in pages) == len(sections)
    assert {"End." in text for text in pages} == {True, False}
