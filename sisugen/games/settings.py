"""Settings: the tables that pregens and adventure starters are drawn from."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator

from sisugen.problems import Problem, SisugenError, did_you_mean, has_errors, quoted, refuse
from sisugen.source.nodes import Node, fold
from sisugen.source.project import Content
from sisugen.source.reading import Reading, read
from sisugen.source.shapes import Keyword, Shape, about


def _names_someone(bond: str) -> str:
    if "{name}" not in bond:
        raise ValueError("names nobody: put {name} where the other hero's name goes")
    return bond


class Names(Shape):
    given: list[str] = about("Given names.", min_length=1)
    family: list[str] = about("Family names or bynames.", [])


class Scene(Shape):
    shorthand = "name"
    name: str = about("The place.")
    detail: str = about("Something there to use in a scene.", "")


class Adventure(Shape):
    title: str = about("The adventure's name.")
    situation: str = about("What is wrong, and why tonight.")
    truth: str = about("What is really going on.", "")
    places: list[Scene] = about("Where it might come to a head.", [])
    foes: list[str] = about("The names of foes that fit it.", [])


class Npc(Shape):
    shorthand = "role"
    role: str = about("Who they are.")
    manner: str = about("How they come across.", "")
    wants: str = about("What they want.", "")


class Setting(Shape):
    like: Keyword = about("The setting whose tables serve for any that this one leaves out.", "")
    title: str = about("The setting's name, as it prints.", "")
    blurb: str = about("A sentence or two about it.", "")
    names: Names = about("Names for pregens and NPCs.")
    looks: list[str] = about("Sentences on build or bearing.", [])
    motives: list[str] = about("Aims that suit anyone.", [])
    keepsakes: list[str] = about("Small treasured things.", [])
    hints: list[str] = about("Tips for playing a character.", [])
    bonds: list[Annotated[str, AfterValidator(_names_someone)]] = about(
        "Ties to another hero, each with {name} in it.", []
    )
    adventures: list[Adventure] = about("Adventure starters.", [])
    complications: list[str] = about("Twists that fit any of the adventures.", [])
    npcs: list[Npc] = about("People who fit any of the adventures.", [])


T = TypeVar("T", bound=Setting)


class Settings(Mapping[str, T], Generic[T]):
    """A game's settings by name, each read when it is first wanted."""

    def __init__(
        self,
        shape: type[T],
        content: Content,
        default: str,
        check: Callable[[T, Reading[T], set[str]], None],
    ) -> None:
        """`check` is given the keys whose names must exist: those that the user typed."""
        self._shape, self._content, self._check = shape, content, check
        self.default = default
        self._names = content.names("settings")
        self._read: dict[str, T] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> T:
        if name not in self._names:
            raise KeyError(name)
        if name not in self._read:
            self._read[name] = self._load(name)
        return self._read[name]

    def named(self, name: str) -> str:
        """The setting that a user means, or an error."""
        if fold(name) not in self:
            raise refuse(None, f"there is no setting {quoted(name)}", did_you_mean(name, self))
        return fold(name)

    def audit(self) -> list[Problem]:
        problems: list[Problem] = []
        for name in self:
            try:
                self[name]
            except SisugenError as error:
                problems += error.problems
        return problems

    def _load(self, name: str) -> T:
        layers = self._content.layers(f"settings/{name}")
        nodes = [node for layer in layers for node in layer.mapping()]
        typed = nodes if not layers[0].shipped else nodes[1:]
        if not layers[0].shipped:
            nodes = [*self._borrowed(nodes), *nodes]
        reading = read(self._shape, *nodes)
        if reading.value:
            # Shipped tables may name what a project has removed; those names are passed over.
            strict = typed if len(self._content.project.roots) > 1 else nodes
            keys = {key for key in reading.data if any(node.get(key) for node in strict)}
            self._check(reading.value, reading, keys)
        if reading.value is None or has_errors(reading.problems):
            raise SisugenError(*reading.problems)
        like = "" if layers[0].shipped else reading.value.like or self.default
        title = reading.value.title or name.replace("-", " ").replace("_", " ").capitalize()
        return reading.value.model_copy(update={"like": like, "title": title})

    def _borrowed(self, own: list[Node]) -> list[Node]:
        """The shipped setting that a new one is like, less the tables that the new one has."""
        like = own[0].get("like") if own else None
        name = fold(like.text or self.default) if like else self.default
        layers = self._content.layers(f"settings/{name}") if name in self else []
        if not layers or not layers[0].shipped:
            shipped = [key for key in self if self._content.layers(f"settings/{key}")[0].shipped]
            message = f"like must name a shipped setting, not {quoted(name)}"
            raise refuse(like.place if like else None, message, did_you_mean(name, shipped))
        node = layers[0].mapping()[0].without("title").without("blurb")
        return [node.without("names") if own and own[0].get("names") else node]
