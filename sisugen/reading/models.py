"""The shapes that files have, and the kinds of value in them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, WithJsonSchema

from sisugen.dice import LADDER, parse_die
from sisugen.reading.nodes import Node, normalize_name

# Reports a node that cannot be read, with a message and a hint.
ErrorCallback = Callable[[Node, str, str], object]


class Model(BaseModel):
    """A mapping with known keys. The class variables say how people may type it."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, arbitrary_types_allowed=True
    )

    # The key that a bare value stands for, as "Rope" stands for {name: Rope}.
    shorthand: ClassVar[str | None] = None
    # Other spellings of keys.
    synonyms: ClassVar[Mapping[str, str]] = {}
    # Advice for keys that people expect but that do not exist.
    key_hints: ClassVar[Mapping[str, str]] = {}
    # Values for needed keys that could not be read, so that the rest can still be checked.
    fallback_values: ClassVar[Mapping[str, object]] = {}

    @classmethod
    def entries(cls, node: Node, report_error: ErrorCallback) -> Iterable[Node]:
        """The entries typed where a list of this shape goes. A shape may have its own notation."""
        return [node] if node.items is None else node.items

    @classmethod
    def condense(cls, data: dict[str, Any]) -> object:
        """The shortest way to type this data."""
        return data[cls.shorthand] if cls.shorthand and list(data) == [cls.shorthand] else data


def field(description: str, default: Any = ..., **limits: Any) -> Any:
    """A key with the description that editors show. Without a default, it is needed."""
    return Field(default, description=description, **limits)


def _number(value: object) -> object:
    return value.replace("−", "-").replace("–", "-") if isinstance(value, str) else value


def _folded(value: object) -> object:
    return normalize_name(value) if isinstance(value, str) else value


CaseInsensitive = BeforeValidator(_folded)
Number = Annotated[int, Field(ge=-(10**9), le=10**9), BeforeValidator(_number)]
Count = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_number)]
Positive = Annotated[int, Field(ge=1, le=10**9), BeforeValidator(_number)]
Keyword = Annotated[str, CaseInsensitive]
Die = Annotated[
    int,
    BeforeValidator(lambda value: parse_die(str(value))),
    PlainSerializer(lambda sides: f"d{sides}"),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": [*(f"d{sides}" for sides in LADDER), *LADDER]},
                {"type": "string", "pattern": f"^(1?[dD])?({'|'.join(map(str, LADDER))})$"},
            ]
        }
    ),
]


def parse_number(text: str) -> int:
    """A whole number from the command line."""
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed := str(_number(text)).strip()):
        raise ValueError("is not a whole number")
    return int(typed)


def parse_count(text: str) -> int:
    if (number := parse_number(text)) < 0:
        raise ValueError("is below 0")
    return number
