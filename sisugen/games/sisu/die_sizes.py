"""Sisu's die sizes, from d4 to d20, and steps between them."""

import re
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

from sisugen.messages import _, listed
from sisugen.problems import BadValue, quote

LADDER = (4, 6, 8, 10, 12, 20)


def parse_die(text: str) -> int:
    """The sides of a die written as d8, D8, 1d8 or 8."""
    match = re.fullmatch(r"(?:1?\s*d\s*)?([0-9]{1,3})", text.strip(), re.IGNORECASE)
    if not match or int(match[1]) not in LADDER:
        hint = _("The dice are %(dice)s.", dice=listed(f"d{sides}" for sides in LADDER))
        raise BadValue(_("%(value)s is not a die", value=quote(text)), hint)
    return int(match[1])


def step(sides: int, steps: int, ceiling: int = LADDER[-1]) -> int:
    """A die moved along the ladder. One already above the ceiling is not pulled down to it."""
    top = LADDER.index(max(ceiling, sides))
    return LADDER[max(0, min(top, LADDER.index(sides) + steps))]


def steps_between(low: int, high: int) -> int:
    return LADDER.index(high) - LADDER.index(low)


# A die in a file, read as its number of sides.
Die = Annotated[
    int,
    BeforeValidator(lambda value: parse_die(str(value))),
    PlainSerializer(lambda sides: f"d{sides}"),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": [*(f"d{sides}" for sides in LADDER), *LADDER]},
                {"type": "string", "pattern": f"^(1?[dD])?({'|'.join(map(str, LADDER))})$"},
            ]
        }
    ),
]
