"""init, build, serve and schema: the commands about a project as a whole."""

import json
import os
from pathlib import Path

import click

from sisugen.cli.messages import print_paths, progress, report
from sisugen.cli.options import (
    PATH,
    force_option,
    game_option,
    open_loader,
    paper_option,
    project_option,
    project_root,
    theme_option,
)
from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.problems import did_you_mean, pluralize
from sisugen.reading.files import display_path


@click.command("init")
@click.argument("folder", type=PATH, default=".", metavar="[DIR]")
@force_option
def init_command(folder: Path, force: bool) -> None:
    """Start a project, with commented examples.

    \b
    Example:
      sisugen init my-game && cd my-game && sisugen build
    """
    from sisugen.project.init import start_project

    print_paths(start_project(folder, force))
    there = "" if folder == Path() else f" --project {folder}"
    click.echo(f"Next: sisugen build{there}", err=True)


@click.command("build")
@click.option("-o", "--output", type=PATH, metavar="DIR", help="Default: the project's output/.")
@game_option
@paper_option()
@theme_option
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Cores to use. Default: all.")
@project_option
def build_command(
    output: Path | None,
    game: str | None,
    paper: str | None,
    theme: str | None,
    jobs: int | None,
    project: Path | None,
) -> None:
    """Make everything, as HTML and PDF. Only what has changed is redone.

    \b
    Examples:
      sisugen build
      sisugen build -o handouts --paper letter --theme plain
    """
    from sisugen.pipeline.build import build

    loader = open_loader(project)
    with progress("Building") as start:
        built = build(
            loader,
            output,
            game=game,
            paper=paper,
            theme=theme,
            progress=start,
            workers=jobs or os.cpu_count() or 1,
        )
    report(built.warnings)
    print_paths(built.written)
    index = display_path(((output or loader.project.output) / "index.html").absolute())
    removed = f", {len(built.removed)} removed" if built.removed else ""
    done = f"{pluralize(len(built.written), 'file')} written, {len(built.unchanged)} unchanged"
    click.echo(f"{done}{removed}. Open {index}", err=True)


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="Default: 8000."
)
@project_option
def serve_command(port: int, project: Path | None) -> None:
    """Preview the project in a browser, which reloads as you save.

    It listens on this computer's loopback address only. --port 0 picks a free port.

    \b
    Example:
      sisugen serve --port 8123
    """
    from sisugen.preview.server import serve

    root = project_root(project)
    serve(root, port, lambda url: click.echo(f"Previewing at {url} (Ctrl-C to stop)"))


@click.command("schema")
@click.argument("kind", default="character")
@game_option
@click.option("--refresh", is_flag=True, help="Rewrite all of the project's .schemas/ instead.")
@project_option
def schema_command(kind: str, game: str | None, refresh: bool, project: Path | None) -> None:
    """Print a JSON Schema for editors, with the project's catalogue names.

    KIND is character (the default), project, rules, setting, or a catalogue such as equipment.

    \b
    Examples:
      sisugen schema > character.json
      sisugen schema rules --game risus
    """
    from sisugen.project.init import refresh_schemas
    from sisugen.project.schemas import kinds, schema

    game, kind = (kind, "character") if kind in GAMES else (game or DEFAULT_GAME, kind.lower())
    if kind not in kinds(game):
        raise click.BadParameter(did_you_mean(kind, kinds(game)), param_hint="'KIND'")
    loader = open_loader(project)
    if refresh:
        print_paths(refresh_schemas(loader))
    else:
        click.echo(json.dumps(schema(loader, game, kind), indent=1))
