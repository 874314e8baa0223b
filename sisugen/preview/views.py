"""What the preview sends for each address: a document, its PDF, or pictures of its pages."""

import re
from functools import cache
from http import HTTPStatus
from pathlib import Path
from threading import Lock, Thread
from typing import Any, Literal, NamedTuple

from jinja2 import Environment, FileSystemLoader

from sisugen.html.web_page import content_policy, web_page
from sisugen.pdf.page_images import describe_pages, page_picture
from sisugen.pipeline.plan import INDEX
from sisugen.preview.pdfs import PreviewPdfs
from sisugen.preview.state import PreviewResult, PreviewState
from sisugen.problems import Problem
from sisugen.reading.excerpts import Excerpts

_DOCUMENT = re.compile(r"/(?P<name>.+)\.(?P<view>html|pdf|pages|wait)")
_PICTURE = re.compile(r"/(?P<name>.+)\.(?P<source>pages|chapter)/(?P<page>[0-9]{1,5})\.png")
_EDITS = re.compile(r"/-/edits/([0-9]{1,20})")
_POLL_SECONDS = 20
# Why what is shown is not the document as it is now. preview.html has the words.
Notice = Literal["", "old", "waiting", "chapter", "missing"]


class Response(NamedTuple):
    body: bytes
    content_type: str = "text/html; charset=utf-8"
    status: int = HTTPStatus.OK


class Views:
    def __init__(self, state: PreviewState, pdfs: PreviewPdfs) -> None:
        self._state, self._pdfs = state, pdfs
        self._pdfium = Lock()  # it cannot be used from two threads at once
        self._finished_at: dict[str, int] = {}  # the edit at which each PDF was last finished

    def respond(self, path: str) -> Response:
        # Read before rendering, so that a save meanwhile makes the page load again.
        edits = self._state.edits
        response = None
        if match := _EDITS.fullmatch(path):
            now = self._state.wait_for_edit(int(match[1]), _POLL_SECONDS)
            response = Response(str(now).encode(), "text/plain")
        elif match := _PICTURE.fullmatch(path):
            response = self._picture(match["name"], match["source"], int(match["page"]))
        elif match := _DOCUMENT.fullmatch(f"/{INDEX}.html" if path == "/" else path):
            views = {"html": self._web, "pdf": self._pdf, "pages": self._pages, "wait": self._wait}
            response = views[match["view"]](match["name"], edits)
        return response or self._page("", edits, [], "missing")._replace(
            status=HTTPStatus.NOT_FOUND
        )

    def _web(self, name: str, edits: int) -> Response | None:
        result = self._state.show(name)
        if result is None:
            return None
        if result.job is None:
            return self._page(name, edits, result.problems, "")
        problems = result.problems + self._pdf_problems(name)
        notice: Notice = "" if result.is_current else "old"
        overlay = self._overlay(name if result.job.pdf else "", edits, problems, notice, "html")
        *pieces, tail = web_page(result.job.document, served=True, links=result.job.links)
        return Response(b"".join((*pieces, overlay.encode(), tail)))

    def _pdf(self, name: str, edits: int) -> Response | None:
        """The PDF of the files as they are now, or else the errors. Never an old PDF."""
        result = self._printable(name)
        if result is None:
            return None
        problems = result.problems
        if result.job and result.is_current:
            pdf = self._pdfs.render(name, result.job)
            if pdf.data:
                return Response(pdf.data, "application/pdf")
            problems = problems + pdf.problems
        return self._page(name, edits, problems, "")._replace(status=HTTPStatus.CONFLICT)

    def _pages(self, name: str, edits: int) -> Response | None:
        """The printed pages. This never waits for a whole PDF: the page asks for `wait` instead."""
        is_finished = self._finished_at.get(name) == edits
        chapter = None if is_finished else self._state.saved_chapter(name)
        if chapter and (chapter_pdf := self._pdfs.render_chapter(name, chapter)):
            return self._page(name, edits, list(chapter.warnings), "chapter", chapter_pdf)
        result = self._printable(name)
        if result is None:
            return None
        last_good = self._pdfs.last_good(name)
        if result.job is None or not result.is_current:
            return self._page(name, edits, result.problems, "old" if last_good else "", last_good)
        pdf = self._pdfs.ready(name, result.job)
        if pdf is None:
            if last_good is None:
                Thread(target=self._pdfs.prepare_for_chapters, daemon=True).start()
            return self._page(name, edits, result.problems, "waiting", last_good)
        notice: Notice = "old" if last_good and not pdf.data else ""
        return self._page(name, edits, result.problems + pdf.problems, notice, last_good)

    def _wait(self, name: str, edits: int) -> Response:
        """Answer once the PDF has been rendered, or has failed."""
        result = self._printable(name)
        if result and result.job and result.is_current:
            self._pdfs.render(name, result.job)
        self._finished_at[name] = edits
        return Response(b"", "text/plain")

    def _picture(self, name: str, source: str, number: int) -> Response | None:
        pdf = self._pdfs.chapters.get(name) if source == "chapter" else self._pdfs.last_good(name)
        with self._pdfium:
            picture = page_picture(pdf, number - 1) if pdf else None
        return Response(picture, "image/png") if picture else None

    def _printable(self, name: str) -> PreviewResult | None:
        result = self._state.show(name) if name != INDEX else None
        return None if result and result.job and not result.job.pdf else result

    def _pdf_problems(self, name: str) -> list[Problem]:
        """What went wrong in the PDFs of this document or, for the index, of any."""
        problems: list[Problem] = []
        for other in self._pdfs.names() if name == INDEX else [name]:
            result = self._state.show(other)
            if result and result.job and (pdf := self._pdfs.ready(other, result.job)):
                problems += pdf.problems
        return problems

    def _page(
        self,
        name: str,
        edits: int,
        problems: list[Problem],
        notice: Notice,
        pdf: bytes | None = None,
    ) -> Response:
        """A page of the preview's own, with pictures of a PDF's pages if there is one."""
        with self._pdfium:
            pages = describe_pages(pdf) if pdf else []
        overlay = self._overlay("" if name == INDEX else name, edits, problems, notice, "pages")
        html = _macros().page(name, pages, edits, notice, overlay, content_policy(served=True))
        return Response(str(html).encode())

    def _overlay(
        self, name: str, edits: int, problems: list[Problem], notice: Notice, view: str
    ) -> str:
        excerpts = Excerpts()
        errors_first = sorted(dict.fromkeys(problems), key=lambda p: p.severity != "error")
        shown = [(problem, "\n".join(excerpts.around(problem.place))) for problem in errors_first]
        in_project = self._state.root is not None
        return str(_macros().overlay(name, edits, shown, notice, view, in_project))


@cache
def _macros() -> Any:
    """These are never a project's own, since they must work when its templates do not."""
    jinja = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    return jinja.get_template("preview.html").module
