"""What is handed to the press, and what comes back."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from sisugen.problems import Location, Problem

# The one place in the head where the bundled fonts go: as files for a PDF, embedded for the web.
FONTS_MARK = "/*fonts*/"


@dataclass(frozen=True)
class Section:
    """HTML that starts on a new page and can be laid out apart from the rest."""

    html: bytes  # UTF-8 takes half the memory of str in a large batch
    subject: str = ""
    location: Location | None = None
    # For a fillable sheet: what `import` needs to rebuild the character.
    source: dict[str, Any] | None = None


@dataclass(frozen=True)
class HtmlDocument:
    head: str
    sections: list[Section]
    tail: str
    tagged: bool = False
    # The project's own templates and chapters by file name, for saying where a fault is.
    own_sources: dict[str, str] = field(default_factory=dict)
    # If so, the first and last leaves are the halves of one document, round the others.
    wrapped: bool = False

    def digest(self) -> str:
        """Of everything that can change the PDF."""
        total = sha256(ascii((self.head, self.tail, self.tagged)).encode())
        for section in self.sections:
            total.update(
                ascii((len(section.html), section.subject, section.source)).encode() + section.html
            )
        return total.hexdigest()


@dataclass(frozen=True)
class PdfResult:
    pdf: bytes
    pages: int
    warnings: list[Problem]
    stamped: int = 0  # leaves that went the fast way
