"""The rulebook as a job."""

from dataclasses import replace
from functools import cache, partial

from sisugen.games.interface import Character
from sisugen.html.rulebook.document import notes_page, rulebook
from sisugen.pdf.booklet import render_booklet
from sisugen.pipeline.jobs import Job, make_job
from sisugen.pipeline.options import DocumentOptions
from sisugen.problems import input_error, stop_on_errors
from sisugen.project.loader import ProjectLoader

# Each sheet of paper, and the pages that it makes when folded.
FOLDED = {"a4": "a5", "letter": "half-letter"}


def rulebook_job(loader: ProjectLoader, options: DocumentOptions) -> Job:
    renderer = loader.renderer(options.game, options.theme)
    renderer.game.require("rulebook")
    game, loose_paper = renderer.game, options.loose_paper(loader.project)
    characters = cache(partial(_characters_by_name, loader, game.name))
    if game.one_page_book and (options.booklet or loose_paper not in FOLDED):
        message = f"the {game.title} rules are one page of A4 or Letter"
        raise input_error(
            None, message, f"Leave out --{'booklet' if options.booklet else 'paper'}."
        )
    if options.booklet:
        page = FOLDED[booklet_paper(loose_paper)]
        job = make_job(renderer, options, rulebook(renderer, page, characters), "rulebook-booklet")
        to_pdf = partial(render_booklet, notes_page(renderer, page))
        return replace(job, html=None if job.pdf else job.html, to_pdf=to_pdf)
    paper = (
        loose_paper if game.one_page_book else options.paper or loader.project.options.book_paper
    )
    document = rulebook(renderer, paper, characters, options.bleed)
    return make_job(renderer, options, document, "rulebook-bleed" if options.bleed else "rulebook")


def booklet_paper(paper: str) -> str:
    """The paper to fold, given either that paper or the size of the pages that it makes."""
    return next(sheet for sheet, page in FOLDED.items() if paper in (sheet, page))


def _characters_by_name(loader: ProjectLoader, game: str) -> dict[str, Character]:
    result = loader.read(loader.project.characters(game), game)
    stop_on_errors(result.problems)
    return {loaded.name: loaded.character for loaded in result.characters if loaded.game == game}
