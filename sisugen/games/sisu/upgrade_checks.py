"""Whether a character's dice and skills come from a start, its boost and their upgrades."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sisugen.games.sisu.character import SisuCharacter
from sisugen.games.sisu.character_file import CharacterFile
from sisugen.games.sisu.die_sizes import step, steps_between
from sisugen.games.sisu.rules import Rules
from sisugen.problems import did_you_mean, join_words, pluralize, quote
from sisugen.reading.validate import ParseResult


def format_dice(dice: Iterable[int]) -> str:
    return " ".join(f"d{die}" for die in sorted(dice, reverse=True))


def new_arrays(rules: Rules, start: str) -> list[tuple[int, ...]]:
    """Every set of dice that a new character of this start can have, largest first."""
    arrays = {tuple(sorted(rules.starts[start], reverse=True))}
    for _ in range(rules.boosts):
        arrays = {
            tuple(sorted([*dice[:i], step(die, 1), *dice[i + 1 :]], reverse=True))
            for dice in arrays
            for i, die in enumerate(dice)
            if die < rules.max_die
        }
    return sorted(arrays, reverse=True)


@dataclass(frozen=True)
class StartMatch:
    """How a character's dice compare with one start."""

    start: str
    below: int  # steps by which dice fall short of the start's own
    grown: int  # steps beyond the start and its boosts; below 0, a boost is unused

    @classmethod
    def of(cls, dice: Sequence[int], rules: Rules, start: str) -> "StartMatch":
        steps = list(map(steps_between, sorted(rules.starts[start]), sorted(dice)))
        return cls(start, -sum(min(0, n) for n in steps), sum(steps) - rules.boosts)

    def distance(self, spare: int) -> tuple[bool, int]:
        """A sort key: legal starts first, then the closest with `spare` upgrades for dice."""
        legal = not self.below and 0 <= self.grown <= max(0, spare)
        return not legal, self.below + abs(self.grown - max(0, spare))


def check_upgrades(character: SisuCharacter, parsed: ParseResult[CharacterFile]) -> None:
    file, rules = character.typed, character.rules
    if file.start and file.start not in rules.starts:
        hint = did_you_mean(file.start, rules.starts)
        parsed.add_problem(("start",), f"there is no start called {quote(file.start)}", hint)
        return
    extra = max(0, len(character.skills) - rules.starting_skills)
    improved = sum(skill.improved for skill in character.skills)
    if "skills" in file.waived:
        extra = 0
    dice = list(character.stats.values())
    match = min(
        (
            StartMatch.of(dice, rules, start)
            for start in ([file.start] if file.start else rules.starts)
        ),
        key=lambda match: match.distance(file.upgrades - extra - improved),
    )
    dice_are_legal = _check_dice(character, parsed, match)
    grown = match.grown if dice_are_legal and "stats" not in file.waived else 0
    if not file.upgrades:
        extra = 0  # the count of skills is then reported as such
    spent = grown + extra + improved
    parts = ((grown, "die step"), (extra, "extra skill"), (improved, "skill improvement"))
    sums = join_words(pluralize(number, noun) for number, noun in parts if number)
    if spent > file.upgrades:
        parsed.add_problem(
            ("upgrades",) if file.upgrades else ("skills",),
            f"{sums} would take {pluralize(spent, 'upgrade')}, but upgrades is {file.upgrades}",
            f"Take back {spent - file.upgrades}, or write upgrades: {spent} if the GM granted it.",
            "upgrades",
        )
    elif spent < file.upgrades and dice_are_legal and not file.waived & {"stats", "skills"}:
        parsed.add_problem(
            ("upgrades",),
            f"{pluralize(file.upgrades - spent, 'upgrade')} of {file.upgrades} not yet spent",
            "Each raises a stat by a die size, adds a skill or improves one.",
            "upgrades",
            "warning",
        )


def _check_dice(
    character: SisuCharacter, parsed: ParseResult[CharacterFile], match: StartMatch
) -> bool:
    """Whether the dice could have come from the start, given enough upgrades where any are."""
    file, rules = character.typed, character.rules
    dice = format_dice(character.stats.values())
    choices = join_words(map(format_dice, new_arrays(rules, match.start)), "or")
    hint = f"A new {match.start} character has {choices}, in any order."
    if (largest := max(character.stats.values())) > rules.max_die:
        message = f"no stat may be larger than d{rules.max_die}, and one is d{largest}"
    elif not match.below and match.grown < 0:
        whole = match.grown == -rules.boosts
        stage = "before its boost" + "s" * (rules.boosts > 1) if whole else "with boosts to spare"
        advice = (
            "one stat by a die size" if match.grown == -1 else f"stats by {-match.grown} die sizes"
        )
        message = f"{dice} is the {match.start} start {stage}: raise {advice}"
    elif match.below:
        start_dice = format_dice(rules.starts[match.start])
        message = f"{dice} cannot come from the {match.start} start, {start_dice}"
    elif match.grown and not file.upgrades:
        message = (
            f"{dice} is {pluralize(match.grown, 'die size')} above a new {match.start} character"
        )
        hint += f" If the GM granted more, write upgrades: {match.grown}."
    else:
        return True
    parsed.add_problem(("stats",), message, hint, "stats")
    return False
