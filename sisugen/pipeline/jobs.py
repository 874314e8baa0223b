"""Turning manuscripts into files."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sisugen.html.document import HtmlDocument, PdfResult
from sisugen.html.renderer import web_page
from sisugen.pdf import MissingEngineError, render_pdf
from sisugen.pipeline.workers import WorkerPool
from sisugen.pipeline.writer import Pieces, write_files
from sisugen.problems import Problem, SisugenError, input_error, stop_on_errors
from sisugen.progress import Advance, Progress, no_progress

# A larger batch is printed in this process, where it takes half the memory and can show progress.
_MAX_SENT = 60
_Results = list[tuple[Path, Callable[[], PdfResult]]]


@dataclass(frozen=True)
class Job:
    """A document, and where its forms go."""

    document: HtmlDocument
    html: Path | None
    pdf: Path | None
    # It crosses to another process, so it is a module's function or a partial of one.
    printer: Callable[[HtmlDocument, Advance | None], PdfResult] = render_pdf

    @classmethod
    def at(cls, document: HtmlDocument, stem: Path, chosen: Path | None = None) -> "Job":
        """Both forms at `stem`, unless the user has chosen one file."""
        if chosen is None:
            return cls(document, Path(f"{stem}.html"), Path(f"{stem}.pdf"))
        is_pdf = chosen.suffix.lower() == ".pdf"
        return cls(document, None if is_pdf else chosen, chosen if is_pdf else None)


@dataclass
class Published:
    paths: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def publish(
    jobs: Sequence[Job], progress: Progress = no_progress, pool: WorkerPool | None = None
) -> Published:
    """Write every job's files or, if any has an error, none. Without Pango, the HTML is written."""
    pages = {job.html: web_page(job.document) for job in jobs if job.html}
    if pool and sum(len(job.document.sections) for job in jobs) > _MAX_SENT:
        pool.close()
        pool = None
    try:
        printed = print_all(jobs, progress, pool)
    except MissingEngineError:
        write_files(pages)
        raise
    files: dict[Path, Pieces] = {**pages, **{path: [done.pdf] for path, done in printed.items()}}
    return Published(write_files(files), [w for done in printed.values() for w in done.warnings])


def print_all(
    jobs: Iterable[Job], progress: Progress, pool: WorkerPool | None
) -> dict[Path, PdfResult]:
    """With presses, each job starts as soon as `jobs` gives it."""
    wanted = ((job.pdf, job) for job in jobs if job.pdf)
    results = _elsewhere(wanted, progress, pool) if pool else _here(dict(wanted), progress)
    printed: dict[Path, PdfResult] = {}
    problems: list[Problem] = []
    for path, result in results:
        try:
            printed[path] = result()
        except MissingEngineError:
            raise
        except SisugenError as error:
            problems += error.problems
    stop_on_errors(list(dict.fromkeys(problems)))
    return printed


def _here(jobs: dict[Path, Job], progress: Progress) -> _Results:
    advance = progress(sum(len(job.document.sections) for job in jobs.values()))
    return [(path, partial(job.printer, job.document, advance)) for path, job in jobs.items()]


def _elsewhere(jobs: Iterable[tuple[Path, Job]], progress: Progress, pool: WorkerPool) -> _Results:
    try:
        started = {path: pool.start(job.printer, job.document, None) for path, job in jobs}
        advance = progress(len(started))
        for done in as_completed(started.values()):
            if isinstance(error := done.exception(), BrokenProcessPool):
                raise error
            advance(1)
    except BrokenProcessPool:
        message = "printing was stopped from outside, perhaps for lack of memory"
        raise input_error(None, message, "Try again, or build with --jobs 1.", "system") from None
    return [(path, future.result) for path, future in started.items()]
