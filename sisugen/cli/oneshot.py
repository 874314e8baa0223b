"""The `oneshot` command."""

from pathlib import Path

import click

from sisugen.cli.documents import start_pdf_worker, write_and_report
from sisugen.cli.messages import print_paths
from sisugen.cli.options import (
    PATH,
    check_rerolls,
    document_options,
    force_option,
    jobs_option,
    large_print_option,
    named_project,
    open_loader,
    party_options,
    seed_or_new,
)
from sisugen.games.interface import PregenOptions
from sisugen.html.kit import PARTS
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.kit import MAX_PLAYERS, kit_job, read_group
from sisugen.pipeline.options import DocumentOptions
from sisugen.pipeline.save_characters import save_characters
from sisugen.pipeline.seating import seat_party
from sisugen.problems import did_you_mean, quote
from sisugen.project.game_choice import choose_game

USUAL_PLAYERS = 5


def _parts(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> set[str]:
    names = [name.strip().lower() for value in values for name in value.split(",")]
    for name in names if not any(names) else filter(None, names):
        if name not in PARTS:
            raise click.BadParameter(f"there is no part {quote(name)}. {did_you_mean(name, PARTS)}")
    return set(names) - {""}


@click.command("oneshot")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option(
    "-n",
    "--players",
    type=click.IntRange(1, MAX_PLAYERS),
    metavar="N",
    help=f"Not counting the GM. Default: the characters named, or else {USUAL_PLAYERS}.",
)
@party_options
@click.option(
    "--adventure",
    metavar="NAME",
    help="Its title, its file's name or a path. Default: one of the setting's.",
)
@click.option(
    "--only", multiple=True, callback=_parts, metavar="PARTS", help="Make just these parts."
)
@click.option(
    "--without", multiple=True, callback=_parts, metavar="PARTS", help="Leave these parts out."
)
@click.option("--save", type=PATH, metavar="DIR", help="Also keep the pregens as files in DIR.")
@force_option
@large_print_option
@jobs_option
@document_options()
def oneshot_command(
    paths: tuple[Path, ...],
    players: int | None,
    seed: int | None,
    setting: str | None,
    start: str | None,
    upgrades: int,
    wishes: tuple[str, ...],
    reroll: tuple[int | str, ...],
    adventure: str | None,
    save: Path | None,
    force: bool,
    only: set[str],
    without: set[str],
    large_print: bool,
    output: Path | None,
    game: str | None,
    paper: str | None,
    theme: str | None,
    project: Path | None,
) -> None:
    """Make everything for one table, to print one-sided.

    Each PATH is a file or a folder of the group's own characters. Pregens fill the other chairs.

    \b
    The parts, for --only and --without (split by commas, or repeat the option):
      cover      contents, printing advice and the command that makes the kit again
      sheets     a character sheet for each player
      tents      fold-over name tents
      rules      a reference for the players
      party      the GM's page of everyone's numbers
      screen     the GM's tables and odds
      cards      cards to cut out
      adventure  the adventure and its map, with fights sized to this party
      handouts   the players' map, and the adventure's handouts

    \b
    Examples:
      sisugen oneshot --players 5 --setting fantasy
      sisugen oneshot aino.yaml --players 5 --with healer --save party/
      sisugen oneshot aino.yaml onni.yaml --players 4 --without cards,tents
      sisugen oneshot --game risus --seed 7 --reroll 2 --paper letter
    """
    parts = (only or set(PARTS)) - without
    if not parts:
        raise click.UsageError("--without leaves no part to make.")
    check_rerolls(reroll, seed, None if paths else players or USUAL_PLAYERS)
    pool = start_pdf_worker(output)
    loader = open_loader(project, paths)
    chosen_seed = seed_or_new(seed)

    def render() -> list[Job]:
        own = read_group(loader, paths, game)
        chosen_game = own[0].game if own else game
        entry = loader.adventures.find(adventure, chosen_game) if adventure is not None else None
        options = DocumentOptions(
            entry.game if entry else chosen_game, paper, theme, output, large_print=large_print
        )
        # A wish is for a pregen, so it needs a chair beside the group's own characters.
        size = players or (len(own) + len(wishes) if own else max(USUAL_PLAYERS, len(wishes)))
        party = PregenOptions(size, chosen_seed, setting, start, upgrades, reroll, wishes=wishes)
        # A folder that is about to gain the pregens could not make this kit again.
        grows = save and any(save.resolve().is_relative_to(path.resolve()) for path in paths)
        named = () if grows else paths
        job = kit_job(
            loader,
            options,
            own,
            party,
            parts,
            named,
            named_project(project),
            entry,
            adventure or "",
        )
        if save:
            seating = seat_party(
                loader, choose_game(loader.project, options.game), own, party, entry
            )
            pregens = seating.heroes[len(own) :]
            print_paths(save_characters(pregens, save, loader.project.access, force))
        return [job]

    write_and_report(loader, render, pool)
