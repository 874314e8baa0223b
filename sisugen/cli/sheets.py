"""sheet and pregen."""

from collections.abc import Callable
from pathlib import Path

import click

from sisugen.cli.messages import print_paths, progress, report
from sisugen.cli.options import (
    PATH,
    combine_options,
    document_options,
    force_option,
    open_loader,
    party_options,
    seed_or_new,
)
from sisugen.games import DEFAULT_GAME
from sisugen.games.interface import PregenOptions
from sisugen.games.pregens import MAX_PREGENS, TABLE
from sisugen.pipeline.jobs import Job, publish
from sisugen.pipeline.sheets import DocumentOptions, save_characters, sheet_job, sheet_jobs
from sisugen.problems import Problem
from sisugen.project.loader import ProjectLoader


def deliver(loader: ProjectLoader, prepare: Callable[[], tuple[list[Job], list[Problem]]]) -> None:
    """`prepare` gives the jobs and their warnings."""
    with progress("Preparing") as start:
        start(1)
        jobs, warnings = prepare()
    report([*loader.warnings, *warnings])
    with progress("Printing") as start:
        published = publish(jobs, start, click.get_current_context().obj)
    report(published.warnings)
    print_paths(published.paths)


_form_options = combine_options(
    click.option("--fillable", is_flag=True, help="Give the PDF form fields."),
    click.option("--four-up", is_flag=True, help="Four to a page, to cut apart (Risus)."),
)


def _one_form(fillable: bool, four_up: bool) -> None:
    if fillable and four_up:
        raise click.UsageError("--fillable and --four-up do not go together.")


@click.command("sheet")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option("--blank", is_flag=True, help="A blank sheet, after those of any files named.")
@_form_options
@document_options()
def sheet_command(
    paths: tuple[Path, ...],
    blank: bool,
    fillable: bool,
    four_up: bool,
    output: Path | None,
    game: str | None,
    paper: str | None,
    theme: str | None,
    project: Path | None,
) -> None:
    """Make character sheets, in one document.

    Each PATH is a file or a folder. With none, it takes the project's characters.

    \b
    Examples:
      sisugen sheet aino.yaml -o aino.pdf
      sisugen sheet --blank --fillable --paper letter
      sisugen sheet party/ --game risus --four-up
    """
    _one_form(fillable, four_up)
    loader = open_loader(project, paths)
    order = DocumentOptions(loader, game or DEFAULT_GAME, paper, theme, output)
    deliver(loader, lambda: sheet_jobs(order, paths, game, blank, fillable, four_up))


@click.command("pregen")
@click.option(
    "-n",
    "--number",
    type=click.IntRange(1, MAX_PREGENS),
    default=TABLE,
    metavar="N",
    help=f"How many, up to {MAX_PREGENS:,}. Default: {TABLE}.",
)
@party_options
@click.option("--save", type=PATH, metavar="DIR", help="Write each as a YAML file in DIR.")
@force_option
@_form_options
@document_options()
def pregen_command(
    number: int,
    seed: int | None,
    setting: str | None,
    start: str | None,
    upgrades: int,
    reroll: tuple[int, ...],
    save: Path | None,
    force: bool,
    fillable: bool,
    four_up: bool,
    output: Path | None,
    game: str | None,
    paper: str | None,
    theme: str | None,
    project: Path | None,
) -> None:
    """Make random characters, ready to play as a party.

    The seed is printed on each sheet. With --save there is no document unless -o is given.

    \b
    Examples:
      sisugen pregen -n 4 --setting modern
      sisugen pregen -n 4 --seed 7 --reroll 2 --save party/
    """
    _one_form(fillable, four_up)
    if max(reroll, default=0) > number:
        raise click.BadParameter(f"there are only {number} pregens", param_hint="'--reroll'")
    loader = open_loader(project)
    order = DocumentOptions(loader, game or DEFAULT_GAME, paper, theme, output)
    party = PregenOptions(number, seed_or_new(seed), setting, start, upgrades, reroll)
    if save:
        print_paths(save_characters(loader.pregens(order.game, party), save, force))

    def prepare() -> tuple[list[Job], list[Problem]]:
        members = loader.pregens(order.game, party)
        return [sheet_job(order, members, "pregens", fillable, four_up)], []

    if output or not save:
        deliver(loader, prepare)
