"""A job: a document that has been rendered to HTML, and the files that it will become."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from sisugen.html.document import HtmlDocument, PdfResult
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.web_page import web_page
from sisugen.pdf import render_pdf
from sisugen.pipeline.options import DocumentOptions
from sisugen.pipeline.own_output import html_with_checksum
from sisugen.pipeline.writer import Chunks
from sisugen.progress import Advance


@dataclass(frozen=True)
class Job:
    document: HtmlDocument
    html: Path | None
    pdf: Path | None
    # It is sent to a worker process, so it is a module's function or a partial of one.
    to_pdf: Callable[[HtmlDocument, Advance | None], PdfResult] = render_pdf

    def html_chunks(self) -> Chunks:
        """The bytes of the HTML file."""
        return html_with_checksum(web_page(self.document))


def make_job(
    renderer: HtmlRenderer, options: DocumentOptions, document: HtmlDocument, stem: str
) -> Job:
    """A job for the one file that the user chose, or else for GAME/STEM as HTML and PDF."""
    if options.file is None:
        folder = (options.folder or renderer.project.output) / renderer.game.name
        return Job(document, folder / f"{stem}.html", folder / f"{stem}.pdf")
    if options.file.suffix.lower() == ".pdf":
        return Job(document, None, options.file)
    return Job(document, options.file, None)
