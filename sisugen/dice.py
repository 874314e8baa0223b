"""Exact distributions of dice rolls, and how chances and means are printed."""

import operator
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import floor

MAX_DICE = 100


@dataclass(frozen=True)
class Roll:
    """The number of equally likely ways to get each result."""

    ways: Mapping[int, int]

    @property
    def distribution(self) -> dict[int, Fraction]:
        total = sum(self.ways.values())
        return {result: Fraction(ways, total) for result, ways in sorted(self.ways.items())}

    @property
    def mean(self) -> Fraction:
        weighted = sum(result * ways for result, ways in self.ways.items())
        return Fraction(weighted, sum(self.ways.values()))

    def at_least(self, target: int) -> Fraction:
        enough = sum(ways for result, ways in self.ways.items() if result >= target)
        return Fraction(enough, sum(self.ways.values()))

    def map(self, change: Callable[[int], int]) -> "Roll":
        return self.combine(Roll({0: 1}), lambda result, _: change(result))

    def combine(self, other: "Roll", join: Callable[[int, int], int]) -> "Roll":
        ways: dict[int, int] = defaultdict(int)
        for mine, my_ways in self.ways.items():
            for theirs, their_ways in other.ways.items():
                ways[join(mine, theirs)] += my_ways * their_ways
        return Roll(dict(ways))


def die(sides: int) -> Roll:
    return Roll(dict.fromkeys(range(1, sides + 1), 1))


def highest(*rolls: Roll) -> Roll:
    return reduce(lambda kept, roll: kept.combine(roll, max), rolls)


def lowest(*rolls: Roll) -> Roll:
    return reduce(lambda kept, roll: kept.combine(roll, min), rolls)


def total(*rolls: Roll) -> Roll:
    return reduce(lambda kept, roll: kept.combine(roll, operator.add), rolls, Roll({0: 1}))


def decimal(value: Fraction | float, places: int = 1) -> str:
    """A value that is not negative, with halves rounded up."""
    whole, part = divmod(floor(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}" if places else str(whole)


def average(value: Fraction | float) -> str:
    """A mean to one place, which never shows something as nothing."""
    shown = decimal(value)
    return "<0.1" if value and shown == "0.0" else shown


def percent(chance: Fraction | float, never: str = "–") -> str:
    """A whole percentage, which never shows the possible as 0% or the uncertain as 100%."""
    if chance == 0:
        return never
    shown = decimal(chance * 100, 0)
    if shown == "0":
        return "<1%"
    return ">99%" if shown == "100" and chance < 1 else f"{shown}%"
