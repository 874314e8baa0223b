"""One manuscript to one PDF, each leaf by the fastest way that is sure to be right."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import Any

from sisugen.html.document import HtmlDocument, PdfResult, Section
from sisugen.pdf.batch import FrameAndValues, FrameSplitter, stamp
from sisugen.pdf.clipped_text import find_losses
from sisugen.pdf.engine import Engine, listening
from sisugen.pdf.errors import clipped_text_problem, log_problems
from sisugen.pdf.font_cache import typecase_for
from sisugen.pdf.insert_pages import with_stand_ins, wrap
from sisugen.pdf.overflow import lay_out_fitted
from sisugen.pdf.painted_pages import PaintedPage, SharedResources
from sisugen.pdf.shortcuts import shortcuts
from sisugen.problems import Problem, stop_on_errors

_ONE_AT_A_TIME = Lock()  # threads would share a typecase, and undo each other's shortcuts


def run(html_document: HtmlDocument, advance: Callable[[int], None], stamping: bool) -> PdfResult:
    with (
        _ONE_AT_A_TIME,
        typecase_for(html_document) as typecase,
        shortcuts(typecase),
        listening() as complaints,
    ):
        press = PdfConverter(html_document, Engine(html_document, typecase), advance)
        whole = len(html_document.sections) == 1 and not press.form
        pdf, pages = press.print_whole() if whole else press.print_leaves(stamping)
    problems = list(dict.fromkeys([*press.problems, *log_problems(complaints, html_document)]))
    stop_on_errors(problems)
    return PdfResult(pdf, pages, problems, press.stamped)


class PdfConverter:
    def __init__(
        self, html_document: HtmlDocument, engine: Engine, advance: Callable[[int], None]
    ) -> None:
        self.html_document, self.advance = html_document, advance
        self.engine, self.plates = engine, SharedResources()
        self.form = None
        if any(section.source is not None for section in html_document.sections):
            from sisugen.pdf.forms import Form  # which is slow to load

            self.form = Form(self.plates, html_document.sections)
        self.wrapper: tuple[Section, Section] | None = None
        if html_document.wrapped:
            front, *batch, back = html_document.sections
            self.html_document, self.wrapper = replace(html_document, sections=batch), (front, back)
        self.problems: list[Problem] = []
        self.stamped = 0

    def lay_out(self, section: Section) -> Any:
        document = lay_out_fitted(self.engine, self.engine.parse(section.html.decode()))
        self.problems += (
            clipped_text_problem(loss, section, self.html_document)
            for loss in find_losses(document)
        )
        return document

    def print_whole(self) -> tuple[bytes, int]:
        document = self.lay_out(self.html_document.sections[0])
        pdf = document.write_pdf(pdf_variant="pdf/ua-1" if self.html_document.tagged else None)
        self.advance(1)
        return pdf, len(document.pages)

    def print_leaves(self, stamping: bool) -> tuple[bytes, int]:
        stamped = self.stamp_leaves() if stamping and not self.form else {}
        self.stamped = len(stamped)
        pages: list[PaintedPage] = []
        for index, section in enumerate(self.html_document.sections):
            plates = [stamped[index]] if index in stamped else self.set_plainly(index, len(pages))
            if section.subject:
                plates[0].bookmarks = [(1, section.subject, (0, 0), "open")]
            pages += plates
        if self.wrapper:
            document = self.lay_out(with_stand_ins(*self.wrapper, len(pages)))
            pages = wrap(document, pages, self.plates)
            self.advance(2)
        else:
            document = self.engine.lay_out(self.engine.parse(""))
        pages[0].plates = self.plates
        document = document.copy(pages)
        document.fonts = self.plates.fonts
        return document.write_pdf(finisher=self.form.finish if self.form else None), len(pages)

    def stamp_leaves(self) -> dict[int, PaintedPage]:
        splitter = FrameSplitter(self.html_document.head)
        frames: dict[tuple[bytes, ...], dict[int, FrameAndValues]] = defaultdict(dict)
        for index, section in enumerate(self.html_document.sections):
            if split := splitter.split(section.html):
                frames[split.frame][index] = split
        stamped = {}
        for splits in (splits for splits in frames.values() if len(splits) > 1):
            plates = stamp(self.engine, self.plates, list(splits.values()))
            for index, plate in zip(splits, plates, strict=True):
                if plate:
                    stamped[index] = plate
                    self.advance(1)
        return stamped

    def set_plainly(self, index: int, first_page: int) -> list[PaintedPage]:
        plates = []
        for number, page in enumerate(self.lay_out(self.html_document.sections[index]).pages):
            if self.form:
                self.form.lift_fields(page, index, first_page + number)
            plates.append(PaintedPage.like(page, [self.plates.paint_page(page._page_box)]))
            plates[-1].links = [link for link in page.links if link[0] == "external"]
        self.advance(1)
        return plates
