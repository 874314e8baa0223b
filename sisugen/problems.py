"""A located problem, and the one error type that users see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Problem:
    """Something wrong with the input, where it is, and how to mend it."""

    place: Place | None
    message: str
    hint: str = ""
    rule: str = "format"
    severity: Severity = "error"

    def __str__(self) -> str:
        where = ":".join(map(str, self.place)) if self.place else "sisugen"
        return f"{where}: {self.severity}: {self.message} [{self.rule}]"

    def as_json(self) -> dict[str, object]:
        place = self.place._asdict() if self.place else dict.fromkeys(Place._fields)
        return place | {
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


def refuse(place: Place | None, message: str, hint: str = "", rule: str = "format") -> SisugenError:
    return SisugenError(Problem(place, message, hint, rule))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def stop_on_errors(problems: Sequence[Problem]) -> None:
    if has_errors(problems):
        raise SisugenError(*problems)


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word most like this one, if any is alike enough."""
    folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word[:200].casefold(), folded, n=1, cutoff=likeness)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else the choices."""
    names = list(known)
    if match := nearest(word, names):
        return f"Did you mean {quoted(match)}?"
    if len(names) > 30 and (match := nearest(word, names, likeness=0)):
        return f"Did you mean {quoted(match)}?"
    return f"Choose from {listed(names, 'or')}." if names else ""


def quoted(text: str, most: int = 60) -> str:
    line = " ".join(text[: most * 4].split())
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 3]}..."'


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
