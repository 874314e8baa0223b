"""The one-shot kit as a job: who is at the table, and the command that seats them again."""

import os
import shlex
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sisugen.games import DEFAULT_GAME
from sisugen.games.interface import PregenOptions
from sisugen.html.kit import PARTS, kit
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.sheets import DocumentOptions, read_members
from sisugen.problems import Problem, input_error, pluralize
from sisugen.project.loader import LoadedCharacter, ProjectLoader

MAX_PLAYERS = 50


def read_group(
    loader: ProjectLoader, paths: Sequence[Path], only: str | None
) -> tuple[list[LoadedCharacter], list[Problem]]:
    """The group's own characters, who must all be of one game, and their warnings."""
    members, warnings = read_members(loader, paths, only) if paths else ([], [])
    if len({member.game for member in members}) > 1:
        message = "these files hold characters of more than one game, and a kit is for one"
        raise input_error(None, message, "Choose with --game.")
    if len(members) > MAX_PLAYERS:
        message = f"these files hold {len(members)} characters, and a kit seats {MAX_PLAYERS}"
        raise input_error(None, message, "Name only the files of those who are playing.")
    return members, warnings


def kit_job(
    order: DocumentOptions,
    own: Sequence[LoadedCharacter],
    party: PregenOptions,
    parts: Collection[str] = PARTS,
    paths: Sequence[Path] = (),
    project: Path | None = None,
) -> Job:
    """`party.size` is the number of players: pregens fill the chairs that `own` leaves.

    `paths` and `project` are as the user named them, for the command on the first page.
    """
    ruleset = order.loader.ruleset(order.game)
    existing_characters = tuple(member.as_hero().character for member in own)
    party = replace(party, size=max(party.size, len(own)))
    if party.setting is None:
        homes = {character.typed.setting for character in existing_characters} - {""}
        if len(homes) == 1 and homes <= set(ruleset.settings):
            party = replace(party, setting=homes.pop())
    wanted = replace(party, size=party.size - len(own), existing_characters=existing_characters)
    if max(party.rerolls, default=0) > wanted.size:
        message = f"there is no pregen {max(party.rerolls)} to reroll"
        raise input_error(None, message, f"This kit has {pluralize(wanted.size, 'pregen')}.")
    heroes = [member.as_hero() for member in (*own, *order.loader.pregens(order.game, wanted))]
    starter = ruleset.starter(party, [hero.character for hero in heroes])
    files = paths or list(dict.fromkeys(member.path for member in own if member.path))
    command = [shlex.join(words) for words in _command(order, party, parts, files, project)]
    document = kit(order.renderer, heroes, starter, order.sheet_paper, parts, party.seed, command)
    return order.job(document, "oneshot")


def _command(
    order: DocumentOptions,
    party: PregenOptions,
    parts: Collection[str],
    files: Sequence[Path],
    project: Path | None,
) -> Iterator[tuple[str, ...]]:
    kept = [part for part in PARTS if part in parts]
    dropped = [part for part in PARTS if part not in parts]
    options = (
        ("project", project and _relative(project)),
        # Files may hold both games, so with files the game is always said.
        ("game", order.game if files or order.game != DEFAULT_GAME else None),
        ("players", party.size),
        ("seed", party.seed),
        ("setting", party.setting),
        ("start", party.start),
        ("upgrades", party.upgrades or None),
        *(("reroll", number) for number in party.rerolls),
        ("only", ",".join(kept)) if len(kept) < len(dropped) else ("without", ",".join(dropped)),
        ("paper", order.paper),
        ("theme", order.theme),
    )
    yield ("sisugen", "oneshot")
    yield from ((_relative(file),) for file in files)
    yield from ((f"--{name}", str(value)) for name, value in options if value not in (None, ""))


def _relative(path: Path) -> str:
    """From the current folder, so that the kit does not give away where its maker keeps things."""
    try:
        name = Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another Windows drive
        name = path.name
    name = os.fsencode(name).decode(errors="replace")
    return f"./{name}" if name.startswith("-") else name
