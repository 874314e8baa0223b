"""One table, before anything is printed: who plays, and which adventure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sisugen.games import GAMES
from sisugen.games.adventure import AdventureOutline, draw_outline
from sisugen.games.adventure_library import AdventureEntry
from sisugen.games.interface import PregenOptions
from sisugen.games.loaded_character import LoadedCharacter
from sisugen.problems import input_error, pluralize
from sisugen.project.loader import ProjectLoader


@dataclass(frozen=True)
class Table:
    heroes: Sequence[LoadedCharacter]  # the group's own, and then the pregens
    outline: AdventureOutline
    party: PregenOptions  # as asked for, with the size and the setting that were settled on


def seat_table(
    loader: ProjectLoader,
    game: str,
    own: Sequence[LoadedCharacter],
    party: PregenOptions,
    adventure: AdventureEntry | None = None,
) -> Table:
    """Pregens join `own` up to `party.size`. With no adventure, the seed chooses one."""
    GAMES[game].require("kit")
    ruleset, existing = loader.ruleset(game), tuple(loaded.character for loaded in own)
    party = replace(party, size=max(party.size, len(own)))
    if party.setting is None:
        settings = {character.typed.setting for character in existing} - {""}
        if adventure and adventure.setting in ruleset.settings:
            party = replace(party, setting=adventure.setting)
        elif len(settings) == 1 and settings <= set(ruleset.settings):
            party = replace(party, setting=settings.pop())
    setting = ruleset.home_setting(party)
    adventure = adventure or next(iter(ruleset.adventures.choose(setting, party.seed)), None)
    wanted = replace(
        party,
        size=party.size - len(own),
        existing_characters=existing,
        cast=adventure.adventure.cast if adventure else "",
    )
    if max(party.rerolls, default=0) > wanted.size:
        message = f"there is no pregen {max(party.rerolls)} to reroll"
        raise input_error(None, message, f"This kit has {pluralize(wanted.size, 'pregen')}.")
    pictures = loader.adventures.pictures(adventure) if adventure else {}
    loader.warn(adventure.problems if adventure else ())
    heroes = [*own, *loader.pregens(game, wanted)]
    characters = [hero.character for hero in heroes]
    outline = draw_outline(ruleset, setting, adventure, characters, party.seed)
    return Table(heroes, replace(outline, pictures=pictures), party)
