"""What the terminal shows: problems, paths and progress."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from sisugen.build.progress import Advance, Progress, no_progress
from sisugen.problems import Problem
from sisugen.source.excerpts import Excerpts
from sisugen.source.files import shown

_COLOURS = {"error": "red", "warning": "yellow"}
_ESCAPES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """Someone else's text, unable to steer the terminal."""
    return _ESCAPES.sub("?", text)


def report(problems: Iterable[Problem]) -> None:
    excerpts = Excerpts()
    for problem in dict.fromkeys(problems):
        label = f" {problem.severity}: "
        styled = click.style(label, fg=_COLOURS[problem.severity], bold=True)
        lines = [plain(str(problem)).replace(label, styled, 1)]
        lines += (f"    {plain(line)}" for line in excerpts.around(problem.place))
        lines += [f"  {plain(problem.hint)}"] if problem.hint else []
        click.echo("\n".join(lines), err=True)


def announce(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(plain(shown(path.absolute())))


@contextmanager
def progress(doing: str, at_least: int = 1) -> Iterator[Progress]:
    """Gives a function that starts a bar, where there is a terminal to see it."""
    with ExitStack() as bars:

        def start(total: int) -> Advance:
            if total < at_least or not sys.stderr.isatty():
                return no_progress(total)
            from rich import console, progress

            terminal = console.Console(stderr=True)
            bar = progress.Progress(console=terminal, transient=True)
            task = bar.add_task(doing, total=total if total > 1 else None)
            bars.enter_context(bar)
            return lambda done: bar.update(task, advance=done)

        yield start
