"""The preview's PDFs, each kept until its HTML changes."""

from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock

from sisugen.html.document import HtmlDocument
from sisugen.pdf import MissingEngineError, render_pdf, warm_up
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.render_pdfs import render_pdfs
from sisugen.pipeline.workers import WorkerPool
from sisugen.problems import Problem, SisugenError


@dataclass(frozen=True)
class PreviewPdf:
    digest: str  # of the HTML that it was rendered from
    data: bytes | None  # None if that gave errors
    problems: list[Problem] = field(default_factory=list)


class PreviewPdfs:
    """Whole documents are rendered in a worker, so that a chapter never waits for a book."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._worker_lock, self._chapter_lock = Lock(), Lock()
        self._latest: dict[str, PreviewPdf] = {}
        self._last_good: dict[str, bytes] = {}
        self.chapters: dict[str, bytes] = {}  # for each book, the chapter that was saved last

    def names(self) -> list[str]:
        return list(self._latest)

    def last_good(self, name: str) -> bytes | None:
        return self._last_good.get(name)

    def ready(self, name: str, job: Job) -> PreviewPdf | None:
        """The job's PDF, if it has been rendered already."""
        latest = self._latest.get(name)
        return latest if latest and latest.digest == job.document.digest() else None

    def render(self, name: str, job: Job) -> PreviewPdf:
        with self._worker_lock:
            if pdf := self.ready(name, job):
                return pdf
            try:
                [result] = render_pdfs([job], pool=self._pool).values()
                pdf = PreviewPdf(job.document.digest(), result.pdf, result.warnings)
                self._last_good[name] = result.pdf
            except SisugenError as error:
                pdf = PreviewPdf(job.document.digest(), None, error.problems)
            self._latest[name] = pdf
            return pdf

    def prepare_for_chapters(self) -> None:
        """Load WeasyPrint in this process too, so that the first chapter saved is quick."""
        with self._chapter_lock, suppress(MissingEngineError):  # the whole PDF reports it
            warm_up()

    def render_chapter(self, name: str, chapter: HtmlDocument) -> bytes | None:
        """None if it has errors, which the whole book then reports."""
        with self._chapter_lock:
            try:
                self.chapters[name] = render_pdf(chapter).pdf
            except SisugenError:
                return None
            return self.chapters[name]
