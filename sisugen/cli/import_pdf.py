"""The `import` command."""

import os
from pathlib import Path

import click

from sisugen.cli.check import show_result
from sisugen.cli.messages import print_paths
from sisugen.cli.options import PATH, open_loader, project_option
from sisugen.pipeline.writer import check_writable, write_files
from sisugen.problems import has_errors
from sisugen.project.import_pdf import import_sheet


@click.command("import")
@click.argument("pdf", type=PATH, metavar="FILE.pdf")
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="PATH",
    help="A .yaml file, or the party's folder. Default: beside the PDF.",
)
@click.option(
    "--force", is_flag=True, help="Where the file and the sheet disagree, take the sheet."
)
@project_option
def import_command(pdf: Path, output: Path | None, force: bool, project: Path | None) -> None:
    """Turn a filled-in sheet back into a character file, and check it.

    If the character is in the file already, only what was changed on the sheet is changed there.

    \b
    Example:
      sisugen sheet aino.yaml --fillable -o aino.pdf
      sisugen import aino.pdf -o aino.yaml
    """
    target = output or Path(f"{str(pdf).removesuffix(pdf.suffix)}.yaml")
    if target.suffix.lower() not in (".yaml", ".yml") and not os.path.isdir(target):  # noqa: PTH112
        raise click.BadParameter("the name must end in .yaml, or be a folder", param_hint="'-o'")
    loader = open_loader(project, [target])
    imported = import_sheet(loader, pdf, target, force)
    for path in imported.created:
        check_writable(path, loader.project.access, "replace" if force else "refuse")
    saved = write_files(imported.updated | imported.created, loader.project.access, "replace")
    print_paths(saved.written)
    result = loader.read(imported.character_files, imported.game)
    result.problems[:0] = imported.warnings
    show_result(result)
    if has_errors(result.problems):
        raise SystemExit(1)
