"""check and import: the commands that end in a verdict on characters."""

import json
from pathlib import Path

import click

from sisugen.cli.messages import print_paths, progress, report, strip_control_chars
from sisugen.cli.options import PATH, force_option, game_option, open_loader, project_option
from sisugen.problems import SisugenError, has_errors, pluralize
from sisugen.project.loader import CheckResult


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
            result = open_loader(project, paths).check(paths, game, start)
    except SisugenError as error:
        result = CheckResult(problems=error.problems)
    if as_json:
        report(result.problems)
        click.echo(json.dumps(result.as_json(), indent=1))
    else:
        _show(result)
    if has_errors(result.problems) or (strict and result.problems):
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
    from sisugen.project.import_pdf import import_sheet

    target = output or Path(f"{str(pdf).removesuffix(pdf.suffix)}.yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter("the name must end in .yaml", param_hint="'-o'")
    imported = import_sheet(open_loader(project, [target]), pdf, target, force)
    print_paths(imported.paths)
    _show(imported.result)
    if has_errors(imported.result.problems):
        raise SystemExit(1)


def _show(result: CheckResult) -> None:
    report(result.problems)
    for member in result.members:
        if member.character:
            name = click.style(strip_control_chars(" ".join(member.name.split())), bold=True)
            verdict = " (breaks the rules)" if has_errors(member.problems) else ""
            click.echo(f"{name}{verdict}: {strip_control_chars(member.character.summary())}")
    errors = sum(problem.severity == "error" for problem in result.problems)
    warnings = len(result.problems) - errors
    verdict = f"{pluralize(errors, 'error')}, {pluralize(warnings, 'warning')}"
    click.echo(f"Checked {pluralize(len(result.members), 'character')}: {verdict}.")
