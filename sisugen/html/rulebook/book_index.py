"""The index at the back of the book."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sisugen.html.rulebook.split_for_index import IndexTerm, Piece, SectionStart
from sisugen.language import Language


@dataclass
class IndexEntry:
    name: str
    letter: str  # that it is listed under, or "#"
    # The anchor of its first mention in each section, by that section's title.
    mentions: dict[str, str] = field(default_factory=dict)


class BookIndex:
    """Collects terms from the book's pieces, which must be given in reading order."""

    def __init__(self, titles: Mapping[str, str], language: Language) -> None:
        self._titles, self._language = titles, language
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
        entries = self._entries.values()
        return sorted(entries, key=lambda entry: self._language.sort_key(_words(entry.name)))

    def _add(self, term: IndexTerm) -> str:
        self._terms += 1
        anchor = term.attributes.get("id") or f"term.{self._terms}"
        name = term.entry[:1].upper() + term.entry[1:]
        letter = self._language.initial(_words(name))
        new = IndexEntry(name, letter if letter.isalpha() else "#")
        entry = self._entries.setdefault(name.casefold(), new)
        entry.mentions.setdefault(self._section, anchor)
        return term.start_tag(anchor)


def _words(name: str) -> str:
    """A name without the punctuation, which does not count in the order."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", name)))
