"""What the commands that make a document share: a PDF worker, progress bars and the report."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sisugen.cli.messages import print_paths, progress, report

if TYPE_CHECKING:
    from sisugen.pipeline.jobs import Job
    from sisugen.pipeline.workers import WorkerPool
    from sisugen.project.loader import ProjectLoader


def start_pdf_worker(output: Path | None) -> "WorkerPool | None":
    """Start a process that loads WeasyPrint while this one renders HTML, if a PDF is wanted.

    It ends when the command does.
    """
    from sisugen.pipeline.workers import WorkerPool, can_fork

    needs_pdf = output is None or output.suffix.lower() == ".pdf"
    if not (needs_pdf and can_fork()):
        return None
    return click.get_current_context().with_resource(WorkerPool(1))


def write_and_report(
    loader: "ProjectLoader", render: Callable[[], Sequence["Job"]], pool: "WorkerPool | None"
) -> None:
    """Render the jobs, write their files, and print the warnings and the paths."""
    from sisugen.pipeline.write_documents import write_documents

    with progress("Preparing") as start:
        start(1)
        jobs = render()
    report(loader.warnings)
    with progress("Printing") as start:
        result = write_documents(jobs, loader.project.access, start, pool)
    report(result.warnings)
    print_paths(result.written)
