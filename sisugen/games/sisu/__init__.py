"""Sisu: four stats, each one die."""

from sisugen.games.protocol import Game
from sisugen.games.sisu.catalogue import SHELVES
from sisugen.games.sisu.edition import SisuEdition
from sisugen.games.sisu.questions import QUESTIONS
from sisugen.games.sisu.rules import Rules
from sisugen.games.sisu.setting import SisuSetting
from sisugen.games.sisu.typed import TypedCharacter

SISU = Game(
    name="sisu",
    title="Sisu",
    edition=SisuEdition,
    shapes={
        "character": TypedCharacter,
        "rules": Rules,
        "setting": SisuSetting,
        **SHELVES,
        "foes": TypedCharacter,
    },
    catalogues=(*SHELVES, "foes"),
    telltales=("stats",),
    questions=QUESTIONS,
)
