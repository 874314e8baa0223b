"""The source line that a problem is about, with a mark under the place."""

from pathlib import Path

from sisugen.problems import Place, SisugenError
from sisugen.source.files import read_text

_WIDTH = 110


class Excerpts:
    def __init__(self) -> None:
        self._file, self._lines = "", list[str]()

    def around(self, place: Place | None) -> list[str]:
        if place is None or place.file.lower().endswith(".pdf"):
            return []
        if place.file != self._file:
            try:
                self._file, self._lines = place.file, read_text(Path(place.file)).split("\n")
            except SisugenError:
                self._file, self._lines = place.file, []
        line = "".join(self._lines[place.line - 1 : place.line]).replace("\t", " ")
        start = 0 if place.column < _WIDTH else place.column - _WIDTH // 2
        part = line[start : start + _WIDTH] + "..." * (len(line) > start + _WIDTH)
        return [part, " " * (place.column - 1 - start) + "^"] if part.strip() else []
