"""Clichés in any notation, rewritten as one {name, dice} mapping each, in their own places."""

from collections.abc import Callable, Collection, Iterator

from sisugen.games.risus.notation import (
    MOST_CLICHES,
    TOO_MANY,
    NotationError,
    Written,
    read_line,
    read_pair,
)
from sisugen.problems import Place, quoted
from sisugen.source.nodes import Node, fold, fold_key
from sisugen.source.shapes import Refuse


class Speller:
    def __init__(self, keys: Collection[str], refuse: Refuse) -> None:
        """`keys` are those of a cliché that is already spelt out."""
        self.keys, self.refuse = keys, refuse

    def entries(self, node: Node) -> Iterator[Node]:
        for item in [node] if node.items is None else node.items:
            if item.items is not None:
                hint = "Put the whole entry in quotes, with its name before its rating."
                self.refuse(item, "YAML reads these square brackets as a list", hint)
            elif item.pairs is None:
                yield from self.text(item)
            elif self.is_spelt_out(item):
                yield from self.spelt_out(item)
            else:
                yield from self.mapping(item)

    def is_spelt_out(self, node: Node) -> bool:
        keys = {fold_key(key.text or "") for key, _ in (*(node.pairs or ()), *node.inherited)}
        return "name" in keys or keys.issubset(self.keys)

    def text(self, node: Node) -> Iterator[Node]:
        if node.cut_off:
            message = f"YAML reads {quoted(node.cut_off)} as a comment, which cuts a cliché short"
            self.refuse(node, message, "Put the whole text in quotes.")
            return
        lines = (node.text or "").split("\n")
        if len(lines) - lines.count("") > MOST_CLICHES:
            self.refuse(node, TOO_MANY, "")
            return
        for number, line in (row for row in enumerate(lines, 1) if row[1]):
            place = Place(node.place.file, node.place.line + number) if node.block else node.place
            yield from (_entry(place, written) for written in self.read(place, read_line, line))

    def read(
        self, place: Place, reader: Callable[..., list[Written]], *texts: str
    ) -> list[Written]:
        try:
            return reader(*texts)
        except NotationError as error:
            self.refuse(Node(place), str(error), error.hint)
            return []

    def spelt_out(self, node: Node) -> Iterator[Node]:
        name, dice = node.get("name"), node.get("dice") or node.get("rating")
        if name and name.text and (dice is None or dice.is_empty):
            yield from self.rated_by_name(name, node.without("name").without("dice"))
        else:
            pairs = tuple((k, _double_pump(v) if v is dice else v) for k, v in node.pairs or ())
            shared = tuple((k, _double_pump(v) if v is dice else v) for k, v in node.inherited)
            yield Node(node.place, pairs=pairs, inherited=shared)

    def rated_by_name(self, name: Node, rest: Node) -> Iterator[Node]:
        found = self.read(name.place, read_line, name.text or "")
        if len(found) > 1:
            message = f"{quoted(name.text or '')} is more than one cliché"
            self.refuse(name, message, "Give each an entry of its own.")
        elif found:
            pairs = (*(_entry(name.place, found[0]).pairs or ()), *(rest.pairs or ()))
            yield Node(name.place, pairs=pairs, inherited=rest.inherited)

    def mapping(self, node: Node) -> Iterator[Node]:
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.pairs or ():
            if not key.text:
                self.refuse(key, "this cliché has no name", "Write its name, a colon and its dice.")
            elif first := own.get(fold(key.text)):
                hint = f"It is first given on line {first[0].place.line}. Keep one."
                self.refuse(key, f"the key {quoted(key.text)} is repeated", hint)
            else:
                own[fold(key.text)] = (key, value)
        for key, value in node.inherited:
            own.setdefault(fold(key.text or ""), (key, value))
        for key, value in own.values():
            yield from self.pair(key, _double_pump(value))

    def pair(self, key: Node, value: Node) -> Iterator[Node]:
        name = key.text or ""
        if value.pairs is not None:
            pairs = ((Node(key.place, "name"), key), *value.pairs)
            yield from self.spelt_out(Node(key.place, pairs=pairs, inherited=value.inherited))
        elif value.items is not None:
            hint = "Write its dice, or {dice: 3, tools: [...]}."
            self.refuse(value, f"{quoted(name)} has a list where its rating goes", hint)
        else:
            found = self.read(key.place, read_pair, name, value.text or "")
            yield from (_entry(key.place, written) for written in found)


def _double_pump(node: Node) -> Node:
    """YAML takes the [2] of `Mystic: [2]` for a list."""
    if node.items and len(node.items) == 1 and len(text := node.items[0].text or "") < 8:
        return Node(node.place, f"[{text}]") if any(map(str.isdigit, text)) else node
    return node


def _entry(place: Place, written: Written) -> Node:
    pairs = zip(("name", "dice", "note"), written, strict=True)
    return Node(place, pairs=tuple((Node(place, k), Node(place, v)) for k, v in pairs if v))
