"""The public functions. Each raises SisugenError for faults in its input, except `check`."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.games.interface import PregenOptions
from sisugen.pipeline.build import build
from sisugen.pipeline.jobs import publish
from sisugen.pipeline.sheets import DocumentOptions, sheet_jobs
from sisugen.problems import Problem, SisugenError, has_errors
from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import Paper, Theme, find_project

Name = str | PathLike[str]


@dataclass(frozen=True)
class Report:
    """`characters` are as in `sisugen check --json`."""

    problems: list[Problem]
    characters: list[dict[str, Any]]

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)


def _loader(project: Name | None, paths: tuple[Name, ...] = ()) -> ProjectLoader:
    near = Path(paths[0]) if paths else None
    return ProjectLoader(find_project(None if project is None else Path(project), near))


def _require(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}")


def check(*paths: Name, project: Name | None = None) -> Report:
    """Check files or folders or, with none, the whole project."""
    try:
        result = _loader(project, paths).check([Path(path) for path in paths])
    except SisugenError as error:
        return Report(error.problems, [])
    return Report(result.problems, [member.as_json() for member in result.members])


def pregens(
    size: int,
    seed: int,
    *,
    game: str = DEFAULT_GAME,
    setting: str | None = None,
    start: str | None = None,
    upgrades: int = 0,
    project: Name | None = None,
) -> list[dict[str, Any]]:
    """A random party, each as the data of a character file."""
    _require("game", game, tuple(GAMES))
    return _loader(project).ruleset(game).party(PregenOptions(size, seed, setting, start, upgrades))


def write_sheets(
    *paths: Name,
    output: Name,
    game: str | None = None,
    paper: Paper | None = None,
    theme: Theme | None = None,
    fillable: bool = False,
    project: Name | None = None,
) -> list[Problem]:
    """Write one .pdf or .html file of sheets, a blank one if no path is given. Gives warnings."""
    _require("game", game, tuple(GAMES))
    _require("paper", paper, get_args(Paper))
    _require("theme", theme, get_args(Theme))
    _require("output's suffix", Path(output).suffix.lower(), (".pdf", ".html"))
    order = DocumentOptions(
        _loader(project, paths), game or DEFAULT_GAME, paper, theme, Path(output)
    )
    jobs, warnings = sheet_jobs(order, [Path(path) for path in paths], game, not paths, fillable)
    return warnings + publish(jobs).warnings


def build_project(project: Name | None = None, output: Name | None = None) -> list[Path]:
    """Build everything, in this process. Gives the files that were written."""
    return build(_loader(project), None if output is None else Path(output)).written
