"""Share out a hero's lesser gear among as few cards as will hold it, and take a deck apart."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TYPE_CHECKING

from markupsafe import Markup

from sisugen.html.tags import end_tag, find_tags

if TYPE_CHECKING:
    from sisugen.games.sisu.characters.derived import Gear, SisuCharacter

Thing = tuple[str, str, str]  # its name, facts and notes, as printed
_CARD_MM, _WRITING_LINE_MM = 60, 7.5
_VETERAN_SKILLS = 3


def cards_in(deck: Markup) -> list[Markup]:
    """Each card that a game's template has printed, so that they can be laid out in rows."""
    tags = find_tags(str(deck))
    starts = (index for index, tag in enumerate(tags) if tag.has_class("k-card"))
    return [deck[tags[at].start : (end_tag(tags, at) or tags[-1]).end] for at in starts]


def has_own_card(hero: "SisuCharacter", gear: "Gear") -> bool:
    """Lesser things share cards, and a veteran's armor goes with them."""
    return bool(gear.die or (gear.item.armor and len(hero.skills) < _VETERAN_SKILLS))


def gear_name(label: Callable[[str], str], gear: "Gear") -> str:
    count = gear.item.count
    return label(gear.name) + (f" ×{count}" if count > 1 else "")


def lesser_gear(
    label: Callable[[str], str], hero: "SisuCharacter", facts: Callable[["Gear"], str]
) -> list[Thing]:
    """The things that share cards. `facts` is the macro that words a thing's facts."""
    lesser = (gear for gear in hero.inventory if not has_own_card(hero, gear))
    return [(gear_name(label, gear), facts(gear), label(gear.item.notes)) for gear in lesser]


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
