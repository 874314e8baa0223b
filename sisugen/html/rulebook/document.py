"""A game's rulebook as an HTML document."""

from dataclasses import dataclass

from sisugen.html.document import HtmlDocument, Section
from sisugen.html.renderer import PAPERS, HtmlRenderer
from sisugen.html.rulebook.assemble import assemble
from sisugen.html.rulebook.chapters import ParsedChapter
from sisugen.html.rulebook.cover_art import CoverArt
from sisugen.html.rulebook.jinja_pass import ChapterRenderer
from sisugen.html.rulebook.markdown_rules import parser
from sisugen.html.rulebook.template_globals import CharacterLookup, functions, macros
from sisugen.problems import Problem, SisugenError, stop_on_errors
from sisugen.reading.files import display_path

BLEED_MM = 3
_STYLES = ("sheet", "book/prose", "book/pages", "rulebook", "book/screen")


@dataclass(frozen=True)
class Page:
    """The page that the book is laid out for, in millimetres. Templates know it as `page`."""

    paper: str
    width: float
    height: float
    bleed: float

    @property
    def large(self) -> bool:
        return self.paper in ("a4", "letter")


def rulebook(
    renderer: HtmlRenderer, paper: str, characters: CharacterLookup, bleed: bool = False
) -> HtmlDocument:
    page = Page(paper, *PAPERS[paper], BLEED_MM if bleed else 0)
    # Macros see only globals and are cached with them, so each book has a renderer to itself.
    renderer = renderer.with_names(
        page=page, scenery=CoverArt(renderer.palette), **functions(renderer, characters)
    )
    files = _read_chapters(renderer)
    chapters = assemble(files, lambda entries: renderer.render("book/index.html", entries=entries))
    html = renderer.render(f"{renderer.game.name}/rulebook.html", chapters=chapters)
    sources = {
        display_path(file.rendered.path): file.rendered.source
        for file in files
        if not file.rendered.shipped
    }
    return _document(renderer, page, html, sources)


def notes_page(renderer: HtmlRenderer, paper: str) -> HtmlDocument:
    """A ruled page, for making a booklet up to whole sheets."""
    page = Page(paper, *PAPERS[paper], 0)
    return _document(renderer, page, renderer.render("book/notes.html"), {})


def _read_chapters(renderer: HtmlRenderer) -> list[ParsedChapter]:
    names = macros(renderer)
    jinja, markdown = ChapterRenderer(renderer.jinja, names), parser(names["icon"])
    paths = renderer.project.overlay(f"content/{renderer.game.name}/rulebook", (".md",))
    files: list[ParsedChapter] = []
    problems: list[Problem] = []
    for path in paths.values():
        try:
            files.append(ParsedChapter(jinja.render(path), markdown, renderer.assets))
        except SisugenError as error:
            problems += error.problems
    if problems:
        stop_on_errors([*problems, *(p for file in files for p in file.problems)])
    return files


def _document(
    renderer: HtmlRenderer, page: Page, html: str, sources: dict[str, str]
) -> HtmlDocument:
    game = renderer.game
    kind = "rules summary" if game.one_page_book else "rulebook"
    title = ": ".join(filter(None, (renderer.project.options.title, f"{game.title} {kind}")))
    if page.bleed:
        html = f"<style>@page{{bleed:{page.bleed}mm}}</style>{html}"
    return renderer.document(
        title,
        [Section(html.encode())],
        ["rulebook"] if game.one_page_book else _STYLES,
        page.paper,
        look=f"book {'large' if page.large else 'small'}{' bleed' * bool(page.bleed)}",
        tagged=True,
        sources=sources,
    )
