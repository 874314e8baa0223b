"""The one-shot kit: everything for one table, as one document."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sisugen.documents.sheets import sheets
from sisugen.documents.studio import Hero, Studio
from sisugen.games.adventure import Starter
from sisugen.printing.manuscript import Leaf, Manuscript

# In the order that they print. Each is templates/kit/NAME.html.
PARTS = ("cover", "sheets", "tents", "rules", "party", "screen", "cards", "adventure")
_SHEETS_MARK = "<!--sheets-->"


def kit(
    studio: Studio,
    heroes: Sequence[Hero],
    starter: Starter,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
) -> Manuscript:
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
    front, mark, back = studio.render("kit/kit.html", **names).partition(_SHEETS_MARK)
    batch = [*sheets(studio, heroes, paper).leaves, Leaf(back.encode())] if mark else []
    name = f"{title}: a {studio.game.title} one-shot"
    leaves = [Leaf(front.encode()), *batch]
    manuscript = studio.manuscript(name, leaves, ["sheet", "kit"], paper, look="kit")
    return replace(manuscript, wrapped=bool(batch))
