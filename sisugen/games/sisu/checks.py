"""The rules that a character must meet, each with a message and a hint."""

from sisugen.games.sisu.character import SisuCharacter
from sisugen.games.sisu.character_file import CharacterFile
from sisugen.games.sisu.rules import MAX_SLOTS
from sisugen.games.sisu.upgrade_checks import check_upgrades
from sisugen.problems import join_words, pluralize, quote
from sisugen.reading.nodes import normalize_name
from sisugen.reading.validate import ParseResult

Parsed = ParseResult[CharacterFile]
_STATUS_KEYS = ("npc", "allow", "played", "upgrades")
# A rule is not checked while a key that it depends on is invalid.
DEPENDS_ON = {
    "stats": ("stats", "start", *_STATUS_KEYS),
    "upgrades": ("stats", "start", "skills", *_STATUS_KEYS),
    "skills": ("skills", *_STATUS_KEYS),
    "prerequisite": ("stats", "skills", *_STATUS_KEYS),
    "flaws": ("flaws", *_STATUS_KEYS),
    "armor": _STATUS_KEYS,
    "gear": _STATUS_KEYS,
    "hp": ("hp", "fp", *_STATUS_KEYS),
}
_PLAYED = "If they have been played, write played: true."


def check(character: SisuCharacter, parsed: Parsed) -> None:
    if not character.typed.npc:
        check_upgrades(character, parsed)
        _check_skills(character, parsed)
        _check_prerequisites(character, parsed)
    if character.is_new:
        _check_flaws(character, parsed)
        _check_gear(character, parsed)
    _check_armor(character, parsed)
    _check_points(character, parsed)
    _check_load(character, parsed)


def _check_skills(character: SisuCharacter, parsed: Parsed) -> None:
    rules, count = character.rules, len(character.skills)
    seen: set[str] = set()
    for index, skill in enumerate(character.skills):
        if normalize_name(skill.name) in seen:
            hint = "List it once. To improve it: {name: ..., improved: 1}."
            parsed.add_problem(
                ("skills", index), f"{quote(skill.name)} is listed twice", hint, "skills"
            )
        seen.add(normalize_name(skill.name))
    starting = f"a character starts with {pluralize(rules.starting_skills, 'skill')}"
    extra = count - rules.starting_skills
    if count > rules.max_skills:
        message = f"nobody may have more than {pluralize(rules.max_skills, 'skill')}"
        hint = f"Remove {count - rules.max_skills}."
    elif extra < 0:
        message, hint = starting, f"Add {-extra} under skills."
    elif extra and not character.typed.upgrades:
        message, hint = starting, f"Remove {extra}, or write upgrades: {extra} if the GM agrees."
    else:
        return
    parsed.add_problem(("skills",), f"{message}, and this one has {count}", hint, "skills")


def _check_prerequisites(character: SisuCharacter, parsed: Parsed) -> None:
    known = {normalize_name(skill.name) for skill in character.skills}
    for index, skill in enumerate(character.skills):
        if skill.requires is None:
            continue
        unmet = [
            f"{stat.title()} d{die} (theirs is d{character.stats[stat]})"
            for stat, die in skill.requires.dice.items()
            if character.stats[stat] < die
        ]
        unmet += (
            f"the skill {quote(name)}"
            for name in skill.requires.skills
            if normalize_name(name) not in known
            or normalize_name(name) == normalize_name(skill.name)
        )
        if unmet:
            message = f"{quote(skill.name)} requires {join_words(unmet)}"
            hint = "Meet that first, or choose another skill."
            parsed.add_problem(("skills", index), message, hint, "prerequisite")


def _check_flaws(character: SisuCharacter, parsed: Parsed) -> None:
    wanted, count = character.rules.starting_flaws, len(character.flaws)
    if count != wanted:
        message = f"a new character has {pluralize(wanted, 'flaw')}, and this one has {count}"
        advice = (
            f"Remove {count - wanted}." if count > wanted else f"Add {wanted - count} under flaws."
        )
        parsed.add_problem(("flaws",), message, f"{advice} {_PLAYED}", "flaws")


def _check_gear(character: SisuCharacter, parsed: Parsed) -> None:
    rules, inventory = character.rules, character.inventory
    if rules.starting_gear == "kit":
        weapons = sum(gear.item.count for gear in inventory if gear.is_weapon)
        tools = sum(gear.item.count for gear in inventory if gear.kind == "tool")
        kit = (("weapon", weapons, rules.kit_weapons), ("tool", tools, rules.kit_tools))
        for noun, count, limit in kit:
            if count > limit:
                message = (
                    f"a starting kit has at most {pluralize(limit, noun)}, and this has {count}"
                )
                parsed.add_problem(
                    ("inventory",), message, f"Remove {count - limit}. {_PLAYED}", "gear"
                )
    elif rules.starting_gear == "purse":
        prices = sum((gear.item.price or 0) * gear.item.count for gear in inventory)
        money = character.typed.money or 0
        if (over := prices + money - rules.starting_money) > 0:
            parsed.add_problem(
                ("inventory",) if prices else ("money",),
                f"gear worth {prices} and {money} in money come to {prices + money}, "
                f"but a new character has {rules.starting_money}",
                f"Give up {over} in gear or money. {_PLAYED}",
                "gear",
            )


def _check_armor(character: SisuCharacter, parsed: Parsed) -> None:
    rules, worn = character.rules, character.armor_worn
    pieces = [index for index, gear in enumerate(character.inventory) if gear.armor]
    path = ("inventory", pieces[-1]) if pieces else ("base_armor",)
    if character.is_new and worn > rules.starting_armor:
        message = f"a new character has at most {rules.starting_armor} armor, and this has {worn}"
        hint = f"Remove a piece, or stow it with equipped: false. {_PLAYED}"
        parsed.add_problem(path, message, hint, "armor")
    elif worn > rules.max_armor:
        message = f"armor adds up to {worn}, but counts as {rules.max_armor} at most"
        parsed.add_problem(path, message, "A piece could be taken off.", "armor", "warning")


def _check_points(character: SisuCharacter, parsed: Parsed) -> None:
    hp, fp, usual = character.hp, character.fp, character.rules.hp
    for key, pool in (("hp", hp), ("fp", fp)):
        if pool.now > pool.max:
            message = f"current {key.upper()} is {pool.now}, above the maximum of {pool.max}"
            parsed.add_problem((key, "now"), message, "Lower now, or raise max.", "hp")
    hint = "If the GM says so, add allow: [hp]."
    if character.is_new and hp.max != usual:
        message = f"a new character has {usual} HP, and this one has {hp.max}"
        parsed.add_problem(("hp",), message, hint, "hp", "warning")
    if character.is_new and fp.max != hp.max:
        message = f"a new character's FP equals their HP of {hp.max}, but it is {fp.max}"
        parsed.add_problem(("fp",), message, hint, "hp", "warning")


def _check_load(character: SisuCharacter, parsed: Parsed) -> None:
    slots, limit = character.slots, character.rules.encumbered_at
    if slots > MAX_SLOTS:
        message = f"{slots:,} slots is over the limit of {MAX_SLOTS:,} on one character"
        parsed.add_problem(
            ("inventory",), message, "Lower a count, or mark small things tiny: true."
        )
    elif slots > limit:
        message = f"the inventory fills {slots} slots, and a character has {limit}"
        hint = "It all prints, but ask the GM whether so much can be carried."
        parsed.add_problem(("inventory",), message, hint, "load", "warning")
