"""Rolls and point costs as data, which the play sheet's script follows without knowing a rule.

A recipe is a number, the name of a counter or an option on the sheet, or a tuple made by one of
the functions here. templates/screen/recipes.js follows them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from sisugen import dice as exact

Recipe: TypeAlias = int | str | tuple[Any, ...]
# In what an action gains: the result of its roll.
RESULT = "result"


def dice(count: Recipe, sides: int) -> Recipe:
    return ("dice", count, sides)


def chosen_dice(option: str) -> Recipe:
    """A die for each box of this name that the player has ticked."""
    return ("chosen", option)


def highest(*parts: Recipe) -> Recipe:
    return ("highest", *parts)


def lowest(*parts: Recipe) -> Recipe:
    return ("lowest", *parts)


def total(*parts: Recipe) -> Recipe:
    return ("total", *(part for part in parts if part != 0))


def times(amount: Recipe, factor: int) -> Recipe:
    return amount if factor == 1 else ("times", amount, factor)


def only(face: Recipe, rolled: Recipe) -> Recipe:
    """The dice that show this face. With a face of 0, all of them."""
    return ("only", face, rolled)


def pick(key: Recipe, choices: Sequence[Recipe] | Mapping[int, Recipe]) -> Recipe:
    """The choice at the index, or with the key, that `key` comes to."""
    return ("pick", key, choices)


def distribution(recipe: Recipe) -> exact.Roll:
    """The exact odds of a recipe that is made of dice(), highest() and lowest() alone."""
    return exact.total(*_rolls(recipe))


def _rolls(recipe: Recipe) -> list[exact.Roll]:
    match recipe:
        case ("dice", int(count), int(sides)):
            return [exact.die(sides)] * count
        case ("highest" | "lowest" as step, *parts):
            keep = exact.highest if step == "highest" else exact.lowest
            return [keep(*(roll for part in parts for roll in _rolls(part)))]
    raise ValueError(f"no exact odds for {recipe!r}")


@dataclass(frozen=True)
class Counter:
    """A number that goes up and down in play, from 0 to `max`."""

    name: str  # in recipes
    key: str  # in the player's saved state, so it must survive a reprint
    max: int
    noted: int | None = None  # the current value, where the character's file gives one

    @property
    def now(self) -> int:
        return self.max if self.noted is None else self.noted


@dataclass(frozen=True)
class Action:
    """What one button does. It cannot be pressed unless all that it spends and needs is there."""

    roll: Recipe | None = None
    spends: Mapping[str, Recipe] = field(default_factory=dict)
    gains: Mapping[str, Recipe] = field(default_factory=dict)
    needs: Sequence[str] = ()  # counters that must be above 0

    @property
    def data(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if value}
