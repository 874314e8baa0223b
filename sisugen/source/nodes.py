"""YAML as a tree of text, lists and mappings, each with its place."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import yaml

from sisugen.problems import Place, quoted, refuse
from sisugen.source.files import read_text, shown
from sisugen.source.syntax import QUOTE_IT, check_limits, explain

FORMAT = 1
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Pasting from a web page leaves no-break spaces where YAML needs plain ones.
_HARD_SPACES = re.compile(r"(?m)(?:^ *|(?<=[:,-]))\u00a0[ \u00a0]*")
_NUMBER_SIGN = re.compile(r" #\d[^\n]*")


@dataclass(frozen=True, slots=True)
class Node:
    """Text stays text: what it means is for the shape that reads it to say."""

    place: Place
    text: str | None = None
    items: tuple["Node", ...] | None = None
    pairs: tuple[tuple["Node", "Node"], ...] | None = None
    # The pairs that a merge key brought in. They give way to the mapping's own.
    inherited: tuple[tuple["Node", "Node"], ...] = ()
    # A comment that looks like the rest of the text, as in "Agent #7".
    cut_off: str = ""
    # Whether the text is a | block, whose lines are the file's next lines.
    block: bool = False

    @property
    def is_empty(self) -> bool:
        return not self.text and self.items is None and self.pairs is None

    def get(self, key: str) -> "Node | None":
        for name, value in (*(self.pairs or ()), *self.inherited):
            if fold_key(name.text or "") == key:
                return value
        return None

    def without(self, key: str) -> "Node":
        pairs = tuple(pair for pair in self.pairs or () if fold_key(pair[0].text or "") != key)
        return Node(self.place, pairs=pairs, inherited=self.inherited)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without the differences that people do not mean."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@lru_cache(maxsize=1024)
def fold_key(key: str) -> str:
    return fold(key).replace(" ", "_").replace("-", "_")


def node_from(data: object, place: Place) -> Node:
    """Generated data as though it had been typed."""
    if isinstance(data, Mapping):
        pairs = ((Node(place, str(key)), node_from(value, place)) for key, value in data.items())
        return Node(place, pairs=tuple(pairs))
    if isinstance(data, list | tuple):
        return Node(place, items=tuple(node_from(item, place) for item in data))
    return Node(place, None if data is None else str(data))


def read_yaml(path: Path) -> list[Node]:
    return parse_yaml(read_text(path), shown(path))


def parse_yaml(text: str, file: str) -> list[Node]:
    """The documents of a file that are not empty."""
    if "\u00a0" in text:
        text = _HARD_SPACES.sub(lambda match: " " * len(match[0]), text)
    try:
        check_limits(text, file)
        composed = list(yaml.compose_all(text, Loader=yaml.CBaseLoader))
    except yaml.YAMLError as error:
        raise explain(error, text, file) from error
    converter = _Converter(text, file)
    return [node for node in map(converter.convert, composed) if not node.is_empty]


def entries(documents: list[Node]) -> Iterator[Node]:
    """Each entry of a file: one, a list, documents split by ---, or {format, entries}."""
    for document in map(versioned, documents):
        listing = document.get("entries")
        if listing is not None:
            for key, _ in document.without("entries").pairs or ():
                message = f"unknown key {quoted(key.text or '')} beside entries"
                raise refuse(key.place, message, "Only format goes here.")
            if len(document.pairs or ()) > 1:
                raise refuse(listing.place, "the key entries is repeated", "Merge the two lists.")
            document = listing
        found = [document] if document.items is None else document.items
        yield from (versioned(entry) for entry in found if not entry.is_empty)


def versioned(node: Node) -> Node:
    """A mapping less its `format` key, which must name a format that we can read."""
    stated = node.get("format")
    if stated is None:
        return node
    if not stated.is_empty and stated.text != str(FORMAT):
        if re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", stated.text or "") and stated.text != "1.0":
            message = f"this file is format {stated.text}, and this sisugen reads format {FORMAT}"
            raise refuse(stated.place, message, "Upgrade sisugen to open it.")
        if stated.text != "1.0":
            raise refuse(stated.place, "format is not a known version", f"Write format: {FORMAT}.")
    return node.without("format")


class _Converter:
    def __init__(self, text: str, file: str) -> None:
        self.lines = text.split("\n") if " #" in text else []
        self.file = file
        self.seen: dict[int, Node] = {}

    def convert(self, source: yaml.Node) -> Node:
        if id(source) not in self.seen:
            self.seen[id(source)] = self._convert(source)
        return self.seen[id(source)]

    def _convert(self, source: yaml.Node) -> Node:
        place = Place(self.file, source.start_mark.line + 1, source.start_mark.column + 1)
        if source.tag and source.tag.rpartition(":")[2] not in _PLAIN_TAGS:
            raise refuse(place, "text that starts with ! is read as a YAML tag", QUOTE_IT)
        if isinstance(source, yaml.ScalarNode):
            return self._scalar(source, place)
        if isinstance(source, yaml.SequenceNode):
            return Node(place, items=tuple(map(self.convert, source.value)))
        pairs: list[tuple[Node, Node]] = []
        inherited: list[tuple[Node, Node]] = []
        for key_source, value_source in source.value:
            key, value = self.convert(key_source), self.convert(value_source)
            if key.text != "<<":
                if value.text is None and value.place.line != key.place.line:
                    value = replace(value, place=key.place)  # a block as a whole is at its key
                pairs.append((key, value))
                continue
            for parent in value.items or [value]:
                if parent.pairs is None:
                    raise refuse(key.place, "<< can only merge a mapping", "Write <<: *anchor.")
                inherited += (*parent.pairs, *parent.inherited)
        return Node(place, pairs=tuple(pairs), inherited=tuple(inherited))

    def _scalar(self, source: yaml.ScalarNode, place: Place) -> Node:
        if _CONTROL.search(source.value):
            hint = "Use single quotes around text that has a backslash."
            raise refuse(place, "this text holds a control character", hint)
        text = unicodedata.normalize("NFC", source.value).strip()
        if source.style:
            return Node(place, text, block=source.style == "|")
        end = source.end_mark
        comment = end.line < len(self.lines) and _NUMBER_SIGN.match(
            self.lines[end.line], end.column
        )
        return Node(
            place, None if text in ("~", "null") else text, cut_off=comment[0] if comment else ""
        )


_PLAIN_TAGS = {"str", "seq", "map", "int", "float", "bool", "null"}
