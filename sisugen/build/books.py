"""The rulebook as a job."""

from dataclasses import replace
from functools import cache, partial

from sisugen.build.jobs import Job
from sisugen.build.orders import Order
from sisugen.documents.book.rulebook import notes_page, rulebook
from sisugen.games import GAMES
from sisugen.games.protocol import Character
from sisugen.printing.booklet import print_booklet
from sisugen.problems import refuse, stop_on_errors

# Each sheet of paper, and the pages that it makes when folded.
FOLDED = {"a4": "a5", "letter": "half-letter"}


def rulebook_job(order: Order, booklet: bool = False, bleed: bool = False) -> Job:
    game = GAMES[order.game]
    cast = cache(partial(_cast, order))
    if game.one_page_book and (booklet or order.sheet_paper not in FOLDED):
        message = f"the {game.title} rules are one page of A4 or Letter"
        raise refuse(None, message, f"Leave out {'--booklet' if booklet else '--paper'}.")
    if booklet:
        sheet = booklet_paper(order)
        job = order.job(rulebook(order.studio, FOLDED[sheet], cast), "rulebook-booklet")
        printer = partial(print_booklet, notes_page(order.studio, FOLDED[sheet]))
        return replace(job, html=None if job.pdf else job.html, printer=printer)
    options = order.workshop.project.options
    paper = order.paper or (options.paper if game.one_page_book else options.book_paper)
    manuscript = rulebook(order.studio, paper, cast, bleed)
    return order.job(manuscript, "rulebook-bleed" if bleed else "rulebook")


def booklet_paper(order: Order) -> str:
    """The paper to fold. Naming the size of the pages asks for the paper that makes them."""
    return next(sheet for sheet, page in FOLDED.items() if order.sheet_paper in (sheet, page))


def _cast(order: Order) -> dict[str, Character]:
    roster = order.workshop.read(order.workshop.project.characters(order.game), order.game)
    stop_on_errors(roster.problems)
    return {m.name: m.character for m in roster.members if m.character and m.game == order.game}
