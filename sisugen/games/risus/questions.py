"""What `sisugen odds` can be asked about Risus."""

from sisugen.games.protocol import Answer, Parameter, Question
from sisugen.games.risus import odds
from sisugen.games.risus.edition import RisusEdition
from sisugen.games.risus.rating import Rating, parse_rating
from sisugen.problems import listed
from sisugen.source.shapes import parse_number


def _challenge(
    edition: RisusEdition, dice: Rating, target: int, helper: tuple[Rating, ...]
) -> Answer:
    roll = odds.team_roll(dice, helper, edition.rules.helper_face)
    team = f", helped by {listed(one.roll for one in helper)}," if helper else ""
    return Answer(
        question=f"{dice.roll}{team} against {target}",
        outcome="to succeed",
        chance=roll.at_least(target),
        measure="Total",
        distribution=roll.distribution,
        success_from=target,
    )


def _duel(edition: RisusEdition, mine: Rating, theirs: Rating) -> Answer:
    return Answer(
        question=f"{mine.roll} against {theirs.roll}, until one side has no dice",
        outcome=f"for the {mine.roll} to win",
        chance=edition.duel(mine, theirs),
        measure="Dice left at the end (below 0: the other side's)",
        distribution=odds.duel_endings(mine, theirs, edition.rules.round_loss),
        success_from=1,
    )


def _dice(name: str) -> Parameter:
    return Parameter(name, metavar="DICE", parse=parse_rating, required=True)


QUESTIONS = (
    Question(
        "challenge",
        "A Risus roll against a target. DICE is written like 4, 4d6 or 3d10.",
        "4 --target 15 --helper 3 --helper 2",
        (
            _dice("dice"),
            Parameter("--target", "The total to meet.", parse=parse_number, required=True),
            Parameter(
                "--helper", "A helper's dice; repeat for more.", "DICE", parse_rating, repeats=True
            ),
        ),
        _challenge,
    ),
    Question(
        "duel",
        "A whole Risus contest, with one cliché a side. The chance is the first side's.",
        "4 3d8",
        (_dice("mine"), _dice("theirs")),
        _duel,
    ),
)
