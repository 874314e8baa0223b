"""The one place that decides which game a command or a character is for."""

from pathlib import Path

from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.problems import Problem, SisugenError, did_you_mean, quote
from sisugen.reading.nodes import Node, normalize_name
from sisugen.reading.project import Project


def choose_game(
    project: Project,
    requested: str | None = None,
    character: Node | None = None,
    path: Path | None = None,
) -> str:
    """The first that names a game: the character, the user, the file's folder, the project."""
    if character and (game := _game_of_character(character)):
        return game
    if requested:
        return requested
    for game in GAMES:
        if path and f"/content/{game}/" in path.absolute().as_posix():
            return game
    games = project.options.games
    return DEFAULT_GAME if not games or DEFAULT_GAME in games else games[0]


def _game_of_character(character: Node) -> str | None:
    stated = character.get("game")
    if stated and stated.text:
        if normalize_name(stated.text) not in GAMES:
            message = f"there is no game {quote(stated.text)}"
            problem = Problem(
                stated.location, message, did_you_mean(stated.text, GAMES), path=("game",)
            )
            raise SisugenError(problem)
        return normalize_name(stated.text)
    for game in GAMES.values():
        if any(character.get(key) for key in game.identifying_keys):
            return game.name
    return None
