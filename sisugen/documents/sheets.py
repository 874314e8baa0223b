"""Character sheets: filled, blank or fillable, one to a page or several to cut apart."""

from collections.abc import Sequence

from sisugen.documents.studio import Hero, Studio
from sisugen.printing.manuscript import Leaf, Manuscript
from sisugen.problems import refuse


def sheet_html(studio: Studio, hero: Hero | None) -> str:
    """One sheet. With no hero it is blank."""
    return studio.render(
        f"{studio.game.name}/sheet.html",
        character=hero.character if hero else None,
        portrait=hero.portrait if hero else "",
    )


def sheets(
    studio: Studio, heroes: Sequence[Hero | None], paper: str, fillable: bool = False
) -> Manuscript:
    studio = studio.for_forms() if fillable else studio
    leaves = [
        Leaf(
            sheet_html(studio, hero).encode(),
            hero.character.typed.name if hero else "",
            hero.place if hero else None,
            _source(studio, hero) if fillable else None,
        )
        for hero in heroes
    ]
    return studio.manuscript(_title(studio, heroes), leaves, ["sheet"], paper)


def small_sheets(studio: Studio, heroes: Sequence[Hero | None], paper: str) -> Manuscript:
    """Four to a page, for a game that has a template for it. Spare places are blank."""
    template = f"{studio.game.name}/four-up.html"
    if template not in studio.files:
        message = f"{studio.game.title} sheets are too large to print four to a page"
        raise refuse(None, message, "Leave out --four-up.")
    leaves = []
    for start in range(0, len(heroes), 4):
        four = [*heroes[start : start + 4], None, None, None][:4]
        places = [(hero.character, hero.portrait) if hero else (None, "") for hero in four]
        names = ", ".join(hero.character.typed.name for hero in four if hero)
        html = studio.render(template, places=places)
        leaves.append(Leaf(html.encode(), names, four[0].place if four[0] else None))
    return studio.manuscript(_title(studio, heroes), leaves, ["sheet", "four-up"], paper)


def _title(studio: Studio, heroes: Sequence[Hero | None]) -> str:
    if len(heroes) == 1 and heroes[0]:
        return heroes[0].character.typed.name
    return f"{studio.game.title} character sheet" + "s" * (len(heroes) > 1)


def _source(studio: Studio, hero: Hero | None) -> dict[str, object]:
    return {
        "game": studio.game.name,
        "data": hero.character.typed.as_data(hero.keys) if hero else {},
        "portrait": hero.portrait if hero else "",
    }
