"""Foes sized to a party, from the exact odds of a contest with one cliché a side."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate

from sisugen.dice import MAX_DICE
from sisugen.games.adventure import assign_leaders
from sisugen.games.pregens import TABLE
from sisugen.games.risus.character import Cliche, RisusCharacter
from sisugen.games.risus.odds import LARGEST_DUEL, team_roll
from sisugen.games.risus.rating import Rating
from sisugen.games.risus.rules import Rules

# The team's chance of winning that each of the evening's contests aims for.
CHANCES = (Fraction(19, 20), Fraction(4, 5), Fraction(3, 5))
_MAX_FOE_DICE = 20  # more than most tables own


@dataclass(frozen=True)
class Contest:
    """Ties are rolled again, and are not counted as rounds."""

    chance: Fraction
    rounds: Fraction


@cache
def _round_chance(leader: Rating, helpers: tuple[Rating, ...], foe: Rating, face: int) -> Fraction:
    ours, theirs = team_roll(leader, helpers, face).ways, team_roll(foe, (), face).ways
    top = foe.dice * foe.sides
    below = [0, *accumulate(theirs.get(total, 0) for total in range(top + 1))]
    wins = sum(ways * below[min(total, top + 1)] for total, ways in ours.items())
    ties = sum(ways * theirs.get(total, 0) for total, ways in ours.items())
    return Fraction(wins, sum(ours.values()) * below[-1] - ties)


def contest(leader: Rating, helpers: Sequence[Rating], foe: Rating, rules: Rules) -> Contest | None:
    """The leader takes every loss, and the team has lost when it breaks up.

    None if there are too many dice to work it out.
    """
    if leader.dice * foe.dice > LARGEST_DUEL:
        return None
    return _contest(leader, tuple(helpers), foe, rules.helper_face, rules.round_loss)


@cache
def _contest(
    leader: Rating, helpers: tuple[Rating, ...], foe: Rating, face: int, loss: int
) -> Contest:
    def after(ours: int, theirs: int) -> Contest:
        if min(ours, theirs) <= 0:
            return Contest(Fraction(ours > 0), Fraction(0))
        return _contest(Rating(ours, leader.sides), helpers, Rating(theirs, foe.sides), face, loss)

    win = _round_chance(leader, helpers, foe, face)
    won, lost = after(leader.dice, foe.dice - loss), after(leader.dice - loss, foe.dice)
    return Contest(
        win * won.chance + (1 - win) * lost.chance,
        1 + win * won.rounds + (1 - win) * lost.rounds,
    )


@dataclass(frozen=True)
class Fight:
    stage: int  # its place in CHANCES
    foe: RisusCharacter
    team: Sequence[RisusCharacter]  # the leader first
    rating: Rating  # what the foe's best cliché becomes against the team
    together: Contest
    alone: Contest | None  # the leader, against the foe as it is written


def _strength(character: RisusCharacter) -> int:
    return character.best.dice * (character.best.sides + 1)


def _rating(cliche: Cliche) -> Rating:
    return Rating(cliche.dice, cliche.sides)


def plan_fights(foes: Sequence[RisusCharacter], heroes: Sequence[RisusCharacter]) -> list[Fight]:
    """Everyone is taken to use their best cliché. A crowd sends its strongest."""
    ranked = sorted(heroes, key=_strength, reverse=True)[:TABLE]
    dice = accumulate(hero.best.dice for hero in ranked)
    team = [hero for hero, so_far in zip(ranked, dice, strict=True) if so_far <= MAX_DICE]
    leaders = assign_leaders(sorted(foes, key=_strength), len(CHANCES))
    return [_sized(stage, foe, team) for stage, foe in leaders]


def _sized(stage: int, foe: RisusCharacter, team: Sequence[RisusCharacter]) -> Fight:
    leader, *helpers = (_rating(hero.best) for hero in team)
    options: dict[Rating, Contest] = {}
    for dice in range(1, _MAX_FOE_DICE + 1):
        rating = Rating(dice, foe.best.sides)
        if odds := contest(leader, helpers, rating, foe.rules):
            options[rating] = odds
        if not odds or odds.chance < CHANCES[stage]:
            break
    rating = min(reversed(options), key=lambda one: abs(options[one].chance - CHANCES[stage]))
    alone = contest(leader, (), _rating(foe.best), foe.rules)
    return Fight(stage, foe, team, rating, options[rating], alone)
