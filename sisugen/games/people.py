"""What a character has in any game."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sisugen.source.reading import Reading
from sisugen.source.shapes import Count, Keyword, Shape, about


class Person(Shape):
    game: Keyword = about("The game that this character is for.", "")
    name: str = about("The character's name.")
    player: str = about("Who plays them.", "")
    portrait: str = about("A picture file, relative to this file.", "")
    setting: Keyword = about("The setting that they belong to.", "")
    upgrades: Count = about("How many upgrades the GM has granted.", 0)
    npc: bool = about("If true, no creation rule applies.", False)
    motive: str = about("What they want.", "")
    keepsake: str = about("A small thing that they would hate to lose.", "")
    hint: str = about("A tip for playing them.", "")
    bond: str = about("Their tie to another member of the party.", "")
    notes: str = about("Anything else. It prints as typed.", "")
    origin: str = about("Where they came from, such as a pregen's seed. For the sheet's foot.", "")

    def as_data(self, order: Iterable[str] = ()) -> dict[str, Any]:
        """What was typed, in its clean form, with the keys of `order` first."""
        data = self.model_dump(mode="json", exclude_unset=True)
        return {key: data[key] for key in (*order, *data) if key in data}


def keep_standing(
    reading: Reading[Any], waived: Collection[str], depends_on: Mapping[str, Collection[str]]
) -> None:
    """Drop the faults that the GM has waived, and those that rest on an unreadable key."""
    reading.problems[:] = (
        problem
        for problem in reading.problems
        if problem.rule not in waived
        and reading.damaged.isdisjoint(depends_on.get(problem.rule, ()))
    )
