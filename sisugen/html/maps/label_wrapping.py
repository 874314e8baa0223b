"""Names broken into lines. Widths are generous guesses, since no font is read."""

import unicodedata
from dataclasses import dataclass

LINE_HEIGHT = 1.08


@dataclass(frozen=True)
class Label:
    lines: list[str]
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def _ems(text: str, letter: float) -> float:
    def width(char: str) -> float:
        if unicodedata.east_asian_width(char) in "WF" or char in "—…@":
            return 1.05
        if char in " .,:;!'’ijlI":
            return letter * 0.62
        if char in "mwMW" or ord(char) > 0x24F:
            return letter * (2 if char.isupper() else 1.55)
        return letter * (1.4 if char.isupper() else 1)

    return sum(map(width, text))


def fit(text: str, size: float, letter: float, width: float, max_lines: int) -> Label:
    """`letter` is a plain letter's width in ems. What the lines cannot hold becomes "…"."""
    room = width / size
    lines = _wrap(text[:300], letter, room)
    # Narrower lines are more even, so long as they take no more of them and split no word.
    longest_word = max((_ems(word, letter) for word in text[:300].split()), default=0)
    while room * 0.9 > longest_word and len(lines) > 1:
        room *= 0.9
        if len(narrower := _wrap(text[:300], letter, room)) > len(lines):
            break
        lines = narrower
    if len(lines) > max_lines:
        lines = _wrap(text[:300], letter, width / size)
        lines = [*lines[: max_lines - 1], lines[max_lines - 1][:-2] + "…"]
    return Label(lines, size, size * max(_ems(line, letter) for line in lines))


def _wrap(text: str, letter: float, room: float) -> list[str]:
    lines = [""]
    for word in text.split():
        if _ems(joined := f"{lines[-1]} {word}".strip(), letter) <= room:
            lines[-1] = joined
            continue
        lines += [""] if lines[-1] else []
        for char in word:
            if lines[-1] and _ems(lines[-1] + char, letter) > room:
                lines.append("")
            lines[-1] += char
    return lines
