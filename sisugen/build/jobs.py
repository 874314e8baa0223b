"""Turning manuscripts into files."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sisugen.build.presses import Presses
from sisugen.build.progress import Advance, Progress, no_progress
from sisugen.build.writer import Pieces, write_files
from sisugen.documents.studio import web_page
from sisugen.printing import MissingEngineError, print_pdf
from sisugen.printing.manuscript import Manuscript, Printed
from sisugen.problems import Problem, SisugenError, refuse, stop_on_errors

# A larger batch is printed in this process, where it takes half the memory and can show progress.
_MOST_SENT = 60
_Results = list[tuple[Path, Callable[[], Printed]]]


@dataclass(frozen=True)
class Job:
    """A document, and where its forms go."""

    manuscript: Manuscript
    html: Path | None
    pdf: Path | None
    # It crosses to another process, so it is a module's function or a partial of one.
    printer: Callable[[Manuscript, Advance | None], Printed] = print_pdf

    @classmethod
    def at(cls, manuscript: Manuscript, stem: Path, chosen: Path | None = None) -> "Job":
        """Both forms at `stem`, unless the user has chosen one file."""
        if chosen is None:
            return cls(manuscript, Path(f"{stem}.html"), Path(f"{stem}.pdf"))
        is_pdf = chosen.suffix.lower() == ".pdf"
        return cls(manuscript, None if is_pdf else chosen, chosen if is_pdf else None)


@dataclass
class Published:
    paths: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def publish(
    jobs: Sequence[Job], progress: Progress = no_progress, presses: Presses | None = None
) -> Published:
    """Write every job's files or, if any has an error, none. Without Pango, the HTML is written."""
    pages = {job.html: web_page(job.manuscript) for job in jobs if job.html}
    if presses and sum(len(job.manuscript.leaves) for job in jobs) > _MOST_SENT:
        presses.close()
        presses = None
    try:
        printed = print_all(jobs, progress, presses)
    except MissingEngineError:
        write_files(pages)
        raise
    files: dict[Path, Pieces] = {**pages, **{path: [done.pdf] for path, done in printed.items()}}
    return Published(write_files(files), [w for done in printed.values() for w in done.warnings])


def print_all(
    jobs: Iterable[Job], progress: Progress, presses: Presses | None
) -> dict[Path, Printed]:
    """With presses, each job starts as soon as `jobs` gives it."""
    wanted = ((job.pdf, job) for job in jobs if job.pdf)
    results = _elsewhere(wanted, progress, presses) if presses else _here(dict(wanted), progress)
    printed: dict[Path, Printed] = {}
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
    advance = progress(sum(len(job.manuscript.leaves) for job in jobs.values()))
    return [(path, partial(job.printer, job.manuscript, advance)) for path, job in jobs.items()]


def _elsewhere(jobs: Iterable[tuple[Path, Job]], progress: Progress, presses: Presses) -> _Results:
    try:
        started = {path: presses.start(job.printer, job.manuscript, None) for path, job in jobs}
        advance = progress(len(started))
        for done in as_completed(started.values()):
            if isinstance(error := done.exception(), BrokenProcessPool):
                raise error
            advance(1)
    except BrokenProcessPool:
        message = "printing was stopped from outside, perhaps for lack of memory"
        raise refuse(None, message, "Try again, or build with --jobs 1.", "system") from None
    return [(path, future.result) for path, future in started.items()]
