"""What kind of rulebook a game has, as its templates/GAME/book-format.yaml says."""

from functools import cache
from typing import Literal

from sisugen.problems import stop_on_errors
from sisugen.reading.files import SHIPPED
from sisugen.reading.models import Model, field
from sisugen.reading.nodes import read_yaml
from sisugen.reading.validate import read


class BookFormat(Model):
    kind: Literal["rulebook", "summary"] = field("A summary is for players to hold.", "rulebook")
    # A bound book has the project's book_paper, and can be folded. Otherwise it is loose pages.
    bound: bool = field("If false, it prints on the paper that sheets do.", True)
    styles: list[str] = field(
        "Its stylesheets, in order.",
        [
            *("sheet", "book/markdown", "book/prose", "book/pages"),
            *("fights", "adventure", "book/adventure", "rulebook", "book/screen"),
        ],
    )


@cache
def book_format(game: str) -> BookFormat:
    """A game with no such file has a bound book."""
    path = SHIPPED / "templates" / game / "book-format.yaml"
    if not path.exists():
        return BookFormat()
    parsed = read(BookFormat, *read_yaml(path))
    stop_on_errors(parsed.problems)
    return parsed.value or BookFormat()
