"""The choices that a user makes about a document."""

from dataclasses import dataclass
from pathlib import Path

from sisugen.reading.project import Project


@dataclass(frozen=True)
class DocumentOptions:
    """Those that are None come from the project."""

    game: str | None = None
    paper: str | None = None
    theme: str | None = None
    file: Path | None = None  # one file to write, instead of HTML and PDF under `folder`
    folder: Path | None = None
    fillable: bool = False
    four_up: bool = False
    booklet: bool = False
    bleed: bool = False
    large_print: bool = False
    with_gallery: bool = False  # whether index.html is made along with the document
    with_app: bool = False  # whether index.html leads to a site's app

    def loose_paper(self, project: Project) -> str:
        """The paper for anything but a book."""
        return self.paper or project.options.paper
