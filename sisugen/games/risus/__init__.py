"""Risus: a handful of clichés, each rated in dice."""

from sisugen.games.protocol import Game
from sisugen.games.risus.edition import RisusEdition
from sisugen.games.risus.questions import QUESTIONS
from sisugen.games.risus.rules import Rules
from sisugen.games.risus.setting import RisusSetting
from sisugen.games.risus.typed import CLICHE_KEYS, TypedCharacter

RISUS = Game(
    name="risus",
    title="Risus",
    edition=RisusEdition,
    shapes={"character": TypedCharacter, "rules": Rules, "setting": RisusSetting},
    telltales=CLICHE_KEYS,
    questions=QUESTIONS,
    one_page_book=True,
)
