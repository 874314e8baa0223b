"""Options that several commands share."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import Paper, Theme, find_root, open_project

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
MAX_UPGRADES = 100


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def combine_options(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _document_file(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise click.BadParameter("the name must end in .pdf or .html")
    return path


project_option = click.option(
    "--project", type=PATH, metavar="DIR", help="Default: the nearest folder with sisugen.yaml."
)
force_option = click.option("--force", is_flag=True, help="Replace files that exist.")
game_option = click.option(
    "--game", type=choice(*GAMES), help=f"Default: that of the files named, or else {DEFAULT_GAME}."
)
theme_option = click.option(
    "--theme", type=choice(*get_args(Theme)), help="plain suits a black-only printer."
)


def paper_option(papers: Sequence[str] = get_args(Paper)) -> Callable[[F], F]:
    return click.option("--paper", type=choice(*papers), help="Default: the project's.")


def document_options(papers: Sequence[str] = get_args(Paper)) -> Callable[[F], F]:
    output = click.option(
        "-o",
        "--output",
        type=PATH,
        metavar="FILE",
        callback=_document_file,
        help="One .pdf or .html file. Default: both, under output/.",
    )
    return combine_options(output, game_option, paper_option(papers), theme_option, project_option)


def party_options(command: F) -> F:
    return combine_options(
        click.option("--seed", type=int, metavar="S", help="Repeats a party. Default: a new one."),
        click.option("--setting", metavar="NAME", help="Such as fantasy or modern."),
        click.option("--start", metavar="NAME", help="In Sisu: skilled (default) or unskilled."),
        click.option(
            "--upgrades",
            type=click.IntRange(0, MAX_UPGRADES),
            default=0,
            metavar="N",
            help="Make veterans with this many upgrades.",
        ),
        click.option(
            "--reroll",
            type=click.IntRange(1),
            multiple=True,
            metavar="K",
            help="Replace the Kth pregen and keep the rest. Repeat it to reroll again.",
        ),
    )(command)


def seed_or_new(seed: int | None) -> int:
    """A new seed is short, since people copy it from paper."""
    return 1 + int.from_bytes(os.urandom(4)) % 99_999 if seed is None else seed


def project_root(project: Path | None, paths: Sequence[Path] = ()) -> Path | None:
    before_command = click.get_current_context().find_root().params.get("project")
    folder = project or (Path(before_command) if before_command else None)
    return find_root(folder, paths[0] if paths else None)


def open_loader(project: Path | None, paths: Sequence[Path] = ()) -> ProjectLoader:
    return ProjectLoader(open_project(project_root(project, paths)))
