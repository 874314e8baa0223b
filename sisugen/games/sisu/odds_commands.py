"""What `sisugen odds` can be asked about Sisu."""

from sisugen.dice import MAX_DICE
from sisugen.games.interface import OddsCommand, OddsResult, Parameter
from sisugen.games.sisu import odds
from sisugen.games.sisu.die_sizes import parse_die
from sisugen.games.sisu.ruleset import SisuRuleset
from sisugen.problems import input_error, join_words
from sisugen.reading.models import parse_count, parse_number


def _terms(modifier: int, advantage: bool, disadvantage: bool) -> str:
    edge = {1: ", with advantage", 0: "", -1: ", with disadvantage"}[advantage - disadvantage]
    return (f" {modifier:+}" if modifier else "") + edge


def _check(
    ruleset: SisuRuleset,
    die: int,
    target: int,
    gear: tuple[int, ...],
    modifier: int | None,
    advantage: bool,
    disadvantage: bool,
) -> OddsResult:
    if len(gear) + 1 + (advantage != disadvantage) > MAX_DICE:
        raise input_error(None, f"the limit is {MAX_DICE} dice in one roll")
    roll = odds.check(die, gear, modifier or 0, advantage, disadvantage)
    dice = join_words(f"d{sides}" for sides in (die, *gear))
    return OddsResult(
        question=f"{dice}{_terms(modifier or 0, advantage, disadvantage)}, against {target}",
        outcome="to succeed",
        chance=roll.at_least(target),
        measure="Result",
        distribution=roll.distribution,
        success_from=target,
    )


def _attack(
    ruleset: SisuRuleset,
    die: int,
    defender: int,
    weapon: int | None,
    armor: int | None,
    modifier: int | None,
    advantage: bool,
    disadvantage: bool,
) -> OddsResult:
    disadvantage = disadvantage or weapon is None
    worn = min(armor or 0, ruleset.rules.max_armor)
    roll = odds.damage(die, weapon, defender, worn, modifier or 0, advantage, disadvantage)
    attacker = f"d{die} with a d{weapon} weapon" if weapon else f"d{die} unarmed"
    capped = ", the most that counts" if worn < (armor or 0) else ""
    return OddsResult(
        question=f"{attacker}{_terms(modifier or 0, advantage, disadvantage)}, "
        f"against d{defender} and armor {worn}{capped}",
        outcome="to do damage",
        chance=roll.at_least(1),
        measure="Damage",
        distribution=roll.distribution,
        success_from=1,
        mean=roll.mean,
    )


_DIE = Parameter("die", metavar="DIE", parse=parse_die, required=True)
_TERMS = (
    Parameter("--modifier", "Added to the result; it may be negative.", parse=parse_number),
    Parameter("--advantage", "Roll with advantage."),
    Parameter("--disadvantage", "Roll with disadvantage."),
)
ODDS_COMMANDS = (
    OddsCommand(
        "check",
        "A Sisu ability check with the stat die DIE.",
        "d8 --gear d6 --target 5",
        (
            _DIE,
            Parameter("--target", "The number to meet.", parse=parse_number, required=True),
            Parameter("--gear", "A gear die; repeat for more.", "DIE", parse_die, repeats=True),
            *_TERMS,
        ),
        _check,
    ),
    OddsCommand(
        "attack",
        "The damage of a Sisu attack with the stat die DIE.",
        "d8 --weapon d6 --defender d6 --armor 1",
        (
            _DIE,
            Parameter("--defender", "The target's stat die.", "DIE", parse_die, required=True),
            Parameter("--weapon", "The weapon's die. Left out: unarmed.", "DIE", parse_die),
            Parameter("--armor", "The target's armor.", parse=parse_count),
            *_TERMS,
        ),
        _attack,
    ),
)
