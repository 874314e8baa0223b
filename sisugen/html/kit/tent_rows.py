"""What a name tent has room for, of a character whose game comes from a game.yaml."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sisugen.games.described.character import DescribedCharacter

_ON_EVERY_TENT = ("motive", "bond", "hint")
_MOST_LETTERS = 260
_ROW_LETTERS = 45  # a shorter text still takes a whole row


def tent_rows(label: Callable[[str], str], hero: "DescribedCharacter") -> Iterator[tuple[str, str]]:
    """Each field's label and text. One that is too long is passed over, since the sheet has it."""
    used = sum(len(getattr(hero.typed, key)) for key in _ON_EVERY_TENT)
    for part in hero.applied.of_kind("choice", "text", "list"):
        text = label(hero.applied.text(part))
        letters = used + max(len(text) + len(part.label), _ROW_LETTERS)
        if part.key not in _ON_EVERY_TENT and letters < _MOST_LETTERS:
            used = letters
            yield label(part.label), text
