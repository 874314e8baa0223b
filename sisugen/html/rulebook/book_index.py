"""The index at the back of the book."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sisugen.html.rulebook.anchors import slug
from sisugen.html.rulebook.index_places import IndexTerm, Piece, SectionStart


@dataclass
class IndexEntry:
    name: str
    # The anchor of its first mention in each section, by that section's title.
    mentions: dict[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return slug(self.name)

    @property
    def letter(self) -> str:
        return self.key[0].upper() if self.key[0].isalpha() else "#"


class BookIndex:
    """Collects terms from the book's pieces, which must be given in reading order."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        self._titles = titles
        self._entries: dict[str, IndexEntry] = {}
        self._section = ""
        self._terms = 0

    def collect(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Note each term, and return the pieces with an anchor in its place."""
        result: list[Piece] = []
        for piece in pieces:
            if isinstance(piece, SectionStart):
                self._section = self._titles.get(piece.anchor, self._section)
            elif isinstance(piece, IndexTerm):
                result.append(self._add(piece))
            else:
                result.append(piece)
        return result

    def entries(self) -> list[IndexEntry]:
        """In alphabetical order, after those that start with a digit."""
        return sorted(self._entries.values(), key=lambda entry: (entry.letter != "#", entry.key))

    def _add(self, term: IndexTerm) -> str:
        self._terms += 1
        anchor = term.attributes.get("id") or f"term.{self._terms}"
        name = term.entry[:1].upper() + term.entry[1:]
        entry = self._entries.setdefault(name.casefold(), IndexEntry(name))
        entry.mentions.setdefault(self._section, anchor)
        return term.start_tag(anchor)
