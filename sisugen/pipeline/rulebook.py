"""The rulebook as a job."""

from dataclasses import replace
from functools import cache, partial

from sisugen.games import GAMES
from sisugen.games.interface import Character
from sisugen.html.rulebook.document import notes_page, rulebook
from sisugen.pdf.booklet import render_booklet
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.sheets import DocumentOptions
from sisugen.problems import input_error, stop_on_errors

# Each sheet of paper, and the pages that it makes when folded.
FOLDED = {"a4": "a5", "letter": "half-letter"}


def rulebook_job(order: DocumentOptions, booklet: bool = False, bleed: bool = False) -> Job:
    game = GAMES[order.game]
    cast = cache(partial(_cast, order))
    if game.one_page_book and (booklet or order.sheet_paper not in FOLDED):
        message = f"the {game.title} rules are one page of A4 or Letter"
        raise input_error(None, message, f"Leave out {'--booklet' if booklet else '--paper'}.")
    if booklet:
        sheet = booklet_paper(order)
        job = order.job(rulebook(order.renderer, FOLDED[sheet], cast), "rulebook-booklet")
        printer = partial(render_booklet, notes_page(order.renderer, FOLDED[sheet]))
        return replace(job, html=None if job.pdf else job.html, printer=printer)
    options = order.loader.project.options
    paper = order.paper or (options.paper if game.one_page_book else options.book_paper)
    document = rulebook(order.renderer, paper, cast, bleed)
    return order.job(document, "rulebook-bleed" if bleed else "rulebook")


def booklet_paper(order: DocumentOptions) -> str:
    """The paper to fold. Naming the size of the pages asks for the paper that makes them."""
    return next(sheet for sheet, page in FOLDED.items() if order.sheet_paper in (sheet, page))


def _cast(order: DocumentOptions) -> dict[str, Character]:
    result = order.loader.read(order.loader.project.characters(order.game), order.game)
    stop_on_errors(result.problems)
    return {m.name: m.character for m in result.members if m.character and m.game == order.game}
