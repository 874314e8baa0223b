"""What the terminal shows: problems, paths and progress."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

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
def progress(doing: str, at_least: int = 2) -> Iterator[Callable[[int], Callable[[int], None]]]:
    """Gives a function that starts a bar of a given length, where there is a terminal to see it."""
    bars = []

    def start(total: int) -> Callable[[int], None]:
        if total < at_least or not sys.stderr.isatty():
            return lambda done: None
        from rich.console import Console
        from rich.progress import Progress

        # No refreshing thread, because the printing processes are forked.
        bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
        bars.append(bar)
        task = bar.add_task(doing, total=total)
        bar.start()
        stride = max(1, total // 100)

        def advance(done: int) -> None:
            bar.advance(task, done)
            if bar.tasks[0].completed % stride == 0:
                bar.refresh()

        return advance

    try:
        yield start
    finally:
        for bar in bars:
            bar.stop()
