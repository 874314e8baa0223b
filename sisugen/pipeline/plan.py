"""Which documents a project has. `build` makes them all; `serve` makes the one in view."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from sisugen.games import GAMES
from sisugen.games.interface import PregenOptions
from sisugen.html.index import IndexLink, gallery
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.kit import kit_job
from sisugen.pipeline.rulebook import rulebook_job
from sisugen.pipeline.sheets import DocumentOptions, sheet_job
from sisugen.pipeline.writer import distinct, safe_stem
from sisugen.problems import Problem, SisugenError, join_words, stop_on_errors
from sisugen.project.loader import CheckResult, LoadedCharacter, ProjectLoader

PREGENS = 6
KIT_PLAYERS = 5
# Pregens keep the presses busy while the books are prepared. Then come the longest to print, so
# that all cores finish together.
_TURNS = {"pregens": 0, "rulebook": 1, "oneshot": 2}


@dataclass(frozen=True)
class Planned:
    exhibit: IndexLink
    make: Callable[[], Job]


def make_all(makers: Iterable[Callable[[], Job]], warnings: list[Problem]) -> Iterator[Job]:
    """Each job as soon as it is made. Errors from all of them are raised together, at the end."""
    problems = list(warnings)
    for make in makers:
        try:
            yield make()
        except SisugenError as error:
            problems += error.problems
    stop_on_errors(list(dict.fromkeys(problems)))


def documents(
    loader: ProjectLoader,
    result: CheckResult,
    folder: Path,
    only: str | None = None,
    paper: str | None = None,
    theme: str | None = None,
) -> dict[str, Callable[[], Job]]:
    """How to make each document, by its path under `folder` without a suffix."""
    planned = [
        document
        for game in ([only] if only else loader.games)
        for document in _documents(
            DocumentOptions(loader, game, paper, theme, folder=folder), result
        )
    ]

    def index() -> Job:
        renderer = loader.renderer(loader.games[0], theme)
        exhibits = [document.exhibit for document in planned]
        return Job(gallery(renderer, exhibits), folder / "index.html", None)

    in_turn = sorted(planned, key=lambda document: _TURNS.get(document.exhibit.kind, len(_TURNS)))
    return {document.exhibit.path: document.make for document in in_turn} | {"index": index}


def _documents(order: DocumentOptions, result: CheckResult) -> Iterator[Planned]:
    loader, seed = order.loader, order.loader.project.options.seed

    def planned(stem: str, kind: str, make: Callable[[], Job], *names: str) -> Planned:
        return Planned(
            IndexLink(f"{order.game}/{stem}", GAMES[order.game].title, kind, *names), make
        )

    def pregens() -> Job:
        return sheet_job(order, loader.pregens(order.game, PregenOptions(PREGENS, seed)), "pregens")

    # The paper chosen for a build is that of loose pages; a book keeps its own size.
    book_order = order if GAMES[order.game].one_page_book else replace(order, paper=None)
    yield planned("rulebook", "rulebook", partial(rulebook_job, book_order))
    yield planned(
        "oneshot", "oneshot", partial(kit_job, order, [], PregenOptions(KIT_PLAYERS, seed))
    )
    yield planned("pregens", "pregens", pregens)
    yield planned("blank-sheet", "blank", partial(sheet_job, order, [None], "blank-sheet"))
    fillable = partial(sheet_job, order, [None], "blank-sheet", fillable=True)
    yield planned("blank-sheet-fillable", "fillable", fillable)

    files: dict[Path, list[LoadedCharacter]] = defaultdict(list)
    for member in result.members:
        if member.game == order.game and member.path:
            files[member.path].append(member)
    stems = distinct(safe_stem(path.stem) for path in files)
    for stem, members in zip(stems, files.values(), strict=True):
        names = join_words([member.name for member in members])
        make = partial(sheet_job, order, members, f"characters/{stem}")
        yield planned(f"characters/{stem}", "character", make, names)
