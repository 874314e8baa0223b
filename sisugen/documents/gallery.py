"""index.html: everything that a build made."""

from collections.abc import Sequence
from dataclasses import dataclass

from sisugen.documents.studio import Studio
from sisugen.printing.manuscript import Leaf, Manuscript


@dataclass(frozen=True)
class Exhibit:
    path: str  # from the output folder, without a suffix
    game: str
    kind: str
    name: str = ""


def gallery(studio: Studio, exhibits: Sequence[Exhibit]) -> Manuscript:
    title = studio.project.options.title or "Ready for the table"
    html = studio.render("gallery.html", title=title, exhibits=exhibits)
    return studio.manuscript(title, [Leaf(html.encode())], ["gallery"], "a4")
