"""A rulebook or an adventure for a print shop: an interior, and a cover in one piece."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sisugen.choices import PAPERS, ZINE_PAPERS
from sisugen.games.adventures.library import AdventureEntry
from sisugen.games.characters.loaded import LoadedCharacter
from sisugen.games.pregens.options import PregenOptions
from sisugen.html.adventures.zine import author_of, isbn_of, zine
from sisugen.html.document import HtmlDocument
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.rulebook.book_format import book_format
from sisugen.html.rulebook.cover import shop_pages
from sisugen.html.rulebook.document import shop_book
from sisugen.pdf import render_pdf
from sisugen.pipeline.documents.adventure import adventure_stem
from sisugen.pipeline.documents.rulebook import FOLDED, book_paper, character_lookup
from sisugen.pipeline.documents.table_setup import seat_table
from sisugen.pipeline.options import DocumentOptions
from sisugen.pipeline.writing.own_output import pdf_with_checksum
from sisugen.pipeline.writing.writer import check_writable, write_files
from sisugen.problems import Problem, input_error, join_words, stop_on_errors
from sisugen.project.loader import ProjectLoader
from sisugen.shops import Shop


@dataclass(frozen=True)
class ShopOrder:
    """What was written, and what a shop's order form asks about it. Sizes are in millimetres."""

    interior: Path
    cover: Path
    trim: tuple[float, float]
    pages: int
    spine: float
    has_spine_text: bool
    warnings: list[Problem]


@dataclass(frozen=True)
class _Book:
    renderer: HtmlRenderer
    paper: str
    stem: str
    document: HtmlDocument  # with its covers
    title: str
    author: str
    isbn: str
    is_zine: bool = False  # if so its front cover, which is white, is its title page too


def write_rulebook_for_shop(
    loader: ProjectLoader, options: DocumentOptions, shop: Shop, spine: float | None
) -> ShopOrder:
    """With no `spine`, the page count gives it."""
    renderer = loader.renderer(options.game, options.theme)
    renderer.game.require("rulebook")
    if not book_format(renderer.game.name).bound:
        message = f"the {renderer.game.title} rules are a loose page, with no cover or spine"
        raise input_error(None, message, "Leave out --print-shop and --shop.")
    paper, brand = book_paper(loader, renderer, options), renderer.brand
    document = shop_book(renderer, paper, character_lookup(loader, renderer.game.name))
    book = _Book(renderer, paper, "rulebook", document, brand.name, brand.author, brand.isbn)
    return _write(book, options.file, shop, spine)


def write_adventure_for_shop(
    loader: ProjectLoader,
    options: DocumentOptions,
    adventure: AdventureEntry,
    own: Sequence[LoadedCharacter],
    party: PregenOptions,
    shop: Shop,
    spine: float | None,
) -> ShopOrder:
    usual = loader.project.options.book_paper
    paper = options.paper or FOLDED.get(usual, usual)
    if paper not in ZINE_PAPERS:
        hint = f"Use --paper {join_words(ZINE_PAPERS, 'or')}."
        raise input_error(None, f"an adventure is bound as a zine, and {paper} is too large", hint)
    outline = seat_table(loader, adventure.game, own, party, adventure).outline
    renderer = loader.renderer(adventure.game, options.theme)
    document = zine(renderer, adventure, outline, paper, for_shop=True)
    title, author = renderer.language.label(outline.title), author_of(renderer, adventure)
    stem, isbn = adventure_stem(adventure), isbn_of(renderer, adventure)
    book = _Book(renderer, paper, stem, document, title, author, isbn, is_zine=True)
    return _write(book, options.file, shop, spine)


def _write(book: _Book, file: Path | None, shop: Shop, spine: float | None) -> ShopOrder:
    renderer, paper, trim = book.renderer, book.paper, PAPERS[book.paper]
    paths = _paths(book, file, shop)
    printed = render_pdf(book.document)
    # The app has no PDF libraries.
    from sisugen.pdf.shop import assemble, checks
    from sisugen.pdf.shop.flatten import flattened

    count = shop.interior_pages(printed.pages - 1, trim[0])
    spine = _spine(shop, count, trim) if spine is None else spine
    knows_cover = any(problem.path == ("cover",) for problem in book.document.warnings)
    problems = [*book.document.warnings, *printed.warnings]
    problems += checks.check_spine(shop, count, spine)
    problems += checks.check_page_count(shop, count, trim[0], is_stapled=spine == 0)
    sources = renderer.project.access.pictures_read
    problems += checks.check_pages(shop, printed.pdf, trim, count, sources, knows_cover)
    stop_on_errors(problems)

    def in_shop_colours(pdf: bytes) -> bytes:
        return pdf if shop.colour == "rgb" else flattened(pdf, cmyk=shop.colour == "cmyk")

    def part(document: HtmlDocument) -> bytes:
        result = render_pdf(document)
        problems.extend(result.warnings)
        return in_shop_colours(result.pdf)

    room = shop_pages.spine_text_height(spine) if count >= shop.least_pages_for_spine_text else 0
    strip = part(
        shop_pages.spine_page(renderer, paper, spine, room, book.title, book.author, book.is_zine)
    )
    title_page = None if book.is_zine else part(shop_pages.title_page(renderer, paper))
    has_box = book.isbn or shop.wants_barcode_box
    barcode = part(shop_pages.barcode_page(renderer, paper, book.isbn)) if has_box else None
    pages = in_shop_colours(printed.pdf)
    files = {
        paths[0]: pdf_with_checksum(assemble.interior(shop, pages, title_page, count)),
        paths[1]: pdf_with_checksum(assemble.cover(shop, pages, strip, barcode)),
    }
    problems += write_files(files, renderer.project.access).warnings
    return ShopOrder(paths[0], paths[1], trim, count, spine, room > 0, problems)


def _spine(shop: Shop, pages: int, trim: tuple[float, float]) -> float:
    if (spine := shop.spine(pages)) is None:
        hint = (
            f"Get their cover template for {pages} pages of {trim[0]:g} × {trim[1]:g} mm, and "
            "give the width of its spine, as in --spine 6.4mm or --spine 0.25in."
        )
        if pages < shop.least_pages:
            hint = (
                f"The book has {pages} pages, and they bind no fewer than {shop.least_pages}, so "
                "add to it first. To see the files as they are, give any width, as in --spine 3mm."
            )
        raise input_error(None, f"only {shop.title} can say how wide the spine is", hint, "shop")
    return spine


def _paths(book: _Book, file: Path | None, shop: Shop) -> list[Path]:
    """Each shop's files have its name in theirs, so that those for two can lie side by side."""
    project = book.renderer.project
    base = file or project.output / book.renderer.game.name / f"{book.stem}.pdf"
    stem = f"{base.stem}-{shop.name}" if shop.name else base.stem
    paths = [base.with_name(f"{stem}-{part}.pdf") for part in ("interior", "cover")]
    for path in paths:
        check_writable(path, project.access)
    return paths
