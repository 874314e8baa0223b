"""The one-shot kit: everything for one table, as one document."""

from collections.abc import Collection, Sequence

from markupsafe import Markup

from sisugen.documents.sheets import sheet_html
from sisugen.documents.studio import Hero, Studio
from sisugen.games.adventure import Starter
from sisugen.printing.manuscript import Leaf, Manuscript

# In the order that they print. Each is templates/kit/NAME.html.
PARTS = ("cover", "sheets", "tents", "rules", "party", "screen", "cards", "adventure")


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
        "sheets": [Markup(sheet_html(studio, hero)) for hero in heroes if "sheets" in parts],
        "starter": starter,
        "title": title,
        "parts": chosen,
        "paper": paper,
        "seed": seed,
        "command": command,
    }
    # One leaf, so that the contents can link to each part and know its page.
    leaf = Leaf(studio.render("kit/kit.html", **names).encode())
    name = f"{title}: a {studio.game.title} one-shot"
    return studio.manuscript(name, [leaf], ["sheet", "kit"], paper, look="kit")
