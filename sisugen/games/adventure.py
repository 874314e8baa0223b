"""An adventure outline, drawn from a setting's tables. Each game sizes its own fights."""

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
    """One adventure for a kit. A part is empty if the setting has no table for it."""

    setting: Setting
    adventure: Adventure | None
    place: Scene | None
    complication: str
    npcs: Sequence[tuple[str, Npc]]  # each with a name, while the names last
    spare_names: Sequence[str]
    fights: Sequence[object] = ()  # templates see the game's whole class


def draw_outline(setting: Setting, seed: int, heroes: Iterable[str]) -> AdventureOutline:
    """Draw an adventure, avoiding the heroes' names. Rerolling a hero keeps the story."""

    def drawn(table: str, entries: Sequence[F]) -> list[F]:
        return SeededRandom(seed, setting.title, table).shuffled(entries)

    adventure = next(iter(drawn("adventures", setting.adventures)), None)
    story = (adventure.situation, adventure.truth) if adventure else ()
    in_use = {
        normalize_name(word.strip(".,;:’")) for text in (*heroes, *story) for word in text.split()
    }

    def unused(table: str, names: Sequence[str]) -> list[str]:
        shuffled = drawn(table, list(dict.fromkeys(names)))
        return [name for name in shuffled if normalize_name(name) not in in_use]

    given, family = unused("given", setting.names.given), unused("family", setting.names.family)
    pairs = zip_longest(given, family[: len(given)], fillvalue="")
    names = [f"{first} {last}".strip() for first, last in pairs]
    npcs = drawn("npcs", setting.npcs)[:NPCS]
    return AdventureOutline(
        setting,
        adventure,
        next(iter(drawn("places", adventure.places if adventure else [])), None),
        next(iter(drawn("complications", setting.complications)), ""),
        [(names[index] if index < len(names) else "", npc) for index, npc in enumerate(npcs)],
        names[NPCS : NPCS + SPARE_NAMES],
    )


def choose_foes(
    outline: AdventureOutline,
    seed: int,
    known: Sequence[F],
    local: Sequence[F],
    name: Callable[[F], str],
) -> list[F]:
    """The foes that the adventure names or, if none of those is `known`, some `local` ones."""
    by_name = {normalize_name(name(foe)): foe for foe in known}
    wanted = dict.fromkeys(map(normalize_name, outline.adventure.foes if outline.adventure else ()))
    named = [by_name[key] for key in wanted if key in by_name]
    return named or SeededRandom(seed, "foes").shuffled(local)[:FOES]


def assign_leaders(weakest_first: Sequence[F], fights: int) -> list[tuple[int, F]]:
    """Pair each fight's index with the foe that leads it. The strongest leads the last."""
    leaders = list(weakest_first[-fights:])
    if len(weakest_first) > fights:
        leaders[0] = weakest_first[0]
    return list(enumerate(leaders, fights - len(leaders)))
