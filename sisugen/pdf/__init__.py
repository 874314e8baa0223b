"""HTML to PDF: fitting, forms, batches and booklets.

Importing this package is cheap. WeasyPrint loads only when a PDF is made.
"""

import contextlib
import io
import sys
from collections.abc import Callable

from sisugen.html.document import HtmlDocument, PdfResult
from sisugen.problems import Problem, SisugenError

_PANGO = {
    "darwin": "Install it with: brew install pango",
    "win32": "Install MSYS2, run pacman -S mingw-w64-ucrt-x86_64-pango in its shell, "
    r"and set WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin",
    "linux": "Install it with: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0 (on Fedora or Arch, the package is pango)",
}


class MissingEngineError(SisugenError):
    """This system cannot make PDFs."""


def load_engine() -> None:
    """Import WeasyPrint, or say what this system lacks."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice on failing
            import weasyprint  # noqa: F401
    except OSError as error:
        hint = f"{_PANGO.get(sys.platform, _PANGO['linux'])}. HTML needs none of this."
        problem = Problem(None, "making a PDF needs the Pango library", hint, "system")
        raise MissingEngineError(problem) from error


def render_pdf(
    html_document: HtmlDocument, advance: Callable[[int], None] | None = None, stamping: bool = True
) -> PdfResult:
    """Make the PDF. `advance` hears of each finished leaf; `stamping` allows the fast way."""
    load_engine()
    from sisugen.pdf.convert import run

    return run(html_document, advance or (lambda sections: None), stamping)
