"""check and import: the commands that end in a verdict on characters."""

import json
from pathlib import Path

import click

from sisugen.build.workshop import Roster
from sisugen.cli.messages import announce, plain, progress, report
from sisugen.cli.options import PATH, force_option, game_option, open_workshop, project_option
from sisugen.problems import SisugenError, counted, has_errors


@click.command("check")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@game_option
@project_option
def check_command(
    paths: tuple[Path, ...], as_json: bool, strict: bool, game: str | None, project: Path | None
) -> None:
    """Check characters against the rules, and show their derived values.

    Each PATH is a file or a folder. With none, the whole project is checked.

    \b
    Examples:
      sisugen check
      sisugen check aino.yaml party/ --strict
    """
    try:
        with progress("Checking", at_least=200) as start:
            roster = open_workshop(project, paths).check(paths, game, start)
    except SisugenError as error:
        roster = Roster(problems=error.problems)
    if as_json:
        report(roster.problems)
        click.echo(json.dumps(roster.as_json(), indent=1))
    else:
        _show(roster)
    if has_errors(roster.problems) or (strict and roster.problems):
        raise SystemExit(1)


@click.command("import")
@click.argument("pdf", type=PATH, metavar="FILE.pdf")
@click.option("-o", "--output", type=PATH, metavar="FILE.yaml", help="Default: beside the PDF.")
@force_option
@project_option
def import_command(pdf: Path, output: Path | None, force: bool, project: Path | None) -> None:
    """Turn a filled-in sheet back into a character file, and check it.

    \b
    Example:
      sisugen sheet aino.yaml --fillable -o aino.pdf
      sisugen import aino.pdf -o aino.yaml --force
    """
    from sisugen.build.importing import import_sheet

    target = output or Path(f"{str(pdf).removesuffix(pdf.suffix)}.yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter("the name must end in .yaml", param_hint="'-o'")
    imported = import_sheet(open_workshop(project, [target]), pdf, target, force)
    announce(imported.paths)
    _show(imported.roster)
    if has_errors(imported.roster.problems):
        raise SystemExit(1)


def _show(roster: Roster) -> None:
    report(roster.problems)
    for member in roster.members:
        if member.character:
            name = click.style(plain(" ".join(member.name.split())), bold=True)
            verdict = " (breaks the rules)" if has_errors(member.problems) else ""
            click.echo(f"{name}{verdict}: {plain(member.character.summary())}")
    errors = sum(problem.severity == "error" for problem in roster.problems)
    warnings = len(roster.problems) - errors
    verdict = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}"
    click.echo(f"Checked {counted(len(roster.members), 'character')}: {verdict}.")
