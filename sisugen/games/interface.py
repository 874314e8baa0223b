"""What a game must offer. Everything outside games/ works through this alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Protocol

from sisugen.games.adventure import AdventureOutline
from sisugen.games.base_character import BaseCharacterFile
from sisugen.games.settings import Setting
from sisugen.problems import Problem
from sisugen.reading.models import Model
from sisugen.reading.nodes import Node
from sisugen.reading.project import Content
from sisugen.reading.validate import ParseResult


class Character(Protocol):
    """A character with its values worked out. Templates see the game's whole class."""

    @property
    def typed(self) -> BaseCharacterFile:
        """The character as its file has it."""

    @property
    def marks(self) -> Sequence[str]:
        """What another member of the party should not repeat."""

    def as_json(self) -> dict[str, object]: ...

    def summary(self) -> str:
        """The derived values on one line, for the terminal."""


@dataclass(frozen=True)
class Checked:
    """A character that was read and checked. It is None if its form was beyond reading."""

    character: Character | None
    parsed: ParseResult[Any]


@dataclass(frozen=True)
class PregenOptions:
    """Which random characters to make. The same order always gives the same party."""

    size: int = 6
    seed: int = 1
    setting: str | None = None
    start: str | None = None
    upgrades: int = 0
    rerolls: tuple[int, ...] = ()
    # Characters who are already at the table, and whom the new ones should complement.
    existing_characters: tuple[Character, ...] = ()


@dataclass(frozen=True)
class CatalogueNames:
    meanings: Mapping[str, str]  # by name
    closed: bool = False  # whether a bare name must be one of these


class Ruleset(Protocol):
    """A game under one project's house rules and catalogues."""

    @property
    def problems(self) -> Sequence[Problem]:
        """Warnings from the rules and catalogues. Errors there stop an edition being made."""

    @property
    def settings(self) -> Mapping[str, Setting]: ...

    @property
    def catalogue_names(self) -> Mapping[str, CatalogueNames]:
        """The catalogue behind each list on a character, by that list's key."""

    def check(self, node: Node) -> Checked: ...

    def audit(self) -> list[Problem]:
        """Check the content that is otherwise read only when it is needed."""

    def party(self, order: PregenOptions) -> list[dict[str, Any]]:
        """Random characters, as the data that a player would have typed."""

    def starter(self, order: PregenOptions, heroes: Sequence[Character]) -> AdventureOutline:
        """An adventure from the order's seed and setting, with fights sized to these heroes."""


@dataclass(frozen=True)
class Parameter:
    """An argument of an odds question or, if its name starts with --, an option."""

    name: str
    help: str = ""
    metavar: str = "N"
    # Raises ValueError with the rest of a sentence about the text. None makes a flag.
    parse: Callable[[str], object] | None = None
    required: bool = False
    repeats: bool = False


@dataclass(frozen=True)
class OddsResult:
    question: str
    outcome: str
    chance: Fraction
    # For the bar chart: what is counted, each count's chance, and the least that succeeds.
    measure: str
    distribution: Mapping[int, Fraction]
    success_from: int
    mean: Fraction | None = None


@dataclass(frozen=True)
class OddsCommand:
    """A subcommand of `odds`. `answer` takes the edition, then the parameters by name."""

    name: str
    help: str
    example: str
    parameters: Sequence[Parameter]
    answer: Callable[..., OddsResult]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    ruleset: Callable[[Content], Ruleset]
    # The shape of each kind of file, "character" among them.
    models: Mapping[str, type[Model]]
    # The kinds that `replace` in sisugen.yaml may name.
    catalogues: Sequence[str] = ()
    # Keys that mark a character as this game's when it does not say.
    identifying_keys: Sequence[str] = ()
    odds_commands: Sequence[OddsCommand] = field(default=())
    # Whether its rulebook is a summary on one sheet of the project's paper.
    one_page_book: bool = False
