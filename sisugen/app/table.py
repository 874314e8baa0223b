"""The game master's choices, and the party and kit that come of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sisugen.app.drafts import Draft
from sisugen.app.editor import Action, Editor, short_seed
from sisugen.games.interface import PregenOptions
from sisugen.html.document import HtmlDocument
from sisugen.pipeline.kit import kit_job
from sisugen.pipeline.options import DocumentOptions
from sisugen.problems import Problem, SisugenError


@dataclass(frozen=True)
class Party:
    guests: list[Draft]
    pregens: list[Draft]


@dataclass(frozen=True)
class Table:
    """The fields are the options of `sisugen oneshot`. `guests` are ids of kept characters."""

    game: str
    seed: int
    players: int = 5
    setting: str = ""
    upgrades: int = 0
    paper: str = ""
    rerolls: Sequence[int] = ()
    without: Sequence[str] = ()
    guests: Sequence[str] = ()

    @classmethod
    def stored(cls, values: Mapping[str, Any], games: Sequence[str], seed: int) -> "Table":
        if values.get("game") not in games:
            return cls(games[0], short_seed(seed))
        return cls(**{f.name: values[f.name] for f in fields(cls) if f.name in values})

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def changed(self, action: Action, games: Mapping[str, str], seed: int) -> "Table":
        return self

    def seat(self, editor: Editor, drafts: Sequence[Draft]) -> Party:
        pregens = editor.loader.pregens(self.game, PregenOptions(self.players, self.seed))
        return Party([], [Draft("", one, one.character) for one in pregens])

    def seat_or_explain(
        self, editor: Editor, drafts: Sequence[Draft]
    ) -> tuple[Party | None, list[Problem]]:
        try:
            return self.seat(editor, drafts), []
        except SisugenError as error:
            return None, error.problems

    def kit(self, editor: Editor, drafts: Sequence[Draft]) -> HtmlDocument:
        options = DocumentOptions(self.game, self.paper or None)
        return kit_job(editor.loader, options, [], PregenOptions(self.players, self.seed)).document
