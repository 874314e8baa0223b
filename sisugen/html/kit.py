"""The one-shot kit: everything for one table, as one document."""

from collections.abc import Collection, Sequence
from typing import Any

from markupsafe import Markup

from sisugen.games.adventure import AdventureOutline
from sisugen.games.loaded_character import LoadedCharacter
from sisugen.html.document import HtmlDocument, Section
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.sheets import sheets
from sisugen.html.tags import placeholder, split_at_placeholder
from sisugen.messages import Label, _

# In the order that they print. Each is templates/kit/NAME.html.
PARTS = ("cover", "sheets", "tents", "rules", "party", "screen", "cards", "adventure")


def kit(
    renderer: HtmlRenderer,
    heroes: Sequence[LoadedCharacter],
    starter: AdventureOutline,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
) -> HtmlDocument:
    """`command` makes the kit again. Each piece of it is best kept on one line."""
    section = kit_section(renderer, heroes, starter, paper, parts, seed, command)
    name = _("%(title)s: a %(game)s one-shot", title=_title(starter), game=renderer.game.title)
    title = renderer.language.say(name)
    return renderer.document(title, [section], ["sheet", "kit"], paper, look="kit", bar=True)


def kit_section(
    renderer: HtmlRenderer,
    heroes: Sequence[LoadedCharacter],
    starter: AdventureOutline,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
    subject: str = "",
    **names: Any,
) -> Section:
    """One kit with its sheets inserted. `subject` is its bookmark; `names` go to the templates."""
    html = renderer.render(
        "kit/kit.html",
        heroes=heroes,
        party=[hero.character for hero in heroes],
        starter=starter,
        title=renderer.language.say(_title(starter)),
        parts=[part for part in PARTS if part in parts],
        paper=paper,
        seed=seed,
        command=command,
        sheets=Markup(placeholder("sheets")),
        **names,
    )
    halves = split_at_placeholder(html, "sheets")
    if halves is None:
        return Section(html.encode(), subject)
    before, after = halves
    inserted = tuple(sheets(renderer, heroes, paper).sections)
    return Section(before.encode(), subject, inserted=inserted, after=after.encode())


def _title(outline: AdventureOutline) -> Label:
    return Label(outline.adventure.title if outline.adventure else outline.setting.title)
