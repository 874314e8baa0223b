"""From nodes to a shape: forgive how people type, and place every fault."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

from pydantic import ValidationError

from sisugen.problems import Place, Problem, Severity, did_you_mean, nearest, quoted
from sisugen.source.nodes import Node, fold, fold_key
from sisugen.source.shapes import Shape
from sisugen.source.syntax import QUOTE_IT
from sisugen.source.wording import word_error

S = TypeVar("S", bound=Shape)
KeyPath = tuple[str | int, ...]
# Past this many faults in one entry, more would only bury the first.
MOST_PROBLEMS = 200


@dataclass
class Reading(Generic[S]):
    """What came of reading nodes as a shape."""

    value: S | None = None
    problems: list[Problem] = field(default_factory=list)
    places: dict[KeyPath, Place] = field(default_factory=dict)
    # Top-level keys that could not be read, and hold a default or a stand-in.
    damaged: set[str] = field(default_factory=set)
    # The plain data that was typed, with its keys and lists in their clean form.
    data: dict[str, Any] = field(default_factory=dict)

    def place(self, *path: str | int) -> Place:
        """Where a value was typed or, if it was not, where its nearest parent was."""
        while path not in self.places:
            path = path[:-1]
        return self.places[path]

    def fault(
        self,
        path: KeyPath,
        message: str,
        hint: str = "",
        rule: str = "format",
        severity: Severity = "error",
    ) -> None:
        self.problems.append(Problem(self.place(*path), message, hint, rule, severity))


def read(shape: type[S], *layers: Node) -> Reading[S]:
    """Read one mapping, or several that are merged key by key, the last on top."""
    reading: Reading[S] = Reading(places={(): layers[-1].place})
    for layer in layers:
        data = _Tidier(reading).tidy(layer, shape, ())
        if data is _UNREADABLE:
            return reading
        reading.data = _merged(reading.data, data)
    reading.value = _validate(shape, reading)
    return reading


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {
        key: _merged(under[key], value)
        for key, value in over.items()
        if isinstance(value, dict) and isinstance(under.get(key), dict)
    }
    return under | over | both


def _validate(shape: type[S], reading: Reading[S]) -> S | None:
    explained = set(reading.damaged)
    try:
        return shape.model_validate(reading.data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors[:MOST_PROBLEMS]:
        top = str(error["loc"][0]) if error["loc"] else ""
        if not (error["type"] in ("missing", "too_short") and top in explained):
            reading.fault(error["loc"], *word_error(error))
    broken = {str(error["loc"][0]) for error in errors if error["loc"]}
    reading.damaged |= broken
    sound = {key: value for key, value in reading.data.items() if key not in broken}
    try:
        return shape.model_validate({**shape.stand_ins, **sound})
    except ValidationError:
        return None


_UNREADABLE: Any = object()


@cache
def bare(annotation: Any) -> tuple[Any, Sequence[Any]]:
    """A type without its annotations or its None, as (origin, arguments)."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated or origin in (Union, UnionType):
        return bare(next(argument for argument in arguments if argument is not NoneType))
    return origin or annotation, arguments


@cache
def keys_of(shape: type[Shape]) -> Mapping[str, Any]:
    shape.model_rebuild()
    return {name: info.annotation for name, info in shape.model_fields.items()}


