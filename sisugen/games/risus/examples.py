"""A roll worked through by the rules, for the players' page of a kit."""

from dataclasses import dataclass

from sisugen.games.risus.characters.derived import Cliche
from sisugen.games.risus.rules import Rules

_FACES = (4, 2, 5, 3, 6, 1)


@dataclass(frozen=True)
class ExampleRoll:
    faces: tuple[int, ...]
    target: int

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def success(self) -> bool:
        return self.total >= self.target


def example_roll(rules: Rules, cliche: Cliche) -> ExampleRoll | None:
    """Against the second easiest target. None if the cliché's dice cannot show our faces."""
    if cliche.dice > len(_FACES) or cliche.sides < max(_FACES):
        return None
    row = rules.targets[1] if len(rules.targets) > 1 else rules.targets[0]
    return ExampleRoll(_FACES[: cliche.dice], row.target)
