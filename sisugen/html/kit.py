"""The one-shot kit: everything for one table, as one document."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sisugen.games.adventure import AdventureOutline
from sisugen.html.document import HtmlDocument, Section
from sisugen.html.renderer import Hero, HtmlRenderer
from sisugen.html.sheets import sheets

# In the order that they print. Each is templates/kit/NAME.html.
PARTS = ("cover", "sheets", "tents", "rules", "party", "screen", "cards", "adventure")
_SHEETS_MARK = "<!--sheets-->"


def kit(
    renderer: HtmlRenderer,
    heroes: Sequence[Hero],
    starter: AdventureOutline,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
) -> HtmlDocument:
    """`command` makes the kit again. Each piece of it is best kept on one line."""
    chosen = [part for part in PARTS if part in parts]
    title = starter.adventure.title if starter.adventure else starter.setting.title
    names = {
        "heroes": heroes,
        "party": [hero.character for hero in heroes],
        "starter": starter,
        "title": title,
        "parts": chosen,
        "paper": paper,
        "seed": seed,
        "command": command,
    }
    front, mark, back = renderer.render("kit/kit.html", **names).partition(_SHEETS_MARK)
    batch = [*sheets(renderer, heroes, paper).sections, Section(back.encode())] if mark else []
    name = f"{title}: a {renderer.game.title} one-shot"
    sections = [Section(front.encode()), *batch]
    document = renderer.document(name, sections, ["sheet", "kit"], paper, look="kit")
    return replace(document, wrapped=bool(batch))