class _Tidier:
    """Turns nodes into plain data in the clean form that the annotation asks for."""

    def __init__(self, reading: Reading[Any]) -> None:
        self.reading = reading

    def refuse(self, node: Node, path: KeyPath, message: str, hint: str) -> Any:
        if len(self.reading.problems) < MOST_PROBLEMS:
            self.reading.problems.append(Problem(node.place, message, hint))
        self.reading.damaged.update(map(str, path[:1]))
        return _UNREADABLE

    def tidy(self, node: Node, annotation: Any, path: KeyPath) -> Any:
        self.reading.places[path] = node.place
        kind, arguments = bare(annotation)
        if kind in (list, tuple):
            return self.sequence(node, arguments[0], path)
        if kind is dict:
            return self.mapping(node, arguments[1], path)
        if kind is Node:
            return node
        if isinstance(kind, type) and issubclass(kind, Shape):
            return self.shape(node, kind, path)
        if node.text is None:
            found = "a list" if node.items is not None else "keys and values"
            message = f"{_label(path)} takes one value, but YAML reads this as {found}"
            return self.refuse(node, path, message, QUOTE_IT if kind is str else "Give just one.")
        if node.cut_off and kind is str:
            message = f"YAML reads {quoted(node.cut_off)} as a comment, so it will not print"
            self.reading.fault(path, message, QUOTE_IT, severity="warning")
        return node.text

    def sequence(self, node: Node, annotation: Any, path: KeyPath) -> list[Any]:
        values: list[Any] = []
        kind = bare(annotation)[0]
        shape = kind if isinstance(kind, type) and issubclass(kind, Shape) else Shape
        for item in shape.entries(node, lambda at, *words: self.refuse(at, path, *words)):
            if not item.is_empty and item.pairs != ():
                value = self.tidy(item, annotation, (*path, len(values)))
                values += [] if value is _UNREADABLE else [value]
        return values

    def mapping(self, node: Node, annotation: Any, path: KeyPath) -> Any:
        if node.pairs is None:
            return self.refuse(node, path, f"{_label(path)} takes keys and values", _AS_PAIRS)
        pairs = self.unique(node, path, fold)
        return self.values({key: (value, annotation) for key, (_, value) in pairs.items()}, path)

    def shape(self, node: Node, shape: type[Shape], path: KeyPath) -> Any:
        keys = keys_of(shape)
        if node.text is not None and shape.shorthand:
            return self.values({shape.shorthand: (node, keys[shape.shorthand])}, path)
        if node.pairs is None:
            found = "a list" if node.text is None else f"the text {quoted(node.text)}"
            message = f"{_label(path)} takes keys such as {', '.join(list(keys)[:4])}, not {found}"
            return self.refuse(node, path, message, _AS_PAIRS)
        known = {}
        pairs = self.unique(node, path, lambda key: shape.synonyms.get(k := fold_key(key), k))
        for name, (key, value) in pairs.items():
            if name in keys:
                known[name] = (value, keys[name])
            else:
                self.unknown(key, value, shape, path, alone=len(pairs) == 1)
        return self.values(known, path)

    def values(self, typed: dict[str, tuple[Node, Any]], path: KeyPath) -> dict[str, Any]:
        values = {
            name: self.tidy(node, annotation, (*path, name))
            for name, (node, annotation) in typed.items()
            if not node.is_empty
        }
        return {name: value for name, value in values.items() if value is not _UNREADABLE}

    def unique(self, node: Node, path: KeyPath, clean: Any) -> dict[str, tuple[Node, Node]]:
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in node.pairs or ():
            if key.text is None:
                self.refuse(key, path, "YAML reads these brackets as syntax", QUOTE_IT)
            elif (name := clean(key.text)) in pairs:
                first = pairs[name][0]
                message = f"the key {quoted(key.text)} repeats {quoted(first.text or '')}"
                hint = f"It is first given on line {first.place.line}. Keep one, or merge them."
                self.refuse(key, (*path, name), message, hint)
            else:
                pairs[name] = (key, value)
        for key, value in node.inherited:
            pairs.setdefault(clean(key.text or ""), (key, value))
        return pairs

    def unknown(
        self, key: Node, value: Node, shape: type[Shape], path: KeyPath, alone: bool
    ) -> None:
        if len(self.reading.problems) >= MOST_PROBLEMS:
            return
        typed, keys = key.text or "", keys_of(shape)
        near = nearest(typed, [*keys, *shape.synonyms], likeness=0.7) or ""
        meant = shape.synonyms.get(near, near)
        if fold_key(typed) in shape.advice:
            meant, hint = "", shape.advice[fold_key(typed)]
        elif ":" in typed:
            hint = "Put a space after the colon."
        elif meant:
            hint = did_you_mean(meant, keys)
        elif path and value.is_empty:
            hint = f"If it belongs to the text before it, the comma split it off. {QUOTE_IT}"
        elif shape.shorthand == "name" and alone:
            hint = f"YAML reads text with a colon as a key. {QUOTE_IT} Or write {{name: ...}}."
        else:
            hint = did_you_mean(typed, keys)
        self.refuse(key, (*path, meant), f"unknown key {quoted(typed)}", hint)


_AS_PAIRS = "Write each as key: value, with a space after the colon."


def _label(path: KeyPath) -> str:
    names = [part for part in path if isinstance(part, str)]
    return names[-1] if names else "an entry"
