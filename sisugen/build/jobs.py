"""Turning manuscripts into files, on several cores when there are several to print."""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

from sisugen.build.meanwhile import can_fork
from sisugen.build.progress import Advance, Progress, no_progress
from sisugen.build.writer import Pieces, write_files
from sisugen.documents.studio import web_page
from sisugen.printing import MissingEngineError, print_pdf
from sisugen.printing.manuscript import Manuscript, Printed
from sisugen.problems import Problem, SisugenError, refuse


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

    @property
    def weight(self) -> int:
        """Roughly how long it takes to print. Leaves after the first are mostly stamped."""
        return len(self.manuscript.leaves[0].html) + 1000 * len(self.manuscript.leaves)


@dataclass
class Published:
    paths: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def publish(jobs: Sequence[Job], progress: Progress = no_progress, workers: int = 1) -> Published:
    """Write every job's files or, if any has an error, none. Without Pango, the HTML is written."""
    pages = {job.html: web_page(job.manuscript) for job in jobs if job.html}
    try:
        printed = print_all(jobs, progress, workers)
    except MissingEngineError:
        write_files(pages)
        raise
    files: dict[Path, Pieces] = {**pages, **{path: [done.pdf] for path, done in printed.items()}}
    return Published(write_files(files), [w for done in printed.values() for w in done.warnings])


def print_all(jobs: Sequence[Job], progress: Progress, workers: int) -> dict[Path, Printed]:
    wanted = {job.pdf: job for job in jobs if job.pdf}
    if len(wanted) > 1 and workers > 1:
        results = dict(_in_parallel(wanted, progress(len(wanted)), workers))
    else:
        advance = progress(sum(len(job.manuscript.leaves) for job in wanted.values()))
        results = {path: _print(job, advance) for path, job in wanted.items()}
    failures = [results[path] for path in wanted if isinstance(results[path], SisugenError)]
    if failures and isinstance(failures[0], MissingEngineError):
        raise failures[0]
    problems = (p for error in failures if isinstance(error, SisugenError) for p in error.problems)
    if failures:
        raise SisugenError(*dict.fromkeys(problems))
    return {path: done for path in wanted if isinstance(done := results[path], Printed)}


def _print(job: Job, advance: Advance | None = None) -> Printed | SisugenError:
    try:
        return job.printer(job.manuscript, advance)
    except SisugenError as error:
        return error


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    gc.freeze()


def _in_parallel(
    jobs: dict[Path, Job], advance: Advance, workers: int
) -> Iterator[tuple[Path, Printed | SisugenError]]:
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    with ProcessPoolExecutor(min(workers, len(jobs)), context, _start_worker) as pool:
        try:
            longest_first = sorted(jobs, key=lambda path: -jobs[path].weight)
            futures = {pool.submit(_print, jobs[path]): path for path in longest_first}
            for future in as_completed(futures):
                yield futures[future], future.result()
                advance(1)
        except BrokenProcessPool:
            message = "printing was stopped from outside, perhaps for lack of memory"
            raise refuse(None, message, "Try again with --jobs 1.", "system") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise
