"""The source line that a problem is about, with a mark under the place."""

from pathlib import Path

from sisugen.problems import Cell, Location, SisugenError
from sisugen.reading.files import read_text

_WIDTH = 110


class Excerpts:
    def __init__(self) -> None:
        self._file, self._lines = "", list[str]()

    def around(self, location: Location | None) -> list[str]:
        if location is None or isinstance(location, Cell) or location.file.lower().endswith(".pdf"):
            return []
        if location.file != self._file:
            try:
                self._file, self._lines = location.file, read_text(Path(location.file)).split("\n")
            except SisugenError:
                self._file, self._lines = location.file, []
        line = "".join(self._lines[location.line - 1 : location.line]).replace("\t", " ")
        start = 0 if location.column < _WIDTH else location.column - _WIDTH // 2
        part = line[start : start + _WIDTH] + "..." * (len(line) > start + _WIDTH)
        return [part, " " * (location.column - 1 - start) + "^"] if part.strip() else []
