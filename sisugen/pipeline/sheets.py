"""Each kind of document as a job: what goes in it, and where it goes by default."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sisugen.games import GAMES
from sisugen.html.document import HtmlDocument
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.sheets import four_up_sheets, sheets
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.writer import distinct, safe_stem, slug, write_new
from sisugen.problems import Problem, input_error, stop_on_errors
from sisugen.project.loader import LoadedCharacter, ProjectLoader


@dataclass(frozen=True)
class DocumentOptions:
    """The choices that every document takes. Those left out come from the project."""

    loader: ProjectLoader
    game: str
    paper: str | None = None
    theme: str | None = None
    file: Path | None = None  # one .pdf or .html file, instead of both under `folder`
    folder: Path | None = None

    @property
    def renderer(self) -> HtmlRenderer:
        return self.loader.renderer(self.game, self.theme)

    @property
    def sheet_paper(self) -> str:
        return self.paper or self.loader.project.options.paper

    def job(self, document: HtmlDocument, stem: str) -> Job:
        folder = self.folder or self.loader.project.output
        return Job.at(document, folder / self.game / stem, self.file)


def sheet_job(
    order: DocumentOptions,
    members: Sequence[LoadedCharacter | None],
    stem: str,
    fillable: bool = False,
    four_up: bool = False,
) -> Job:
    """None among the members is a blank sheet."""
    heroes = [member.as_hero() if member else None for member in members]
    if four_up:
        return order.job(
            four_up_sheets(order.renderer, heroes, order.sheet_paper), f"{stem}-four-up"
        )
    document = sheets(order.renderer, heroes, order.sheet_paper, fillable)
    return order.job(document, f"{stem}-fillable" if fillable else stem)


def sheet_jobs(
    order: DocumentOptions,
    paths: Sequence[Path],
    only: str | None,
    blank: bool = False,
    fillable: bool = False,
    four_up: bool = False,
) -> tuple[list[Job], list[Problem]]:
    """A job for each game among the files (or the project's), or for the game `only`."""
    if blank and not paths:
        return [sheet_job(order, [None], "blank-sheet", fillable, four_up)], []
    members, warnings = read_members(order.loader, paths, only if paths else order.game)
    games = dict.fromkeys(member.game for member in members)
    if order.file and len(games) > 1:
        message = "these files hold characters of more than one game, and a document is for one"
        raise input_error(None, message, "Choose with --game, or leave out -o for a document each.")
    jobs = []
    for game in games:
        own = [member for member in members if member.game == game]
        files = {member.path for member in own if member.path}
        stem = f"characters/{safe_stem(files.pop().stem)}" if len(files) == 1 else "sheets"
        wanted = [*own, None] if blank else own
        jobs.append(sheet_job(replace(order, game=game), wanted, stem, fillable, four_up))
    return jobs, warnings


def read_members(
    loader: ProjectLoader, paths: Sequence[Path], only: str | None
) -> tuple[list[LoadedCharacter], list[Problem]]:
    """Characters that are fit to print, and their warnings. With no paths, the project's."""
    own = [
        path for game in GAMES if only in (None, game) for path in loader.project.characters(game)
    ]
    result = loader.read(paths or own, only)
    stop_on_errors(result.problems)
    members = [member for member in result.members if only in (None, member.game)]
    if not members:
        kind = f"{GAMES[only].title} characters" if only else "characters"
        hint = "Name a character file, or try --blank, sisugen pregen or sisugen init."
        raise input_error(
            None, f"there are no {kind} {'in these files' if paths else 'here'}", hint
        )
    return members, result.problems


def save_characters(
    members: Sequence[LoadedCharacter], folder: Path, force: bool = False
) -> list[Path]:
    """One file each, numbered so that the files sort in the party's order."""
    digits = max(2, len(str(len(members))))
    stems = distinct(f"{n:0{digits}}-{slug(member.name)}" for n, member in enumerate(members, 1))
    files = zip(stems, members, strict=True)
    return write_new({folder / f"{stem}.yaml": m.as_yaml().encode() for stem, m in files}, force)
