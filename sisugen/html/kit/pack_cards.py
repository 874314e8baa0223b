"""Share out a hero's lesser gear among as few cards as will hold it, and take a deck apart."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from markupsafe import Markup

from sisugen.html.sheets.gear_names import counted_name
from sisugen.html.tags import end_tag, find_tags

Thing = tuple[str, str, str]  # its name, facts and notes, as printed
_CARD_MM, _WRITING_LINE_MM = 60, 7.5


def cards_in(deck: Markup) -> list[Markup]:
    """Each card that a game's template has printed, so that they can be laid out in rows."""
    tags = find_tags(str(deck))
    starts = (index for index, tag in enumerate(tags) if tag.has_class("k-card"))
    return [deck[tags[at].start : (end_tag(tags, at) or tags[-1]).end] for at in starts]


def as_things(
    label: Callable[[str], str], gear: Sequence[Any], facts: Callable[[Any], str]
) -> list[Thing]:
    """`facts` is the macro that words a thing's facts."""
    return [(counted_name(label, one), facts(one), label(one.item.notes)) for one in gear]


def pack_cards(things: Sequence[Thing]) -> list[tuple[list[Thing], int]]:
    """Each card's things, and how many writing lines follow them. Only the last card has any."""
    cards: list[tuple[list[Thing], int]] = []
    card: list[Thing] = []
    used = 0.0
    for thing in things:
        if card and used + _height_mm(*thing) > _CARD_MM:
            cards.append((card, 0))
            card, used = [], 0
        card.append(thing)
        used += _height_mm(*thing)
    if card:
        cards.append((card, int((_CARD_MM - used) // _WRITING_LINE_MM)))
    return cards


def _height_mm(name: str, facts: str, notes: str) -> float:
    """An estimate from the letters that a line holds. The name is in larger type."""
    return 6.8 + 4.4 * ((len(name) * 1.5 + len(facts)) // 42) + 4 * ceil(len(notes) / 35)
