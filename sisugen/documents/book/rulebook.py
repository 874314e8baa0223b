"""A game's rulebook as a manuscript."""

from dataclasses import dataclass

from markupsafe import Markup

from sisugen.documents.book.binding import bind
from sisugen.documents.book.chapters import Reader
from sisugen.documents.book.draft import Drafter
from sisugen.documents.book.markup import parser
from sisugen.documents.book.names import Cast, functions, macros
from sisugen.documents.book.scenery import Scenery
from sisugen.documents.studio import PAPERS, Studio
from sisugen.printing.manuscript import Leaf, Manuscript
from sisugen.problems import Problem, SisugenError, stop_on_errors
from sisugen.source.files import shown

BLEED_MM = 3
_INDEX_MARK = "<!--index-->"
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


def rulebook(studio: Studio, paper: str, cast: Cast, bleed: bool = False) -> Manuscript:
    page = Page(paper, *PAPERS[paper], BLEED_MM if bleed else 0)
    # Macros see only globals and are cached with them, so each book has a studio to itself.
    scenery = Scenery(studio.palette)
    studio = studio.with_names(page=page, scenery=scenery, **functions(studio, cast))
    readers = _read_chapters(studio)
    chapters, entries = bind(readers)
    for chapter in (chapter for chapter in chapters if _INDEX_MARK in chapter.body):
        index = Markup(studio.render("book/index.html", entries=entries))
        chapter.body = chapter.body.replace(Markup(_INDEX_MARK), index)
    html = studio.render(f"{studio.game.name}/rulebook.html", chapters=chapters)
    sources = {shown(r.draft.path): r.draft.source for r in readers if not r.draft.shipped}
    return _manuscript(studio, page, html, sources)


def notes_page(studio: Studio, paper: str) -> Manuscript:
    """A ruled page, for making a booklet up to whole sheets."""
    page = Page(paper, *PAPERS[paper], 0)
    return _manuscript(studio, page, studio.render("book/notes.html"), {})


def _read_chapters(studio: Studio) -> list[Reader]:
    names = macros(studio)
    drafter, markdown = Drafter(studio.jinja, names), parser(names["icon"])
    files = studio.project.overlay(f"content/{studio.game.name}/rulebook", (".md",))
    readers: list[Reader] = []
    problems: list[Problem] = []
    for path in files.values():
        try:
            readers.append(Reader(drafter.draft(path), markdown, studio.assets))
        except SisugenError as error:
            problems += error.problems
    if problems:
        stop_on_errors([*problems, *(p for reader in readers for p in reader.problems)])
    return readers


def _manuscript(studio: Studio, page: Page, html: str, sources: dict[str, str]) -> Manuscript:
    game = studio.game
    kind = "rules summary" if game.one_page_book else "rulebook"
    title = ": ".join(filter(None, (studio.project.options.title, f"{game.title} {kind}")))
    if page.bleed:
        html = f"<style>@page{{bleed:{page.bleed}mm}}</style>{html}"
    return studio.manuscript(
        title,
        [Leaf(html.encode())],
        ["rulebook"] if game.one_page_book else _STYLES,
        page.paper,
        look=f"book {'large' if page.large else 'small'}{' bleed' * bool(page.bleed)}",
        tagged=True,
        sources=sources,
    )
