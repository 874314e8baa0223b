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


@dataclass(frozen=True)
class Seating:
    """A table before its adventure's fights are sized, which is the slow part."""

    heroes: Sequence[LoadedCharacter]
    party: PregenOptions
    setting: str
    adventure: AdventureEntry | None


def seat_table(
    loader: ProjectLoader,
    game: str,
    own: Sequence[LoadedCharacter],
    party: PregenOptions,
    adventure: AdventureEntry | None = None,
) -> Table:
    """Seat a party, and make its adventure ready for it."""
    seating = seat_party(loader, game, own, party, adventure)
    entry, characters = seating.adventure, [hero.character for hero in seating.heroes]
    pictures = loader.adventures.pictures(entry) if entry else {}
    outline = draw_outline(loader.ruleset(game), seating.setting, entry, characters, party.seed)
    return Table(seating.heroes, replace(outline, pictures=pictures), seating.party)


def seat_party(
    loader: ProjectLoader,
    game: str,
    own: Sequence[LoadedCharacter],
    party: PregenOptions,
    adventure: AdventureEntry | None = None,
) -> Seating:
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
    highest = max((one for one in party.rerolls if isinstance(one, int)), default=0)
    if highest > wanted.size:
        message = f"there is no pregen {highest} to reroll"
        raise input_error(None, message, f"This kit has {pluralize(wanted.size, 'pregen')}.")
    loader.warn(adventure.problems if adventure else ())
    return Seating([*own, *loader.pregens(game, wanted)], party, setting, adventure)
