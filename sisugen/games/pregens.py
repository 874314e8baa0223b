"""What the games share in making a party: unique names and traits, and bonds between members."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from sisugen.games.interface import PregenOptions
from sisugen.games.rng import SeededRandom
from sisugen.games.settings import Names, Setting, is_named_in
from sisugen.problems import input_error
from sisugen.reading.nodes import normalize_name
from sisugen.version import VERSION

TABLE = 6  # a larger batch is several parties of this size
MAX_PREGENS = 10_000
_NAME_ATTEMPTS = 60
T = TypeVar("T")


@dataclass
class PregenContext:
    """One character being made, and what the rest of their table has already taken."""

    rng: SeededRandom
    table: int  # the index of the table's first pregen
    position: int  # among the pregens at this table, from 0
    setting: str
    taken: set[str]  # by the others at the table
    chosen: set[str] = field(default_factory=set)  # by this character

    def choose(self, *tiers: Sequence[T], key: Callable[[T], str] = str) -> T | None:
        """Something that nobody at the table has, from the first tier that still offers one.

        When all are taken it repeats another member's, but never this character's own.
        """
        for barred in (self.taken | self.chosen, self.chosen):
            for tier in tiers:
                if free := [option for option in tier if normalize_name(key(option)) not in barred]:
                    choice = self.rng.pick(free)
                    self.chosen.add(normalize_name(key(choice)))
                    return choice
        return None


# Makes the part of a character's data that is particular to the game.
MakeCharacter = Callable[[PregenContext], dict[str, Any]]


def initial(name: str) -> str:
    """The trait that two names share if they start with the same letter."""
    return f"initial {name[:1]}"


def draw_name(context: PregenContext, names: Names, used: set[str]) -> str:
    """A full name that is not in `used`, with an initial of its own at this table."""
    chosen = set(context.chosen)
    for attempt in count():
        context.chosen = set(chosen)
        parts = [context.choose(names.given, key=initial), context.choose(names.family)]
        # A setting with few names runs out of them, and then people are numbered.
        if attempt > _NAME_ATTEMPTS:
            parts.append(str(len(used) + attempt))
        name = " ".join(filter(None, parts))
        if normalize_name(name) not in used:
            break
    used.add(normalize_name(name))
    return name


def generate_party(
    options: PregenOptions, settings: Mapping[str, Setting], make_character: MakeCharacter
) -> list[dict[str, Any]]:
    """The data of each pregen that `options` asks for."""
    if not 0 <= options.size <= MAX_PREGENS:
        raise input_error(None, f"the limit is {MAX_PREGENS:,} pregens in one call")
    return _PartyBuilder(options, settings, make_character).generate()


class _PartyBuilder:
    def __init__(
        self, options: PregenOptions, settings: Mapping[str, Setting], make_character: MakeCharacter
    ) -> None:
        self.options, self.settings, self.make_character = options, settings, make_character
        self.existing_names = [member.typed.name for member in options.existing_characters]
        self.used = set(map(normalize_name, self.existing_names))
        self.contexts: dict[int, PregenContext] = {}
        self.members: dict[int, dict[str, Any]] = {}

    def generate(self) -> list[dict[str, Any]]:
        for index in range(self.options.size):
            self.generate_one(index, attempt=0)
        for turn, number in enumerate(self.options.rerolls, 1):
            if not 1 <= number <= self.options.size:
                message = f"there is no pregen {number} to reroll in a party of {self.options.size}"
                raise input_error(None, message, "Count from 1.")
            self.generate_one(number - 1, attempt=self.options.rerolls[:turn].count(number))
        for index in self.members if self.options.cast else ():
            self.rename_if_in_cast(index)
        for index, member in self.members.items():
            bond, origin = member.pop("bond"), member.pop("origin")
            if bond and (friend := self.bond_target(index)):
                member["bond"] = bond.replace("{name}", friend)
            member["origin"] = origin
        return list(self.members.values())

    def table(self, index: int) -> range:
        """The indexes of the pregens at this one's table. Existing characters come first."""
        present = len(self.existing_names) % TABLE
        first = (index + present) // TABLE * TABLE - present
        return range(max(0, first), min(self.options.size, first + TABLE))

    def taken(self, index: int) -> set[str]:
        table = self.table(index)
        traits: Iterable[str] = (
            trait
            for member in (self.options.existing_characters if table.start == 0 else ())
            for trait in (initial(member.typed.name), *member.unique_traits)
        )
        # These include a rerolled character's earlier traits, so the new ones differ.
        mates = (self.contexts[mate].chosen for mate in table if mate in self.contexts)
        return set(map(normalize_name, traits)).union(*mates)

    def generate_one(self, index: int, attempt: int) -> None:
        options, table = self.options, self.table(index)
        rng = SeededRandom(options.seed, index, attempt, *self.settings)
        position = index - table.start
        rotation = SeededRandom(options.seed, table.start, "settings").shuffled(self.settings)
        context = PregenContext(
            rng, table.start, position, rotation[position % len(rotation)], self.taken(index)
        )
        setting = self.settings[context.setting]
        member = {
            "name": draw_name(context, setting.names, self.used),
            **self.make_character(context),
        }
        member |= {
            "setting": context.setting,
            "motive": member.pop("motive", None) or context.choose(setting.motives),
            "keepsake": context.choose(setting.keepsakes),
            "hint": context.choose(setting.hints),
        }
        self.contexts[index] = context
        self.members[index] = {key: value for key, value in member.items() if value is not None}
        number = f"no. {index + 1}" + (f", reroll {attempt}" if attempt else "")
        self.members[index] |= {
            "bond": context.choose(setting.bonds),
            "origin": f"{context.setting} · seed {options.seed} · {number} · sisugen {VERSION}",
        }

    def rename_if_in_cast(self, index: int) -> None:
        """This comes last, with its own seed, so that nothing else in the party changes."""
        member, cast = self.members[index], self.options.cast
        names, name = self.settings[member["setting"]].names, member["name"]
        own = [part for part in (*names.given, *names.family) if is_named_in(part, name)]
        if not any(is_named_in(part, cast) for part in own):
            return
        given, family = (
            [part for part in parts if not is_named_in(part, cast)]
            for parts in (names.given, names.family)
        )
        context = self.contexts[index]
        rng = SeededRandom(self.options.seed, index, name)
        renamed = PregenContext(rng, context.table, context.position, "", self.taken(index))
        # A setting whose every given name is in the cast has nothing better to offer.
        member["name"] = draw_name(
            renamed, Names(given=given or names.given, family=family), self.used
        )
        context.chosen |= renamed.chosen

    def bond_target(self, index: int) -> str | None:
        """The given name of the next character at the table, for a bond to name."""
        table = self.table(index)
        if index + 1 in table:
            name = self.members[index + 1]["name"]
        elif table.start == 0 and self.existing_names:
            return self.existing_names[0]
        elif len(table) > 1 or index:
            name = self.members[table.start if len(table) > 1 else index - 1]["name"]
        else:
            return None
        given = (first for setting in self.settings.values() for first in setting.names.given)
        return max((first for first in given if f"{name} ".startswith(f"{first} ")), key=len)
