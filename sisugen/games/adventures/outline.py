"""An adventure made ready for one party: its fights sized, and a starter's gaps filled."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest
from typing import TypeVar

from sisugen.games.adventures.file import Adventure, Fight, Scene
from sisugen.games.adventures.key import AdventureKey
from sisugen.games.adventures.library import AdventureEntry
from sisugen.games.characters.base import Character
from sisugen.games.fights import CountedFoe, RatedFight, UnratedFight
from sisugen.games.interface import Ruleset
from sisugen.games.rng import SeededRandom
from sisugen.games.settings import Npc, Setting, is_named_in
from sisugen.reading.nodes import normalize_name

NPCS, SPARE_NAMES, FOES = 3, 12, 4
F = TypeVar("F")
Staged = RatedFight | UnratedFight


@dataclass(frozen=True)
class AdventureOutline:
    """What templates know as `starter`. A part is empty if the setting has no table for it."""

    setting: Setting
    adventure: Adventure | None
    key: AdventureKey | None
    # Drawn by chance, for a starter to use.
    place: Scene | None
    complication: str
    npcs: Sequence[tuple[str, Npc]]  # each with a name, while the names last
    spare_names: Sequence[str]
    # Every rated fight, and then those among them that the adventure does not write out.
    fights: Sequence[Staged]
    other_fights: Sequence[Staged]
    other_foes: Sequence[str]  # named by the adventure, and in none of the fights
    pictures: Mapping[str, str] = field(default_factory=dict)  # data: URIs, by their written names
    every_foe: Sequence[Character] = ()  # that the adventure names, in a fight or not

    @property
    def title(self) -> str:
        return self.adventure.title if self.adventure else self.setting.title

    @property
    def has_handouts(self) -> bool:
        """Whether there is anything to give the players. The author's own map may show secrets."""
        adventure = self.adventure
        return bool(
            adventure and (adventure.handouts or adventure.players_map or self.draws_players_map)
        )

    @property
    def draws_players_map(self) -> bool:
        adventure, key = self.adventure, self.key
        if not (adventure and key) or adventure.players_map:
            return False
        return adventure.has_drawn_map and bool(key.known_to_players)

    @property
    def age(self) -> str | None:
        """The setting's, if the adventure belongs to it."""
        adventure, setting = self.adventure, self.setting
        is_its_own = adventure and (adventure.setting or adventure in setting.adventures)
        return setting.age if is_its_own else None

    def foe_names_before(self, fight: Staged) -> list[str]:
        """Those that an earlier fight has described, in the order of adventure/pieces.html."""
        key = self.key
        written = [*(one for at in key.places for one in at.fights), *key.fights] if key else []
        in_order = [*(one.rated for one in written if one.rated), *self.other_fights]
        earlier = takewhile(lambda other: other is not fight, in_order)
        return [group.foe.typed.name for other in earlier for group in other.groups]


def draw_outline(
    ruleset: Ruleset,
    setting_name: str,
    entry: AdventureEntry | None,
    heroes: Sequence[Character],
    seed: int,
) -> AdventureOutline:
    """Only the fights and the spare names depend on the heroes."""
    setting, adventure = ruleset.settings[setting_name], entry.adventure if entry else None

    def drawn(table: str, entries: Sequence[F]) -> list[F]:
        return SeededRandom(seed, setting.title, table).shuffled(entries)

    in_use = [adventure.cast if adventure else "", *(hero.typed.name for hero in heroes)]
    names = _unused_names(setting, "\n".join(in_use), drawn)
    npcs = drawn("npcs", setting.npcs)[:NPCS]
    planner = _Fights(ruleset, setting_name, entry, heroes, seed)
    written = [planner.rate(*fight) for fight in enumerate(adventure.fights if adventure else ())]
    others = planner.others() if heroes else []
    fights = [*filter(None, written), *others]
    return AdventureOutline(
        setting,
        adventure,
        AdventureKey(adventure, written) if adventure else None,
        next(iter(drawn("places", adventure.places if adventure else [])), None),
        next(iter(drawn("complications", setting.complications)), ""),
        [(names[index] if index < len(names) else "", npc) for index, npc in enumerate(npcs)],
        names[NPCS : NPCS + SPARE_NAMES],
        fights,
        others,
        [name for name in (adventure.foes if adventure else ()) if not planner.has_met(name)],
        every_foe=planner.every_foe(),
    )


