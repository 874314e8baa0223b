"""Render the PDFs of some jobs, in this process or in workers."""

from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import partial
from pathlib import Path

from sisugen.html.document import PdfResult
from sisugen.pdf import MissingEngineError
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.own_output import pdf_with_checksum
from sisugen.pipeline.workers import WorkerPool
from sisugen.problems import Problem, SisugenError, input_error, stop_on_errors
from sisugen.progress import Progress, no_progress

# For each PDF, a function that returns it or raises its error.
_Outcomes = dict[Path, Callable[[], PdfResult]]


def render_pdfs(
    jobs: Sequence[Job], progress: Progress = no_progress, pool: WorkerPool | None = None
) -> dict[Path, PdfResult]:
    """Each PDF by its path. The errors of all the jobs are raised together."""
    wanted = {job.pdf: job for job in jobs if job.pdf}
    outcomes = render_parallel(wanted, progress, pool) if pool else render_serial(wanted, progress)
    results: dict[Path, PdfResult] = {}
    problems: list[Problem] = []
    for path, outcome in outcomes.items():
        try:
            result = outcome()
            results[path] = replace(result, pdf=pdf_with_checksum(result.pdf))
        except MissingEngineError:
            raise
        except SisugenError as error:
            problems += error.problems
    stop_on_errors(list(dict.fromkeys(problems)))
    return results


def render_serial(jobs: dict[Path, Job], progress: Progress) -> _Outcomes:
    advance = progress(sum(len(job.document.all_sections()) for job in jobs.values()))
    return {path: partial(job.to_pdf, job.document, advance) for path, job in jobs.items()}


def render_parallel(jobs: dict[Path, Job], progress: Progress, pool: WorkerPool) -> _Outcomes:
    try:
        futures = {path: pool.submit(job.to_pdf, job.document, None) for path, job in jobs.items()}
        advance = progress(len(futures))
        for future in as_completed(futures.values()):
            if isinstance(error := future.exception(), BrokenProcessPool):
                raise error
            advance(1)
    except BrokenProcessPool:
        message = "printing was stopped from outside, perhaps for lack of memory"
        raise input_error(None, message, "Try again, or build with --jobs 1.", "system") from None
    return {path: future.result for path, future in futures.items()}
