"""The shape of rules.yaml. The numbers themselves live only in that file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sisugen.dice import MOST_DICE
from sisugen.games.risus.rating import MOST_SIDES, PLAIN
from sisugen.source.nodes import fold_key
from sisugen.source.shapes import Count, Positive, Shape, about

OptionName = Literal[
    "hook", "tale", "lucky_shots", "pump", "double_pump", "funky_dice", "sidekicks", "advancement"
]
_ALSO_TYPED = {
    **{f"{name}s": name for name in ("hook", "tale", "pump", "double_pump")},
    **{"lucky_shot": "lucky_shots", "sidekick": "sidekicks"},
    **{"funky": "funky_dice", "upgrades": "advancement"},
}
Option = Annotated[
    OptionName, BeforeValidator(lambda name: _ALSO_TYPED.get(fold_key(name), fold_key(name)))
]
Sides = Annotated[
    int,
    Field(ge=2, le=MOST_SIDES),
    BeforeValidator(lambda die: str(die).lower().removeprefix("d")),
]


class Target(Shape):
    name: str = about("What the GM calls it.")
    target: Positive = about("The total to meet or beat.")
    description: str = about("Who could manage it.", "")
    example: str = about("A task that is this hard.", "")


class Rules(Shape):
    synonyms = {"max_cliché": "max_cliche", "budget": "dice", "difficulties": "targets"}

    dice: Positive = about("A new character's dice", le=1_000)
    max_cliche: Positive = about("The most dice on a new character's cliché", le=MOST_DICE)
    options: list[Option] = about("The options allowed")
    hook_dice: Count = about("Dice that a hook adds", le=MOST_DICE)
    tale_dice: Count = about("Dice that a tale adds", le=MOST_DICE)
    shots_per_die: Positive = about("Lucky shots that one die buys", le=MOST_DICE)
    sidekick_dice: Positive = about("Sidekick dice that one die buys", le=MOST_DICE)
    double_pump_cost: Positive = about("What each die of a double pump costs", le=MOST_DICE)
    funky_sides: list[Sides] = about("The sides that funky dice may have")
    upgrade_dice: Positive = about("Dice that an upgrade adds", le=MOST_DICE)
    max_advanced: Positive = about("The most dice on a cliché after upgrades", le=MOST_DICE)
    toolless_divisor: Positive = about("What a cliché's dice are divided by without its tools")
    round_loss: Positive = about("Dice lost with a round of a contest", le=MOST_DICE)
    flourish_loss: Positive = about("Dice lost to a wildly entertaining action")
    stand_in_dice: Positive = about("The dice of a stand-in cliché")
    helper_face: Positive = about("The face that counts on a helper's die", le=PLAIN)
    volunteer_factor: Positive = about("How many times the team's loss a volunteer takes")
    breakup_loss: Positive = about("Dice that each member loses when a team breaks up")
    shot_dice: Positive = about("Dice that a lucky shot adds to a roll")
    double_pump_gain: Positive = about("Dice that a double pump adds for each one lost")
    targets: list[Target] = about("Targets by difficulty", min_length=1)

    @property
    def ceiling(self) -> int:
        """The most dice on any cliché, should a house rule start them above the usual limit."""
        return max(self.max_cliche, self.max_advanced)
