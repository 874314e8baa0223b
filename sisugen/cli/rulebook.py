"""The `rulebook` command."""

from pathlib import Path
from typing import get_args

import click

from sisugen.choices import BookPaper
from sisugen.cli.documents import start_pdf_worker, write_and_report
from sisugen.cli.options import document_options, open_loader


@click.command("rulebook")
@click.option("--booklet", is_flag=True, help="Two pages to a side, to fold and staple.")
@click.option("--bleed", is_flag=True, help="Add 3 mm of bleed, for a print shop.")
@document_options(get_args(BookPaper))
def rulebook_command(
    booklet: bool,
    bleed: bool,
    output: Path | None,
    game: str | None,
    paper: str | None,
    theme: str | None,
    project: Path | None,
) -> None:
    """Make the rulebook, with your house rules. For Risus, a one-page summary.

    --booklet folds the paper given, so A4 makes A5 pages and Letter makes half-Letter.

    \b
    Examples:
      sisugen rulebook
      sisugen rulebook --paper letter --theme plain -o rules.pdf
      sisugen rulebook --booklet --paper a4
    """
    if booklet and bleed:
        raise click.UsageError(
            "--booklet is for a home printer and --bleed for a shop: choose one."
        )
    if booklet and output and output.suffix.lower() != ".pdf":
        raise click.UsageError("--booklet makes a PDF, so -o must end in .pdf.")
    pool = start_pdf_worker(output)
    # These load while the worker loads WeasyPrint.
    from sisugen.pipeline.options import DocumentOptions
    from sisugen.pipeline.rulebook import booklet_paper, rulebook_job

    loader = open_loader(project)
    options = DocumentOptions(game, paper, theme, output, booklet=booklet, bleed=bleed)
    write_and_report(loader, lambda: [rulebook_job(loader, options)], pool)
    if booklet:
        sheet = booklet_paper(options.loose_paper(loader.project)).title()
        click.echo(
            f"Print on both sides of {sheet} paper at actual size, flipping "
            "on the short edge. Keep the sheets in order, fold the stack in half, staple the fold.",
            err=True,
        )
