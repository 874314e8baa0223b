"""Styles, pictures and fonts, taken from the project or the package and put into the page."""

import re
from collections.abc import Mapping
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from sisugen.html.css_variables import root_variables
from sisugen.problems import Location, input_error, quote
from sisugen.reading.files import MB, display_path, read_bytes, read_text
from sisugen.reading.pictures import data_uri, locate, picture_uri
from sisugen.reading.project import Project

_AS_THEY_ARE = {
    ".svg": "image/svg+xml",
    **{f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")},
}
_PAGE_PIXELS = 2600  # the long side of an A5 page at 300 dpi, with bleed
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_CSS_REFERENCE = re.compile(
    r"""@import\s+(?:url\()?\s*["']?(?P<sheet>[^"');]+)["']?\s*\)?[^;]*;?"""
    r"""|url\(\s*(?P<quote>["']?)(?!["']?(?:data:|\#))(?P<file>.*?)(?P=quote)\s*\)""",
    re.IGNORECASE,
)
_TAG = re.compile(r"(<style\b[^>]*>)(.*?)(?=</style>)|<(\w+)\s[^>]*>", re.DOTALL | re.IGNORECASE)
_SOURCE = re.compile(
    r"""(?<=\s)(src|srcset|poster|data|(?:xlink:)?href)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""",
    re.IGNORECASE,
)


class Assets:
    def __init__(self, project: Project, files: Mapping[str, Path]) -> None:
        self._project, self._files = project, files
        self._folders = [root / "templates" for root in reversed(project.roots)]
        self._uris: dict[tuple[Path, int], str] = {}
        # Every file put into a page, so that a build knows what it depends on.
        self.used: set[Path] = set()

    def locate(self, name: str, location: Location, beside: Path | None = None) -> Path:
        folders = [*([beside] if beside else []), *self._folders, self._project.roots[-1]]
        path = locate(name, folders, self._project.roots, location)
        self.used.add(path)
        return path

    def uri(self, path: Path, location: Location, pixels: int = _PAGE_PIXELS) -> str:
        if (path, pixels) not in self._uris:
            kind = _AS_THEY_ARE.get(path.suffix.lower())
            self._uris[path, pixels] = (
                data_uri(read_bytes(path, 30 * MB), kind)
                if kind
                else picture_uri(path, location, pixels)
            )
        return self._uris[path, pixels]

    def stylesheet(self, name: str) -> str:
        """A stylesheet under templates/, or nothing if there is none of that name."""
        return self._css_file(self._files[name], ()) if name in self._files else ""

    def _css_file(self, path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise input_error(
                Location(display_path(path)), "this stylesheet imports itself", "Drop the @import."
            )
        css = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), read_text(path))
        css = self._css(css, Location(display_path(path)), path.parent, (*importers, path))
        return re.sub(r"\s*\n\s*", "\n", css).replace("</", r"<\/")

    def _css(
        self, css: str, start: Location, beside: Path | None, importers: tuple[Path, ...]
    ) -> str:
        def embed(match: re.Match[str]) -> str:
            location = start._replace(line=start.line + css.count("\n", 0, match.start()))
            path = self.locate(unquote(match["sheet"] or match["file"]), location, beside)
            if not match["sheet"]:
                return f"url({self.uri(path, location)})"
            if path.suffix.lower() != ".css":
                raise input_error(location, f"{quote(path.name)} is not a stylesheet")
            return self._css_file(path, importers)

        return _CSS_REFERENCE.sub(embed, css)

    def embed_all(self, html: str, sources: Mapping[str, str]) -> str:
        """Put into the page whatever a user's template refers to by name."""

        def place_of(clue: str) -> Location:
            for file, text in sources.items():
                if (at := text.find(clue)) >= 0:
                    return Location(file, text.count("\n", 0, at) + 1)
            return Location(next(iter(sources), "templates"))

        def css(text: str) -> str:
            return _CSS_REFERENCE.sub(
                lambda m: self._css(m[0], place_of(m["sheet"] or m["file"]), None, ()), text
            )

        def source(match: re.Match[str]) -> str:
            name = unescape(match[2] or match[3] or match[4] or "")
            if not name or name.startswith(("data:", "#")):
                return match[0]
            location = place_of(name)
            return f'{match[1]}="{self.uri(self.locate(unquote(name), location), location)}"'

        def tag(match: re.Match[str]) -> str:
            if match[1]:
                return match[1] + css(match[2])
            link = _SOURCE.search(match[0])
            if match[3].lower() == "link" and "stylesheet" in match[0] and link:
                return f"<style>{css(f'@import {link[2] or link[3] or link[4]};')}</style>"
            styled = re.sub(r'(?<=\sstyle=")[^"]*', lambda m: css(m[0]), match[0])
            return styled if match[3].lower() == "a" else _SOURCE.sub(source, styled)

        return _TAG.sub(tag, html)


def palette(css: str) -> dict[str, str]:
    """The colours set on :root. Drawings need them as values: a PDF's SVG cannot see the CSS."""
    values = root_variables(css)
    return {name: value for name, value in values.items() if not re.search("[\"'<]", value)}
