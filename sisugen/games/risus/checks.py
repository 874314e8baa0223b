"""The rules that a character must meet, each with a message and a hint."""

from collections.abc import Iterator, Sequence

from sisugen.games.risus.character import Cliche, RisusCharacter, in_dice
from sisugen.games.risus.character_file import CharacterFile
from sisugen.games.risus.rating import PLAIN
from sisugen.problems import KeyPath, join_words, pluralize, quote
from sisugen.reading.nodes import normalize_name
from sisugen.reading.validate import ParseResult

Parsed = ParseResult[CharacterFile]
_STATUS_KEYS = ("npc", "allow")
# A rule is not checked while a key that it depends on is invalid.
DEPENDS_ON = {
    "dice": ("cliches", "hook", "tale", "lucky_shots", "sidekicks", "upgrades", *_STATUS_KEYS),
    "cliche-cap": ("upgrades", *_STATUS_KEYS),
    "option": _STATUS_KEYS,
}
_MAX_TERMS = 12
_ALLOW = "Take it out or, if the GM agrees, add allow: [option]."


def check(character: RisusCharacter, parsed: Parsed) -> None:
    if not character.typed.npc:
        _check_budget(character, parsed)
        _check_cap(character, parsed)
        _check_repeats(character, parsed)
        _check_options(character, parsed)


def _every_cliche(character: RisusCharacter) -> Iterator[tuple[KeyPath, Cliche]]:
    for index, cliche in enumerate(character.cliches):
        yield ("cliches", index), cliche
    for number, sidekick in enumerate(character.sidekicks):
        for index, cliche in enumerate(sidekick.cliches):
            yield ("sidekicks", number, "cliches", index), cliche


def _show_sum(terms: Sequence[str], result: str) -> str:
    """A sum written out, such as "4 + 3 = 7"."""
    shown = [*terms[: _MAX_TERMS - 2], "...", terms[-1]] if len(terms) > _MAX_TERMS else terms
    return result if terms == [result] else f"{' + '.join(shown)} = {result}"


def _check_budget(character: RisusCharacter, parsed: Parsed) -> None:
    rules, file, spare = character.rules, character.typed, character.budget - character.spent
    if 0 <= spare < 1:
        return
    costs = [
        in_dice(cliche.cost) + (f" for {cliche.rating}" if cliche.cost != cliche.dice else "")
        for cliche in character.cliches
    ]
    costs += (f"{dice} for {what}" for what, dice in character.extras.items())
    income = [str(rules.dice), *(f"{dice} for {what}" for what, dice in character.bonuses.items())]
    spent, budget = (
        _show_sum(costs, in_dice(character.spent)),
        _show_sum(income, str(character.budget)),
    )
    unit = "of a die"
    if abs(spare) >= 1:
        unit = "die" if abs(spare) == 1 else "dice"
    gap = f"{in_dice(abs(spare))} {unit}"
    if spare > 0:
        message = f"{gap} not spent: the dice come to {spent}, and the budget is {budget}"
        parsed.add_problem(
            ("cliches",), message, "Raise a cliché, or add another.", "dice", "warning"
        )
        return
    untaken = (("hook", file.hook, rules.hook_dice), ("tale", file.tale, rules.tale_dice))
    offers = [
        f" A {name} would add {dice}."
        for name, taken, dice in untaken
        if dice and not taken and name in rules.options
    ]
    message = f"the dice come to {spent}, but the budget is {budget}"
    parsed.add_problem(("cliches",), message, f"Take away {gap}.{''.join(offers)}", "dice")


def _check_cap(character: RisusCharacter, parsed: Parsed) -> None:
    rules, upgrades = character.rules, character.typed.upgrades
    cap, granted = pluralize(rules.max_cliche, "die", "dice"), upgrades * rules.upgrade_dice
    over = [(path, c) for path, c in _every_cliche(character) if c.dice > rules.max_cliche]
    excess = [cliche.dice - rules.max_cliche for _, cliche in over]
    for path, cliche in over:
        has = f"{quote(cliche.name)} has {cliche.dice} dice"
        hint = f"Move {cliche.dice - rules.max_cliche} to another cliché."
        if not upgrades:
            message = f"{has}, but a new character may put at most {cap} on one cliché"
            if "advancement" in rules.options and cliche.dice <= rules.ceiling:
                hint += " If they have advanced in play, say how often with upgrades:."
        elif cliche.dice > rules.ceiling:
            message = f"{has}, but no cliché may ever pass {rules.ceiling}"
            hint = f"Move {cliche.dice - rules.ceiling} to another cliché."
        elif sum(excess) > granted and path == over[-1][0]:
            total = _show_sum([str(number) for number in excess], str(sum(excess)))
            message = (
                f"the clichés pass {cap} by {total} in all, "
                f"but with {pluralize(upgrades, 'upgrade')} they may pass it by {granted}"
            )
            hint = f"Move {sum(excess) - granted} to a smaller cliché."
        else:
            continue
        parsed.add_problem(path, message, hint, "cliche-cap")


def _check_repeats(character: RisusCharacter, parsed: Parsed) -> None:
    seen: set[str] = set()
    for index, cliche in enumerate(character.cliches):
        if normalize_name(cliche.name) in seen:
            message, hint = f"{quote(cliche.name)} is listed twice", "Merge them, or rename one."
            parsed.add_problem(("cliches", index), message, hint, "cliche-cap", "warning")
        seen.add(normalize_name(cliche.name))


def _check_options(character: RisusCharacter, parsed: Parsed) -> None:
    rules = character.rules

    def needs(option: str, path: KeyPath, what: str) -> None:
        if option not in rules.options:
            message = f"{what} needs the {option} option, which this project has turned off"
            parsed.add_problem(path, message, _ALLOW, "option")

    for key in ("hook", "tale", "lucky_shots", "sidekicks", "upgrades"):
        if getattr(character.typed, key):
            needs("advancement" if key == "upgrades" else key, (key,), quote(key))
    for path, cliche in _every_cliche(character):
        if cliche.double_pump:
            needs("double_pump", path, quote(str(cliche)))
        if cliche.rating.funky:
            needs("funky_dice", path, quote(str(cliche)))
        if "funky_dice" in rules.options and cliche.sides not in (PLAIN, *rules.funky_sides):
            dice = join_words((f"d{sides}" for sides in sorted({PLAIN, *rules.funky_sides})), "or")
            message = f"{quote(cliche.name)} rolls d{cliche.sides}, which is not a funky die"
            parsed.add_problem(path, message, f"Use {dice}.", "option")
