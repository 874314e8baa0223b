"""From the names that a character gives to the catalogue's entries."""

from collections.abc import Iterator
from typing import cast

from sisugen.games.sisu.catalogue import Catalogue, Catalogues, E
from sisugen.games.sisu.catalogue_models import Condition, Skill
from sisugen.games.sisu.character import Gear, SisuCharacter
from sisugen.games.sisu.character_file import CharacterFile
from sisugen.games.sisu.rules import Rules
from sisugen.problems import quote
from sisugen.reading.validate import MAX_PROBLEMS, ParseResult


def look_up(
    typed: CharacterFile,
    parsed: ParseResult[CharacterFile],
    rules: Rules,
    catalogue: Catalogues,
    shipped: bool,
) -> SisuCharacter:
    """A `shipped` character keeps the shipped entries that a project has dropped."""

    def found(key: str, shelf: Catalogue[E]) -> Iterator[E]:
        own: list[E] = getattr(typed, key)
        for index, entry in enumerate(own):
            listed = shelf.get(entry.name)
            if listed is None and shipped:
                listed = shelf.as_shipped(entry.name)
            if listed:
                changes = {name: getattr(entry, name) for name in entry.model_fields_set - {"name"}}
                yield cast(E, listed.model_copy(update=changes)) if changes else listed
                continue
            yield entry
            if not shipped and index < MAX_PROBLEMS:
                _unlisted(entry, shelf, parsed, (key, index))

    return SisuCharacter(
        typed,
        rules,
        skills=list(found("skills", catalogue.skills)),
        flaws=list(found("flaws", catalogue.flaws)),
        inventory=[
            Gear.of(item, rules, noted=bool(own.notes))
            for item, own in zip(
                found("inventory", catalogue.equipment), typed.inventory, strict=True
            )
        ],
        conditions=list(found("conditions", catalogue.conditions)),
        wounds=list(found("wounds", catalogue.wounds)),
    )


def _unlisted(
    entry: E, shelf: Catalogue[E], parsed: ParseResult[CharacterFile], path: tuple[str, int]
) -> None:
    name = quote(entry.name)
    if isinstance(entry, Skill | Condition):
        if not entry.effect and path[0] not in parsed.invalid_keys:
            noun, rule = ("skill", "skills") if path[0] == "skills" else ("condition", "format")
            hint = f"{shelf.suggest(entry.name)} For one of your own: {{name: ..., effect: ...}}."
            message = f"the {noun} {name} is not in the catalogue and has no effect"
            parsed.add_problem(path, message, hint.strip(), rule)
    elif meant := shelf.misspelling(entry.name):
        hint = f"Did you mean {quote(meant)}? If not, add allow: [spelling]."
        message = f"{name} is not in the catalogue, but {quote(meant)} is"
        parsed.add_problem(path, message, hint, "spelling", "warning")
