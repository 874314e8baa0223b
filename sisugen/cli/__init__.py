"""The command line: commands, messages, progress and exit codes."""

import gc
import io
import sys
from contextlib import ExitStack
from importlib import import_module

import click

from sisugen.cli.messages import report
from sisugen.problems import SisugenError
from sisugen.version import VERSION

# Each command's module loads only when it runs, which keeps the quick ones quick.
_COMMANDS = {
    "init": "project",
    "check": "check",
    "build": "project",
    "sheet": "sheets",
    "rulebook": "rulebook",
    "pregen": "sheets",
    "oneshot": "oneshot",
    "odds": "odds",
    "import": "check",
    "serve": "project",
    "schema": "project",
}
_PRINTING = ("sheet", "pregen", "oneshot", "rulebook")
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"sisugen.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SisugenError as error:
            report(error.problems)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. Earlier outputs are whole.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group(
    "sisugen",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, prog_name="sisugen")
@click.option("--project", metavar="DIR", hidden=True)
def commands(project: str | None) -> None:
    """Rulebooks, character sheets and pregens for Sisu and Risus, from YAML.

    \b
    Examples:
      sisugen oneshot --players 5     everything for tonight's table, in one PDF
      sisugen sheet aino.yaml         one character's sheet
      sisugen init && sisugen build   a project of your own
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack letters that a name has
            stream.reconfigure(errors="backslashreplace")
    # Imports and layout make millions of objects that all stay alive; scanning them is waste.
    gc.set_threshold(200_000, 5, 5)
    try:
        with ExitStack() as running:
            commands(obj=_early_press(running))
    finally:
        gc.freeze()


def _early_press(running: ExitStack) -> object:
    """Loading the PDF engine takes as long as loading a command, so they go side by side."""
    if len(sys.argv) < 2 or sys.argv[1] not in _PRINTING:
        return None
    from sisugen.pipeline.workers import WorkerPool, can_fork

    return running.enter_context(WorkerPool(1)) if can_fork() else None
