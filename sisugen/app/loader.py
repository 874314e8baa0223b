"""The project in a browser, which starts from what `site` prepared instead of from YAML."""

import json
import pickle
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from sisugen.games.interface import Ruleset
from sisugen.html.renderer import HtmlRenderer
from sisugen.language import Language
from sisugen.project.game_choice import choose_game
from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import Project

LANGUAGE_FILE = "language.json"


class PreparedLoader(ProjectLoader):
    """`folder` holds each game's ruleset, already read, and the templates, already compiled."""

    def __init__(self, project: Project, folder: Path) -> None:
        self._language = Language.from_json(json.loads((folder / LANGUAGE_FILE).read_bytes()))
        super().__init__(project, self._language)
        self.folder = folder
        self._prepared: dict[str, Ruleset] = {}

    def load_language(self, code: str) -> Language:
        """A site has one language. Loading another would need Babel."""
        return self._language

    def ruleset(self, game: str | None = None) -> Ruleset:
        game = choose_game(self.project, game)
        if game not in self._prepared:
            file = self.folder / f"{game}.pickle"
            read = pickle.loads(file.read_bytes()) if file.exists() else super().ruleset(game)
            self._prepared[game] = read
        return self._prepared[game]

    def renderer(self, game: str | None = None, theme: str | None = None) -> HtmlRenderer:
        renderer = super().renderer(game, theme)
        renderer.jinja.bytecode_cache = FileSystemBytecodeCache(str(self.folder))
        return renderer

    def prepare(self, game: str) -> None:
        """Fill the folder for one game."""
        ruleset = self.ruleset(game)
        for name in ruleset.settings:
            ruleset.adventures.of_setting(name)
            ruleset.known_foes(name)
        (self.folder / f"{game}.pickle").write_bytes(pickle.dumps(ruleset))
