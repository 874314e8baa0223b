"""Problems in the input, the error that carries them, and helpers for wording them."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sisugen.messages import Label, Quoted, _, listed

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


class Location(NamedTuple):
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1


class Cell(Location):
    """A position in a spreadsheet. `line` is its row."""

    sheet = ""

    @classmethod
    def at(cls, file: str, row: int, column: int, sheet: str = "") -> "Cell":
        cell = cls(file, row, column)
        cell.sheet = sheet
        return cell

    def describe(self) -> str:
        """As a spreadsheet program shows it: sheet "Gear", row 4, column C."""
        letters, number = "", self.column
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        sheet = f"sheet {quote(self.sheet)}, " if self.sheet else ""
        return f"{sheet}row {self.line}, column {letters}"


@dataclass(frozen=True)
class Problem:
    """Something wrong with the input, where it is, and how to fix it."""

    place: Location | None
    message: str
    hint: str = ""
    rule: str = "format"
    severity: Severity = "error"
    # The keys that lead to the value, such as ("inventory", 2, "die").
    path: KeyPath = ()

    def __post_init__(self) -> None:
        if isinstance(self.place, Cell):
            cell = f" ({self.place.describe()})"
            object.__setattr__(self, "message", self.message.removesuffix(cell) + cell)

    def __str__(self) -> str:
        where = ":".join(map(str, self.place)) if self.place else "sisugen"
        return f"{where}: {self.severity}: {self.message} [{self.rule}]"

    def as_json(self) -> dict[str, object]:
        location = self.place._asdict() if self.place else dict.fromkeys(Location._fields)
        return location | {
            "severity": self.severity,
            "rule": self.rule,
            "message": self.message,
            "hint": self.hint,
        }


class SisugenError(Exception):
    """Work stopped because of `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadValue(ValueError):
    """A value that cannot be read, in whole sentences that the app can translate."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def input_error(
    location: Location | None, message: str, hint: str = "", rule: str = "format"
) -> SisugenError:
    return SisugenError(Problem(location, message, hint, rule))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def stop_on_errors(problems: Sequence[Problem]) -> None:
    if has_errors(problems):
        raise SisugenError(*problems)


def closest_match(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word most like this one, if any is alike enough."""
    folded = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word[:200].casefold(), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: a close one, or else the choices if they are few."""
    names = list(known)
    are_few = len(names) <= 30
    # Among many names, one is always somewhat alike by chance.
    if match := closest_match(word, names, 0.6 if are_few else 0.65):
        return _("Did you mean %(name)s?", name=quote(match))
    choices = listed(map(Label, names), "or")
    return _("Choose from %(names)s.", names=choices) if names and are_few else ""


def quote(text: str, limit: int = 60) -> str:
    line = " ".join(text[: limit * 4].split())
    return Quoted(f'"{line}"' if len(line) <= limit else f'"{line[: limit - 3]}..."')


def join_words(words: Iterable[str], joiner: str = "and") -> str:
    """Join words as in a sentence: "a, b and c"."""
    return listed(words, joiner)


def pluralize(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 skill", "2 skills"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