def _unused_names(
    setting: Setting, in_use: str, drawn: Callable[[str, Sequence[str]], list[str]]
) -> list[str]:
    given, family = (
        [name for name in drawn(table, list(dict.fromkeys(names))) if not is_named_in(name, in_use)]
        for table, names in (("given", setting.names.given), ("family", setting.names.family))
    )
    pairs = zip_longest(given, family[: len(given)], fillvalue="")
    return [f"{first} {last}".strip() for first, last in pairs]


class _Fights:
    def __init__(
        self,
        ruleset: Ruleset,
        setting: str,
        entry: AdventureEntry | None,
        heroes: Sequence[Character],
        seed: int,
    ) -> None:
        self._ruleset, self._setting, self._entry, self._heroes = ruleset, setting, entry, heroes
        self._seed = (seed, entry.adventure.title if entry else "")
        foes = [*(entry.new_foes if entry else ()), *ruleset.known_foes(setting)]
        self._known = {normalize_name(foe.typed.name): foe for foe in reversed(foes)}
        self._met: set[str] = set()

    def every_foe(self) -> list[Character]:
        if not self._entry:
            return []
        adventure = self._entry.adventure
        fought = [foe.name for fight in adventure.fights for foe in fight.foes]
        return [*self._named([*fought, *adventure.foes]), *self._entry.new_foes]

    def has_met(self, name: str) -> bool:
        return normalize_name(name) in self._met

    def rate(self, index: int, fight: Fight) -> Staged | None:
        """Foes that the project has removed are passed over."""
        named = ((self._known.get(normalize_name(foe.name)), foe.count) for foe in fight.foes)
        foes = [(foe, count) for foe, count in named if foe]
        if foes and not self._ruleset.rates_fights:
            groups = [CountedFoe(*group) for group in foes]
            return self._note([UnratedFight(groups, fight.ends)])[0]
        if not (foes and self._heroes):
            return None
        seed, ends = (*self._seed, index), fight.ends
        if normalize_name(fight.foes[0].name) not in self._known:
            ends = ends.model_copy(update={"leader_lost": None})
        rated = self._ruleset.fight(foes, self._heroes, fight.size, seed, ends=ends)
        return self._note([rated])[0]

    def others(self) -> list[Staged]:
        """Fights made from a bare list of foes, and one for each new foe that has none yet."""
        adventure = self._entry.adventure if self._entry else None
        foes = self._named(adventure.foes if adventure else ())
        if not foes and (adventure is None or adventure.is_starter):
            foes = SeededRandom(self._seed, "foes").shuffled(self._local())[:FOES]
        if not self._ruleset.rates_fights:
            every = {
                foe.typed.name: foe
                for foe in (*foes, *(self._entry.new_foes if self._entry else ()))
            }
            unmet = (foe for name, foe in every.items() if not self.has_met(name))
            return self._note([UnratedFight([CountedFoe(foe, None)]) for foe in unmet])
        fights = []
        if foes and not (adventure and adventure.fights):
            fights = self._note(self._ruleset.plan_fights(foes, self._heroes, self._seed))
        for foe in self._entry.new_foes if self._entry else ():
            if not self.has_met(foe.typed.name):
                fights += self._note([self._ruleset.fight([(foe, 1)], self._heroes)])
        return fights

    def _named(self, names: Iterable[str]) -> list[Character]:
        keys = dict.fromkeys(map(normalize_name, names))
        return [self._known[key] for key in keys if key in self._known]

    def _local(self) -> Sequence[Character]:
        new_foes = self._entry.new_foes if self._entry else ()
        return new_foes or self._ruleset.local_foes(self._setting)

    def _note(self, fights: Sequence[Staged]) -> list[Staged]:
        groups = (group for fight in fights for group in fight.groups)
        self._met.update(normalize_name(group.foe.typed.name) for group in groups)
        return list(fights)
