"""The `serve` command."""

from pathlib import Path

import click

from sisugen.cli.options import (
    project_option,
    project_root,
)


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
