"""The `import` command."""

from pathlib import Path

import click

from sisugen.cli.check import show_result
from sisugen.cli.messages import print_paths
from sisugen.cli.options import PATH, force_option, open_loader, project_option
from sisugen.pipeline.writer import write_files
from sisugen.problems import has_errors
from sisugen.project.import_pdf import import_sheet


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
    target = output or Path(f"{str(pdf).removesuffix(pdf.suffix)}.yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter("the name must end in .yaml", param_hint="'-o'")
    loader = open_loader(project, [target])
    imported = import_sheet(loader, pdf, target)
    saved = write_files(imported.files, loader.project.access, "replace" if force else "refuse")
    print_paths(saved.written)
    result = loader.read([target], imported.game)
    result.problems[:0] = imported.warnings
    show_result(result)
    if has_errors(result.problems):
        raise SystemExit(1)
