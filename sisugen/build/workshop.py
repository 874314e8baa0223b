"""A project at work: its editions, and its characters read, checked and made ready to print."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sisugen.build.progress import Progress, no_progress
from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.games.protocol import Character, Edition, PartyOrder
from sisugen.problems import (
    Place,
    Problem,
    SisugenError,
    did_you_mean,
    has_errors,
    nearest,
    quoted,
    refuse,
    stop_on_errors,
)
from sisugen.source.files import files_under, shown
from sisugen.source.nodes import Node, entries, fold, node_from, read_yaml
from sisugen.source.pictures import locate, picture_uri
from sisugen.source.project import Content, Project
from sisugen.source.tidy import tidy_yaml

if TYPE_CHECKING:
    from sisugen.documents.studio import Hero, Studio

_PORTRAIT_PIXELS = 640  # fills the portrait box at about 300 dpi


@dataclass(frozen=True)
class Member:
    """One character as read. `character` is None if its form was beyond reading."""

    path: Path | None
    place: Place
    game: str
    name: str
    character: Character | None
    problems: list[Problem]
    keys: tuple[str, ...] = ()  # in the order that they were typed
    portrait: str = ""  # a data: URI

    def as_hero(self) -> "Hero":
        from sisugen.documents.studio import Hero

        assert self.character
        return Hero(self.character, self.place, self.keys, self.portrait)

    def as_yaml(self) -> str:
        assert self.character
        typed = self.character.typed
        return tidy_yaml(typed.as_data(self.keys), type(typed))

    def as_json(self) -> dict[str, object]:
        known = {"file": self.place.file, "game": self.game, "name": self.name}
        derived = self.character.as_json() if self.character else {}
        return {**known, "valid": not has_errors(self.problems), **derived}


@dataclass
class Roster:
    """Characters, and every problem met in reading them."""

    members: list[Member] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "problems": [problem.as_json() for problem in self.problems],
            "characters": [member.as_json() for member in self.members],
        }

    def add(self, members: Iterable[Member]) -> None:
        """Take members until their file ends or turns out to be unreadable."""
        try:
            for member in members:
                self.members.append(member)
                self.problems += member.problems
        except SisugenError as error:
            self.problems += error.problems


class Workshop:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.pictures: set[Path] = set()
        self._editions: dict[str, Edition | SisugenError] = {}
        self._studios: dict[tuple[str, str], Studio] = {}
        stop_on_errors(list(self._option_faults()))

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(self.project.options.games or GAMES))

    @property
    def warnings(self) -> list[Problem]:
        """Those from the rules and catalogues of the games that have been used."""
        editions = (e for e in self._editions.values() if not isinstance(e, SisugenError))
        return [problem for edition in editions for problem in edition.problems]

    @property
    def files_used(self) -> set[Path]:
        return self.pictures.union(*(studio.assets.used for studio in self._studios.values()))

    def _option_faults(self) -> Iterator[Problem]:
        catalogues = [name for game in GAMES.values() for name in game.catalogues]
        for key, noun, known in (("games", "game", GAMES), ("replace", "catalogue", catalogues)):
            for index, name in enumerate(getattr(self.project.options, key)):
                if name not in known:
                    place = self.project.reading.place(key, index)
                    message = f"there is no {noun} {quoted(name)}"
                    yield Problem(place, message, did_you_mean(name, known))

    def edition(self, game: str) -> Edition:
        if game not in self._editions:
            try:
                self._editions[game] = GAMES[game].edition(Content(self.project, game))
            except SisugenError as error:
                self._editions[game] = error
        if isinstance(edition := self._editions[game], SisugenError):
            raise SisugenError(*edition.problems)
        return edition

    def studio(self, game: str, theme: str | None = None) -> "Studio":
        from sisugen.documents.studio import Studio  # `check` has no need to load Jinja

        key = (game, theme or self.project.options.theme)
        if key not in self._studios:
            self._studios[key] = Studio(self.project, GAMES[game], self.edition(game), key[1])
        return self._studios[key]

    def read(
        self, paths: Sequence[Path], game: str | None = None, progress: Progress = no_progress
    ) -> Roster:
        """Character files, and folders of them. `game` is for those that do not show theirs."""
        roster = Roster()
        files: list[Path] = []
        for path in paths:
            found = files_under(path) if os.path.isdir(path) else [path]  # noqa: PTH112
            if not found:
                roster.problems.append(Problem(Place(shown(path)), "this folder has no YAML files"))
            files += (file for file in found if not self.is_content(file))
        advance = progress(len(files))
        for path in {os.path.realpath(file): file for file in files}.values():
            roster.add(self._read_file(path, game))
            advance(1)
        return roster

    def check(
        self, paths: Sequence[Path] = (), game: str | None = None, progress: Progress = no_progress
    ) -> Roster:
        """The files named or, with none, all of the project: content and characters."""
        own = [path for name in self.games for path in self.project.characters(name)]
        roster = self.read(paths or own, game, progress)
        # Naming a project's folder or one of its catalogues asks for those to be checked.
        named = (file for path in paths for file in (path, *files_under(path)))
        audit = self.audit if not paths or any(map(self.is_content, named)) else []
        roster.problems = list(dict.fromkeys([*self.warnings, *audit, *roster.problems]))
        return roster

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
                problems += self.edition(game).audit()
            except SisugenError as error:
                problems += error.problems
            kinds = [kind for kind in GAMES[game].shapes if kind not in ("character", "setting")]
            for stem, place in Content(self.project, game).strays(kinds):
                near = nearest(stem, kinds)
                hint = f"Did you mean {near}.yaml?" if near else "Characters go in characters/."
                problems.append(Problem(place, "nothing reads this file", hint, severity="warning"))
        return list(dict.fromkeys(problems))

    def _read_file(self, path: Path, game: str | None) -> Iterator[Member]:
        nodes = list(entries(read_yaml(path)))
        if not nodes:
            hint = "Write a character here, starting with name:, or delete the file."
            raise refuse(Place(shown(path)), "this file is empty", hint)
        for node in nodes:
            yield self._member(node, path, self._game_of(node, path, game))

    def _game_of(self, node: Node, path: Path, fallback: str | None) -> str:
        stated = node.get("game")
        if stated and stated.text:
            if fold(stated.text) not in GAMES:
                message = f"there is no game {quoted(stated.text)}"
                raise refuse(stated.place, message, did_you_mean(stated.text, GAMES))
            return fold(stated.text)
        told = (name for name, game in GAMES.items() if any(map(node.get, game.telltales)))
        folders = (name for name in GAMES if f"/content/{name}/" in path.absolute().as_posix())
        return next(told, None) or fallback or next(folders, DEFAULT_GAME)

    def _member(self, node: Node, path: Path | None, game: str) -> Member:
        checked = self.edition(game).check(node)
        reading, portrait = checked.reading, ""
        if path and (picture := reading.data.get("portrait")):
            place = reading.place("portrait")
            try:
                portrait = picture_uri(
                    self._portrait(picture, path, place), place, _PORTRAIT_PIXELS
                )
            except SisugenError as error:
                reading.problems += error.problems
        problems = sorted(reading.problems, key=lambda problem: problem.place or node.place)
        name = reading.data.get("name", "")
        return Member(
            path, node.place, game, name, checked.character, problems, tuple(reading.data), portrait
        )

    def _portrait(self, name: str, file: Path, place: Place) -> Path:
        folder, root = file.parent.resolve(), self.project.root
        found = locate(name, [folder], [root, folder] if root else [folder], place)
        self.pictures.add(found)
        return found

    def pregens(self, game: str, order: PartyOrder) -> list[Member]:
        """Random characters, by the same road as typed ones."""
        members = []
        for number, data in enumerate(self.edition(game).party(order), 1):
            member = self._member(node_from(data, Place(f"pregen {number}")), None, game)
            stop_on_errors(member.problems)
            members.append(member)
        return members
