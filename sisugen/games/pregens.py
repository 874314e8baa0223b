"""A party, not strangers: who sits together, what they must not share, and their bonds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from sisugen.games.interface import PregenOptions
from sisugen.games.rng import SeededRandom
from sisugen.games.settings import Names, Setting
from sisugen.problems import input_error
from sisugen.reading.nodes import normalize_name
from sisugen.version import VERSION

TABLE = 6  # a larger batch is several parties of this size
MAX_PREGENS = 10_000
T = TypeVar("T")


@dataclass
class PregenContext:
    """One character being made, and what the rest of their table has already taken."""

    rng: SeededRandom
    table: int
    chair: int  # among the pregens at this table, from 0
    setting: str
    taken: set[str]
    marks: set[str] = field(default_factory=set)

    def choose(self, *tiers: Sequence[T], key: Callable[[T], str] = str) -> T | None:
        """Something that nobody at the table has, from the first tier that still offers one.

        When all are taken it repeats another member's, but never this character's own.
        """
        for barred in (self.taken | self.marks, self.marks):
            for tier in tiers:
                if free := [option for option in tier if normalize_name(key(option)) not in barred]:
                    chosen = self.rng.pick(free)
                    self.marks.add(normalize_name(key(chosen)))
                    return chosen
        return None


Recruit = Callable[[PregenContext], dict[str, Any]]


def initial(name: str) -> str:
    return f"initial {name[:1]}"


def draw_name(seat: PregenContext, names: Names, used: set[str]) -> str:
    """A full name that is not in `used`, with an initial of its own at this table."""
    marks = set(seat.marks)
    for attempt in count():
        seat.marks = set(marks)
        parts = [seat.choose(names.given, key=initial), seat.choose(names.family)]
        # A setting with few names runs out of them, and then people are numbered.
        name = " ".join(filter(None, [*parts, str(len(used) + attempt) if attempt > 60 else None]))
        if normalize_name(name) not in used:
            break
    used.add(normalize_name(name))
    return name


def gather(
    order: PregenOptions, settings: Mapping[str, Setting], recruit: Recruit
) -> list[dict[str, Any]]:
    """Seat the party. `recruit` gives each one what is particular to the game."""
    if not 0 <= order.size <= MAX_PREGENS:
        raise input_error(None, f"the limit is {MAX_PREGENS:,} pregens in one call")
    return _Party(order, settings, recruit).gather()


class _Party:
    def __init__(
        self, order: PregenOptions, settings: Mapping[str, Setting], recruit: Recruit
    ) -> None:
        self.order, self.settings, self.recruit = order, settings, recruit
        self.existing_characters = [member.typed.name for member in order.existing_characters]
        self.used = set(map(normalize_name, self.existing_characters))
        self.seats: dict[int, PregenContext] = {}
        self.members: dict[int, dict[str, Any]] = {}

    def gather(self) -> list[dict[str, Any]]:
        for index in range(self.order.size):
            self.seat(index, attempt=0)
        for turn, number in enumerate(self.order.rerolls, 1):
            if not 1 <= number <= self.order.size:
                message = f"there is no pregen {number} to reroll in a party of {self.order.size}"
                raise input_error(None, message, "Count from 1.")
            self.seat(number - 1, attempt=self.order.rerolls[:turn].count(number))
        for index, member in self.members.items():
            bond, origin = member.pop("bond"), member.pop("origin")
            if bond and (friend := self.friend(index)):
                member["bond"] = bond.replace("{name}", friend)
            member["origin"] = origin
        return list(self.members.values())

    def table(self, index: int) -> range:
        """The pregens who sit with this one. Those already present fill the first chairs."""
        present = len(self.existing_characters) % TABLE
        first = (index + present) // TABLE * TABLE - present
        return range(max(0, first), min(self.order.size, first + TABLE))

    def taken(self, index: int) -> set[str]:
        table = self.table(index)
        marks: Iterable[str] = (
            mark
            for member in (self.order.existing_characters if table.start == 0 else ())
            for mark in (initial(member.typed.name), *member.marks)
        )
        # A rerolled character's old self is among these, so the new one differs from it.
        mates = (self.seats[mate].marks for mate in table if mate in self.seats)
        return set(map(normalize_name, marks)).union(*mates)

    def seat(self, index: int, attempt: int) -> None:
        order, table = self.order, self.table(index)
        rng = SeededRandom(order.seed, index, attempt, *self.settings)
        chair = index - table.start
        rota = SeededRandom(order.seed, table.start, "settings").shuffled(self.settings)
        seat = PregenContext(rng, table.start, chair, rota[chair % len(rota)], self.taken(index))
        setting = self.settings[seat.setting]
        member = {"name": draw_name(seat, setting.names, self.used), **self.recruit(seat)}
        member |= {
            "setting": seat.setting,
            "motive": member.pop("motive", None) or seat.choose(setting.motives),
            "keepsake": seat.choose(setting.keepsakes),
            "hint": seat.choose(setting.hints),
        }
        self.seats[index] = seat
        self.members[index] = {key: value for key, value in member.items() if value is not None}
        number = f"no. {index + 1}" + (f", reroll {attempt}" if attempt else "")
        self.members[index] |= {
            "bond": seat.choose(setting.bonds),
            "origin": f"{seat.setting} · seed {order.seed} · {number} · sisugen {VERSION}",
        }

    def friend(self, index: int) -> str | None:
        """The given name of the next one round the table."""
        table = self.table(index)
        if index + 1 in table:
            name = self.members[index + 1]["name"]
        elif table.start == 0 and self.existing_characters:
            return self.existing_characters[0]
        elif len(table) > 1 or index:
            name = self.members[table.start if len(table) > 1 else index - 1]["name"]
        else:
            return None
        given = (first for setting in self.settings.values() for first in setting.names.given)
        return max((first for first in given if f"{name} ".startswith(f"{first} ")), key=len)
