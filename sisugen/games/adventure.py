"""An adventure starter, drawn from a setting's tables. Each game sizes its own fights."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeVar

from sisugen.games.rng import SeededRandom
from sisugen.games.settings import Adventure, Npc, Scene, Setting
from sisugen.reading.nodes import normalize_name

NPCS, SPARE_NAMES, FOES = 3, 12, 4
F = TypeVar("F")


@dataclass(frozen=True)
class AdventureOutline:
    """A table that the setting lacks leaves its part empty, for the GM to write in."""

    setting: Setting
    adventure: Adventure | None
    place: Scene | None
    complication: str
    npcs: Sequence[tuple[str, Npc]]  # each with a name, while the names last
    spare_names: Sequence[str]
    fights: Sequence[object] = ()  # templates see the game's whole class


def draw_starter(setting: Setting, seed: int, heroes: Iterable[str]) -> AdventureOutline:
    """Only the names depend on the heroes, so rerolling one of them keeps the story."""

    def drawn(table: str, entries: Sequence[F]) -> list[F]:
        return SeededRandom(seed, setting.title, table).shuffled(entries)

    adventure = next(iter(drawn("adventures", setting.adventures)), None)
    story = (adventure.situation, adventure.truth) if adventure else ()
    in_use = {
        normalize_name(word.strip(".,;:’")) for text in (*heroes, *story) for word in text.split()
    }
    given, family = (
        [
            name
            for name in drawn(table, list(dict.fromkeys(names)))
            if normalize_name(name) not in in_use
        ]
        for table, names in (("given", setting.names.given), ("family", setting.names.family))
    )
    names = [
        f"{first} {last}".strip()
        for first, last in zip_longest(given, family[: len(given)], fillvalue="")
    ]
    return AdventureOutline(
        setting,
        adventure,
        next(iter(drawn("places", adventure.places if adventure else [])), None),
        next(iter(drawn("complications", setting.complications)), ""),
        list(zip([*names, *[""] * NPCS], drawn("npcs", setting.npcs)[:NPCS], strict=False)),
        names[NPCS : NPCS + SPARE_NAMES],
    )


def cast(
    starter: AdventureOutline,
    seed: int,
    known: Sequence[F],
    local: Sequence[F],
    name: Callable[[F], str],
) -> list[F]:
    """The foes that the adventure names or, if none of those is `known`, some `local` ones."""
    by_name = {normalize_name(name(foe)): foe for foe in known}
    wanted = dict.fromkeys(map(normalize_name, starter.adventure.foes if starter.adventure else ()))
    named = [by_name[key] for key in wanted if key in by_name]
    return named or SeededRandom(seed, "foes").shuffled(local)[:FOES]


def line_up(weakest_first: Sequence[F], fights: int) -> list[tuple[int, F]]:
    """A foe to lead each fight, with the fight's place. The strongest always has the last."""
    leaders = list(weakest_first[-fights:])
    if len(weakest_first) > fights:
        leaders[0] = weakest_first[0]
    return list(enumerate(leaders, fights - len(leaders)))
