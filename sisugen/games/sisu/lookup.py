"""From the names that a character gives to the catalogue's entries."""

from collections.abc import Iterator
from typing import cast

from sisugen.games.sisu.catalogue import Catalogue, E, Shelf
from sisugen.games.sisu.character import Gear, SisuCharacter
from sisugen.games.sisu.entries import Condition, Skill
from sisugen.games.sisu.rules import Rules
from sisugen.games.sisu.typed import TypedCharacter
from sisugen.problems import quoted
from sisugen.source.reading import MOST_PROBLEMS, Reading


def look_up(
    typed: TypedCharacter,
    reading: Reading[TypedCharacter],
    rules: Rules,
    catalogue: Catalogue,
    shipped: bool,
) -> SisuCharacter:
    """A `shipped` character keeps the shipped entries that a project has dropped."""

    def found(key: str, shelf: Shelf[E]) -> Iterator[E]:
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
            if not shipped and index < MOST_PROBLEMS:
                _unlisted(entry, shelf, reading, (key, index))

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
    entry: E, shelf: Shelf[E], reading: Reading[TypedCharacter], path: tuple[str, int]
) -> None:
    name = quoted(entry.name)
    if isinstance(entry, Skill | Condition):
        if not entry.effect and path[0] not in reading.damaged:
            noun, rule = ("skill", "skills") if path[0] == "skills" else ("condition", "format")
            hint = f"{shelf.suggest(entry.name)} For one of your own: {{name: ..., effect: ...}}."
            message = f"the {noun} {name} is not in the catalogue and has no effect"
            reading.fault(path, message, hint.strip(), rule)
    elif meant := shelf.misspelling(entry.name):
        hint = f"Did you mean {quoted(meant)}? If not, add allow: [spelling]."
        message = f"{name} is not in the catalogue, but {quoted(meant)} is"
        reading.fault(path, message, hint, "spelling", "warning")
