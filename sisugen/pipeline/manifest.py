"""What the last build wrote and from what, so that the next can skip work and tidy up."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from hashlib import file_digest, sha256
from importlib.metadata import version
from pathlib import Path

from sisugen import version as our
from sisugen.reading.files import files_under, yaml_named
from sisugen.reading.project import Project

FILE_NAME = ".sisugen-build.json"
_SOURCES = (".yaml", ".yml", ".md", ".html", ".css", ".js", ".svg", ".ttf", ".woff2")
_LIBRARIES = ("weasyprint", "jinja2", "markdown-it-py", "pillow")


def digest(pieces: Iterable[bytes]) -> str:
    total = sha256()
    for piece in pieces:
        total.update(piece)
    return total.hexdigest()


def digest_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return ""


def tools_digest() -> str:
    """Our version, our code and fonts, and the libraries that shape a page."""
    package = Path(our.__file__).parent
    facts = [
        our.VERSION,
        *map(version, _LIBRARIES),
        *map(digest_file, files_under(package, [".py"])),
    ]
    return digest(fact.encode() for fact in facts)


def inputs_digest(project: Project, pictures: Iterable[str], options: str) -> str:
    """By content, because file times lie after a checkout, a copy or a quick second save."""
    base = project.roots[-1]
    files = {name: base / name for name in pictures}
    for layer, root in enumerate(project.roots):
        found = [
            *files_under(root / "content", _SOURCES),
            *files_under(root / "templates", _SOURCES),
        ]
        found += filter(None, [yaml_named(root, "sisugen")])
        files |= {f"{layer}/{path.relative_to(root).as_posix()}": path for path in found}
    lines = (f"{name!a} {digest_file(path)}\n" for name, path in files.items())
    return digest(line.encode() for line in (options, str(project.root is None), *lines))


@dataclass
class Manifest:
    tools: str = ""
    inputs: str = ""  # left empty after warnings, so that the next build gives them again
    pictures: list[str] = field(default_factory=list)
    # Each file's own digest, and for a PDF that of the manuscript it was printed from.
    files: dict[str, str] = field(default_factory=dict)
    printed_from: dict[str, str] = field(default_factory=dict)

    @classmethod
    def open(cls, folder: Path) -> "Manifest":
        """A missing or damaged ledger is an empty one."""
        try:
            ledger = cls(**json.loads((folder / FILE_NAME).read_bytes()))
            texts = (*ledger.pictures, *ledger.files.values(), *ledger.printed_from.values())
        except (OSError, ValueError, TypeError, AttributeError, RecursionError):
            return cls()
        return ledger if all(isinstance(text, str) for text in texts) else cls()

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()

    def is_intact(self, folder: Path, name: str) -> bool:
        """Whether this file is in the folder, and just as a build left it."""
        path = folder / name
        return (
            name in self.files
            and path.suffix in (".html", ".pdf")
            and self.files[name] == digest_file(path) != ""
            and path.resolve().is_relative_to(folder.resolve())
        )
