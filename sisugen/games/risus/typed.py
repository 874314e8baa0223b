"""A Risus character as its file has it."""

from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, PlainSerializer, PlainValidator, WithJsonSchema

from sisugen.games.people import Person
from sisugen.games.risus.notation import MOST_CLICHES, TOO_MANY, Written, read_line
from sisugen.games.risus.rating import Rating, parse_rating
from sisugen.games.risus.spelling_out import Speller
from sisugen.source.nodes import Node
from sisugen.source.shapes import Count, Folded, Refuse, Shape, about

CLICHE_KEYS = ("cliches", "clichés", "cliche", "cliché")
_SPELLINGS = dict.fromkeys(CLICHE_KEYS[1:], "cliches")
_TOOLS = dict.fromkeys(("tool", "equipment", "inventory", "gear"), "tools")
_RATED = [{"type": "integer", "minimum": 1}, {"type": "string", "pattern": r"^[(\[]? *[dD]?[0-9]"}]
_RATING_SCHEMA = {"anyOf": [*_RATED, {"type": "array", "maxItems": 1, "items": {"anyOf": _RATED}}]}

Dice = Annotated[
    Rating,
    PlainValidator(lambda value: parse_rating(str(value))),
    PlainSerializer(Rating.as_data),
    WithJsonSchema(_RATING_SCHEMA),
]


class TypedCliche(Shape):
    # Editors should not ask for dice, since the name may hold the rating.
    model_config = ConfigDict(json_schema_extra={"required": ["name"]})
    synonyms = {"rating": "dice", "notes": "note", **_TOOLS}
    advice = {
        "sides": "Write funky dice in the rating: dice: 3d10.",
        "double_pump": "Write a double pump in square brackets: dice: [2].",
    }

    name: str = about("The stock role.")
    dice: Dice = about("Its rating: 4, 3d10 for funky dice, or [2] for a double pump.")
    tools: list[str] = about("The tools of this trade.", [])
    note: str = about("What it is good for.", "")

    @classmethod
    def entries(cls, node: Node, refuse: Refuse) -> Iterable[Node]:
        speller = Speller([*cls.model_fields, *cls.synonyms], refuse)
        found = list(islice(speller.entries(node), MOST_CLICHES + 1))
        if len(found) > MOST_CLICHES:
            refuse(node, TOO_MANY, "")
        return found[:MOST_CLICHES]

    @classmethod
    def condense(cls, data: dict[str, Any]) -> object:
        """The usual "Pirate (3)", where that would read back as the same cliché."""
        try:
            rating = str(parse_rating(str(data.get("dice"))))
            written = Written(data.get("name", ""), rating, data.get("note", ""))
            line = " ".join(written).strip()
            return line if not data.get("tools") and read_line(line) == [written] else data
        except ValueError:
            return data


def _any_notation(schema: dict[str, Any]) -> None:
    """Let editors accept a line and a mapping as well as a list."""
    line = {"type": "string", "pattern": "[0-9]"}
    named = {"propertyNames": {"not": {"pattern": "^[Nn][Aa][Mm][Ee]$"}}}
    mapping = {"type": "object", **named}
    entry = {"anyOf": [line, schema.pop("items"), mapping]}
    schema["anyOf"] = [{"type": schema.pop("type"), "items": entry}]


def _cliches(description: str) -> Any:
    return about(description, min_length=1, json_schema_extra=_any_notation)


class Sidekick(Shape):
    synonyms = {**_SPELLINGS, "looks": "description"}

    name: str = about("The sidekick's name.")
    description: str = about("What they are like.", "")
    cliches: list[TypedCliche] = _cliches("Their clichés, written like a character's.")


class TypedCharacter(Person):
    synonyms = {
        **_SPELLINGS,
        **_TOOLS,
        "looks": "description",
        "hooks": "hook",
        "flaw": "hook",
        "sidekick": "sidekicks",
        "lucky_shot": "lucky_shots",
    }
    advice = {
        **dict.fromkeys(("dice", "budget", "spent"), "Dice are added up from the clichés."),
        **dict.fromkeys(("title", "profession"), "In Risus, that is the first of the cliches."),
    }
    stand_ins = {"name": "?", "cliches": [{"name": "?", "dice": 1}]}

    description: str = about("A line or two about them.", "")
    cliches: list[TypedCliche] = _cliches("Such as: Pirate (4), Giant (3d10), Mystic [2].")
    tools: list[str] = about("The tools of their trades.", [])
    hook: str = about("A real flaw. It adds to the budget.", "")
    tale: str = about("Their life story. It adds to the budget.", "")
    lucky_shots: Count = about("How many they have for each game.", 0)
    sidekicks: list[Sidekick] = about("Companions, each {name, cliches}.", [])
    allow: list[Annotated[Literal["dice", "cliche-cap", "cliché-cap", "option"], Folded]] = about(
        "Rules that the GM has waived for them.", []
    )

    @property
    def waived(self) -> set[str]:
        return {rule.replace("é", "e") for rule in self.allow}
