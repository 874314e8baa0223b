"""A game's rules.yaml with a project's merged over it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from sisugen.problems import Location, SisugenError, has_errors
from sisugen.reading.models import Model
from sisugen.reading.project import Content
from sisugen.reading.validate import ParseResult, read

R = TypeVar("R", bound=Model)
# Takes keys of rules.yaml, and gives the location to report a problem with them at.
LocateRule = Callable[..., Location]


@dataclass(frozen=True)
class Change:
    """A house rule: what the key is, and its value as shipped and as it is now."""

    key: str
    description: str
    was: Any
    now: Any


def read_rules(model: type[R], content: Content) -> tuple[R, ParseResult[R], list[Change]]:
    """The merged rules, where each value was read, and what the project changed."""
    nodes = [node for layer in content.layers("rules") for node in layer.mapping()]
    parsed = read(model, *nodes)
    if parsed.value is None or has_errors(parsed.problems):
        raise SisugenError(*parsed.problems)
    shipped = read(model, nodes[0]).value if len(nodes) > 1 else parsed.value
    return parsed.value, parsed, list(_changes(model, shipped, parsed.value))


def _changes(model: type[R], shipped: R | None, rules: R) -> Iterator[Change]:
    for key, info in model.model_fields.items():
        if (was := getattr(shipped, key)) != (now := getattr(rules, key)):
            yield Change(key, info.description or key, was, now)


def location_of_override(parsed: ParseResult[Any], changes: list[Change], *keys: str) -> Location:
    """The location of the first of `keys` that the project changed, or else of the first."""
    changed = {change.key for change in changes}
    return parsed.location(next((key for key in keys if key in changed), keys[0]))
