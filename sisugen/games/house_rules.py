"""A game's rules.yaml with a project's merged over it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from sisugen.problems import Place, SisugenError, has_errors
from sisugen.source.project import Content
from sisugen.source.reading import Reading, read
from sisugen.source.shapes import Shape

R = TypeVar("R", bound=Shape)


@dataclass(frozen=True)
class Change:
    """A house rule: what the key is, and its value as shipped and as it is now."""

    key: str
    description: str
    was: Any
    now: Any


def read_rules(shape: type[R], content: Content) -> tuple[R, Reading[R], list[Change]]:
    nodes = [node for layer in content.layers("rules") for node in layer.mapping()]
    reading = read(shape, *nodes)
    if reading.value is None or has_errors(reading.problems):
        raise SisugenError(*reading.problems)
    shipped = read(shape, nodes[0]).value if len(nodes) > 1 else reading.value
    return reading.value, reading, list(_changes(shape, shipped, reading.value))


def _changes(shape: type[R], shipped: R | None, rules: R) -> Iterator[Change]:
    for key, info in shape.model_fields.items():
        if (was := getattr(shipped, key)) != (now := getattr(rules, key)):
            yield Change(key, info.description or key, was, now)


def blamed(reading: Reading[Any], changes: list[Change], *keys: str) -> Place:
    """Of the rules that clash, the place of one that the project changed."""
    changed: Mapping[str, Change] = {change.key: change for change in changes}
    return reading.place(next((key for key in keys if key in changed), keys[0]))
