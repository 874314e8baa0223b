"""A project at work: its editions, and its characters read, checked and made ready to print."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.games.interface import Character, PregenOptions, Ruleset
from sisugen.problems import (
    Location,
    Problem,
    SisugenError,
    closest_match,
    did_you_mean,
    has_errors,
    input_error,
    quote,
    stop_on_errors,
)
from sisugen.progress import Progress, no_progress
from sisugen.reading.files import display_path, files_under
from sisugen.reading.nodes import Node, entries, node_from, normalize_name, read_yaml
from sisugen.reading.pictures import locate, picture_uri
from sisugen.reading.project import Content, Project
from sisugen.reading.yaml_writer import dump_yaml

if TYPE_CHECKING:
    from sisugen.html.renderer import Hero, HtmlRenderer

_PORTRAIT_PIXELS = 640  # fills the portrait box at about 300 dpi


@dataclass(frozen=True)
class LoadedCharacter:
    """One character as read. `character` is None if its form was beyond reading."""

    path: Path | None
    location: Location
    game: str
    name: str
    character: Character | None
    problems: list[Problem]
    keys: tuple[str, ...] = ()  # in the order that they were typed
    portrait: str = ""  # a data: URI

    def as_hero(self) -> "Hero":
        from sisugen.html.renderer import Hero

        assert self.character
        return Hero(self.character, self.location, self.keys, self.portrait)

    def as_yaml(self) -> str:
        assert self.character
        typed = self.character.typed
        return dump_yaml(typed.as_data(self.keys), type(typed))

    def as_json(self) -> dict[str, object]:
        known = {"file": self.location.file, "game": self.game, "name": self.name}
        derived = self.character.as_json() if self.character else {}
        return {**known, "valid": not has_errors(self.problems), **derived}


@dataclass
class CheckResult:
    """Characters, and every problem met in reading them."""

    members: list[LoadedCharacter] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "problems": [problem.as_json() for problem in self.problems],
            "characters": [member.as_json() for member in self.members],
        }

    def add(self, members: Iterable[LoadedCharacter]) -> None:
        """Take members until their file ends or turns out to be unreadable."""
        try:
            for member in members:
                self.members.append(member)
                self.problems += member.problems
        except SisugenError as error:
            self.problems += error.problems


class ProjectLoader:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.pictures: set[Path] = set()
        self._rulesets: dict[str, Ruleset | SisugenError] = {}
        self._renderers: dict[tuple[str, str], HtmlRenderer] = {}
        stop_on_errors(list(self._option_faults()))

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(self.project.options.games or GAMES))

    @property
    def warnings(self) -> list[Problem]:
        """Those from the rules and catalogues of the games that have been used."""
        rulesets = (e for e in self._rulesets.values() if not isinstance(e, SisugenError))
        return [problem for ruleset in rulesets for problem in ruleset.problems]

    @property
    def files_used(self) -> set[Path]:
        return self.pictures.union(*(renderer.assets.used for renderer in self._renderers.values()))

    def _option_faults(self) -> Iterator[Problem]:
        catalogues = [name for game in GAMES.values() for name in game.catalogues]
        for key, noun, known in (("games", "game", GAMES), ("replace", "catalogue", catalogues)):
            for index, name in enumerate(getattr(self.project.options, key)):
                if name not in known:
                    location = self.project.parsed.location(key, index)
                    message = f"there is no {noun} {quote(name)}"
                    yield Problem(location, message, did_you_mean(name, known))

    def ruleset(self, game: str) -> Ruleset:
        if game not in self._rulesets:
            try:
                self._rulesets[game] = GAMES[game].ruleset(Content(self.project, game))
            except SisugenError as error:
                self._rulesets[game] = error
        if isinstance(ruleset := self._rulesets[game], SisugenError):
            raise SisugenError(*ruleset.problems)
        return ruleset

    def renderer(self, game: str, theme: str | None = None) -> "HtmlRenderer":
        from sisugen.html.renderer import HtmlRenderer  # `check` has no need to load Jinja

        key = (game, theme or self.project.options.theme)
        if key not in self._renderers:
            self._renderers[key] = HtmlRenderer(
                self.project, GAMES[game], self.ruleset(game), key[1]
            )
        return self._renderers[key]

    def read(
        self, paths: Sequence[Path], game: str | None = None, progress: Progress = no_progress
    ) -> CheckResult:
        """Character files, and folders of them. `game` is for those that do not show theirs."""
        result = CheckResult()
        files: list[Path] = []
        for path in paths:
            found = files_under(path) if os.path.isdir(path) else [path]  # noqa: PTH112
            if not found:
                result.problems.append(
                    Problem(Location(display_path(path)), "this folder has no YAML files")
                )
            files += (file for file in found if not self.is_content(file))
        advance = progress(len(files))
        for path in {os.path.realpath(file): file for file in files}.values():
            result.add(self._read_file(path, game))
            advance(1)
        return result

    def check(
        self, paths: Sequence[Path] = (), game: str | None = None, progress: Progress = no_progress
    ) -> CheckResult:
        """The files named or, with none, all of the project: content and characters."""
        own = [path for name in self.games for path in self.project.characters(name)]
        result = self.read(paths or own, game, progress)
        # Naming a project's folder or one of its catalogues asks for those to be checked.
        named = (file for path in paths for file in (path, *files_under(path)))
        audit = self.audit if not paths or any(map(self.is_content, named)) else []
        result.problems = list(dict.fromkeys([*self.warnings, *audit, *result.problems]))
        return result

    def is_content(self, path: Path) -> bool:
        root = self.project.root
        if root is None or not (path := Path(os.path.realpath(path))).is_relative_to(root):
            return False
        parts = path.relative_to(root).parts
        if len(parts) == 1:
            return path.stem.lower() == "sisugen"
        in_game = len(parts) > 2 and parts[0] == "content" and parts[1] in GAMES
        return in_game and (len(parts) == 3 or parts[2] == "settings")

    @cached_property
    def audit(self) -> list[Problem]:
        problems: list[Problem] = []
        for game in self.games:
            try:
                problems += self.ruleset(game).audit()
            except SisugenError as error:
                problems += error.problems
            kinds = [kind for kind in GAMES[game].models if kind not in ("character", "setting")]
            for stem, location in Content(self.project, game).unused_files(kinds):
                near = closest_match(stem, kinds)
                hint = f"Did you mean {near}.yaml?" if near else "Characters go in characters/."
                problems.append(
                    Problem(location, "nothing reads this file", hint, severity="warning")
                )
        return list(dict.fromkeys(problems))

    def _read_file(self, path: Path, game: str | None) -> Iterator[LoadedCharacter]:
        nodes = list(entries(read_yaml(path)))
        if not nodes:
            hint = "Write a character here, starting with name:, or delete the file."
            raise input_error(Location(display_path(path)), "this file is empty", hint)
        for node in nodes:
            yield self._member(node, path, self._game_of(node, path, game))

    def _game_of(self, node: Node, path: Path, fallback: str | None) -> str:
        stated = node.get("game")
        if stated and stated.text:
            if normalize_name(stated.text) not in GAMES:
                message = f"there is no game {quote(stated.text)}"
                raise input_error(stated.location, message, did_you_mean(stated.text, GAMES))
            return normalize_name(stated.text)
        told = (name for name, game in GAMES.items() if any(map(node.get, game.identifying_keys)))
        folders = (name for name in GAMES if f"/content/{name}/" in path.absolute().as_posix())
        return next(told, None) or fallback or next(folders, DEFAULT_GAME)

    def _member(self, node: Node, path: Path | None, game: str) -> LoadedCharacter:
        checked = self.ruleset(game).check(node)
        parsed, portrait = checked.parsed, ""
        if path and (picture := parsed.data.get("portrait")):
            location = parsed.location("portrait")
            try:
                portrait = picture_uri(
                    self._portrait(picture, path, location), location, _PORTRAIT_PIXELS
                )
            except SisugenError as error:
                parsed.problems += error.problems
        problems = sorted(parsed.problems, key=lambda problem: problem.place or node.location)
        name = parsed.data.get("name", "")
        return LoadedCharacter(
            path,
            node.location,
            game,
            name,
            checked.character,
            problems,
            tuple(parsed.data),
            portrait,
        )

    def _portrait(self, name: str, file: Path, location: Location) -> Path:
        folder, root = file.parent.resolve(), self.project.root
        found = locate(name, [folder], [root, folder] if root else [folder], location)
        self.pictures.add(found)
        return found

    def pregens(self, game: str, order: PregenOptions) -> list[LoadedCharacter]:
        """Random characters, by the same road as typed ones."""
        members = []
        for number, data in enumerate(self.ruleset(game).party(order), 1):
            member = self._member(node_from(data, Location(f"pregen {number}")), None, game)
            stop_on_errors(member.problems)
            members.append(member)
        return members
