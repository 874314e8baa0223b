"""An adventure as a document of its own."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sisugen.games.interface import Character
from sisugen.html.document import HtmlDocument, Section

if TYPE_CHECKING:
    from sisugen.games.adventure_outline import AdventureOutline
    from sisugen.html.renderer import HtmlRenderer

STYLES = ("sheet", "kit", "fights", "adventure")


def adventure_document(
    renderer: "HtmlRenderer",
    party: Sequence[Character],
    outline: "AdventureOutline",
    paper: str,
    seed: int,
) -> HtmlDocument:
    """The game master's pages, then the players' map and the handouts."""
    title = renderer.language.label(outline.title)
    names: dict[str, Any] = {"party": party, "starter": outline, "paper": paper, "seed": seed}
    html = renderer.render("adventure.html", title=title, **names)
    return renderer.document(title, [Section(html.encode())], STYLES, paper, look="kit", bar=True)
