"""The catalogues: the shipped entries, with a project's laid over them."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Generic, TypeVar

from sisugen.games.sisu.catalogue_models import Condition, Entry, Item, Skill, Trait
from sisugen.games.sisu.character_file import CharacterFile
from sisugen.problems import Location, Problem, SisugenError, closest_match, did_you_mean, quote
from sisugen.reading.models import Model, field
from sisugen.reading.nodes import Node, entries, normalize_name
from sisugen.reading.project import Content
from sisugen.reading.validate import read

E = TypeVar("E", bound=Entry | CharacterFile)
CATALOGUE_MODELS: Mapping[str, type[Entry]] = {
    "equipment": Item,
    "skills": Skill,
    "flaws": Trait,
    "conditions": Condition,
    "wounds": Trait,
}
# How alike a name must be to count as a slip of the pen rather than a thing of its own.
_MISSPELT = 0.86


class Removal(Model):
    remove: bool = field("If true, the shipped entry of this name is dropped.", False)


@dataclasses.dataclass
class Overlay:
    """One catalogue file's entries by folded name, not yet read as their shape."""

    current: dict[str, Node] = dataclasses.field(default_factory=dict)
    shipped: dict[str, Node] = dataclasses.field(default_factory=dict)
    removed: dict[str, Location] = dataclasses.field(default_factory=dict)

    @property
    def names(self) -> dict[str, str]:
        return {key: _name(node) for key, node in self.current.items()}


def overlay(content: Content, kind: str, problems: list[Problem]) -> Overlay:
    result = Overlay()
    try:
        for layer in content.layers(kind):
            named = _by_name(entries(layer.documents), problems)
            if layer.shipped:
                result.shipped = named
                result.current = {} if kind in content.replaced else dict(named)
            else:
                _lay_over(result, named, problems)
    except SisugenError as error:
        problems += error.problems
    return result


def _name(node: Node) -> str:
    return (node.get("name") or node).text or ""


def _by_name(nodes: Iterable[Node], problems: list[Problem]) -> dict[str, Node]:
    named: dict[str, Node] = {}
    for node in nodes:
        # A nameless entry keeps a key of its own, so that reading it can say what is wrong.
        key = normalize_name(_name(node)) or str(node.location)
        if key in named:
            hint = f"It is first on line {named[key].location.line}. Rename one, or remove it."
            problems.append(Problem(node.location, f"{quote(_name(node))} is listed twice", hint))
        else:
            named[key] = node
    return named


def _lay_over(result: Overlay, named: dict[str, Node], problems: list[Problem]) -> None:
    for key, node in named.items():
        flag = node.get("remove")
        if flag is None:
            result.current[key] = node
            continue
        parsed = read(Removal, Node(node.location, pairs=((Node(flag.location, "remove"), flag),)))
        problems += parsed.problems
        if not (parsed.value and parsed.value.remove):
            result.current[key] = node.without("remove")
        elif key in result.shipped:
            result.current.pop(key, None)
            result.removed[key] = node.location
        else:
            hint = did_you_mean(_name(node), map(_name, result.shipped.values()))
            message = f"there is no shipped {quote(_name(node))} to remove"
            problems.append(Problem(node.location, message, hint))


class Catalogue(Generic[E]):
    """One catalogue. Iterating gives its entries in order."""

    def __init__(self, model: type[E], source: Overlay, problems: list[Problem]) -> None:
        self._source = source
        self._entries: dict[str, E] = {}
        self._near: dict[str, str | None] = {}
        for key, node in source.current.items():
            parsed = read(model, node)
            problems += parsed.problems
            if parsed.value:
                self._entries[key] = parsed.value
        self._model = model

    def __iter__(self) -> Iterator[E]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, name: str) -> E | None:
        return self._entries.get(normalize_name(name))

    def as_shipped(self, name: str) -> E | None:
        node = self._source.shipped.get(normalize_name(name))
        return read(self._model, node).value if node else None

    def within(self, *settings: str) -> list[E]:
        return [entry for entry in self if entry.setting in ("", *settings)]

    def misspelling(self, name: str) -> str | None:
        """The entry that an unlisted name was probably meant to be."""
        if name not in self._near:
            self._near[name] = closest_match(name, (entry.name for entry in self), _MISSPELT)
        return self._near[name]

    def suggest(self, name: str) -> str:
        return did_you_mean(name, (entry.name for entry in self))

    @property
    def changes(self) -> dict[str, list[str]]:
        """The names that the project added, changed and removed."""
        shipped = self._source.shipped
        own = [
            e
            for key, e in self._entries.items()
            if self._source.current[key] is not shipped.get(key)
        ]
        return {
            "added": [entry.name for entry in own if normalize_name(entry.name) not in shipped],
            "changed": [e.name for e in own if self.as_shipped(e.name) not in (None, e)],
            "removed": [_name(node) for key, node in shipped.items() if key not in self._entries],
        }


class Catalogues:
    def __init__(self, content: Content, problems: list[Problem]) -> None:
        sources = {kind: overlay(content, kind, problems) for kind in CATALOGUE_MODELS}
        self.equipment = Catalogue(Item, sources["equipment"], problems)
        self.skills = Catalogue(Skill, sources["skills"], problems)
        self.flaws = Catalogue(Trait, sources["flaws"], problems)
        self.conditions = Catalogue(Condition, sources["conditions"], problems)
        self.wounds = Catalogue(Trait, sources["wounds"], problems)
        problems += _prerequisite_faults(self.skills, sources["skills"])


def _prerequisite_faults(skills: Catalogue[Skill], source: Overlay) -> Iterator[Problem]:
    def location(key: str) -> Location:
        return (source.current[key].get("requires") or source.current[key]).location

    needs = {
        normalize_name(skill.name): skill.requires.skills for skill in skills if skill.requires
    }
    for key, names in needs.items():
        for name in (name for name in names if normalize_name(name) not in source.current):
            gone = source.removed.get(normalize_name(name))
            yield Problem(
                gone or location(key),
                f"{quote(_name(source.current[key]))} requires {quote(name)}, which is "
                + ("removed here" if gone else "not in the catalogue"),
                "Remove that skill too, or replace it." if gone else skills.suggest(name),
                "prerequisite",
                "warning" if gone else "error",
            )
    graph = {key: [normalize_name(name) for name in names] for key, names in needs.items()}
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle: list[str] = error.args[1][::-1]
            own = next((k for k in circle if source.current[k] is not source.shipped.get(k)), None)
            path = " requires ".join(_name(source.current[key]) for key in circle)
            hint = "Nobody could learn any of them first. Drop one of these prerequisites."
            yield Problem(
                location(own or circle[0]), f"circular prerequisites: {path}", hint, "prerequisite"
            )
            del graph[circle[0]]
        else:
            return
