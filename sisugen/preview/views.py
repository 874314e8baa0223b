"""What the preview sends: a document or its printed pages, with problems and the reloader."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from sisugen.html.web_page import web_page
from sisugen.preview.state import PreviewResult
from sisugen.reading.excerpts import Excerpts


@cache
def _macros() -> Any:
    """These are never a project's own, since they must work when its templates do not."""
    jinja = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    return jinja.get_template("preview.html").module


def _overlay(showing: PreviewResult | None, edits: int, name: str, printed: bool) -> str:
    excerpts = Excerpts()
    problems = dict.fromkeys(showing.problems if showing else ())
    shown = [(problem, "\n".join(excerpts.around(problem.place))) for problem in problems]
    has_pdf = bool(showing and showing.job and showing.job.pdf)
    return str(_macros().overlay(shown, edits, name if has_pdf else "", printed))


def web_view(showing: PreviewResult | None, edits: int, name: str) -> bytes:
    overlay = _overlay(showing, edits, name, printed=False)
    if showing is None or showing.job is None:
        return str(_macros().page(name, [], edits, overlay, missing=showing is None)).encode()
    *pieces, tail = web_page(showing.job.document, links=showing.job.links)
    return b"".join((*pieces, overlay.encode(), tail))


def pages_view(
    showing: PreviewResult, edits: int, name: str, sizes: list[tuple[float, float]]
) -> bytes:
    overlay = _overlay(showing, edits, name, printed=True)
    return str(_macros().page(name, sizes, edits, overlay)).encode()
