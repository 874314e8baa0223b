"""Where one game's documents are made: its templates, styles and the names that they can use.

The app's screens use the templates alone, so what reads CSS or HTML is imported where it is needed.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from sisugen.choices import PAPERS as PAPERS
from sisugen.games.interface import Game, Ruleset
from sisugen.html import words
from sisugen.html.adventure_functions import map_drawer, prose
from sisugen.html.brand import Brand, css_string
from sisugen.html.drawings import Drawings
from sisugen.html.fit_text import fit_text
from sisugen.html.palette import Palette
from sisugen.html.plain_ornaments import RuledDrawings
from sisugen.html.qr_code import QrCodes
from sisugen.html.sandbox import Sandbox, locate_template_errors
from sisugen.html.sheet_slots import make_slot, share_rows
from sisugen.language import ENGLISH, Language
from sisugen.reading.files import SHIPPED, display_path, read_text
from sisugen.reading.project import Project
from sisugen.version import VERSION

if TYPE_CHECKING:
    from sisugen.html.assets import Assets
    from sisugen.html.document import HtmlDocument, Section


class HtmlRenderer:
    def __init__(
        self,
        project: Project,
        game: Game,
        ruleset: Ruleset,
        theme: str,
        language: Language = ENGLISH,
        palette: Palette | None = None,
    ) -> None:
        """`palette` is the theme's, if it has been read already."""
        self.project, self.game, self.ruleset, self.theme = project, game, ruleset, theme
        self.files = project.overlay("templates", (".html", ".css", ".js", ".svg"))
        self.brand = Brand(project, game.title)
        self.theme_palette = palette or self._read_palette()
        self.palette = self.theme_palette.values
        self.jinja = Sandbox(self.files)
        self.language = language.for_game(game.name, ruleset.stat_names)
        words.install(self.jinja, self.language)
        ornament = (RuledDrawings if self.brand.ornament == "ruled" else Drawings)(self.palette)
        self.qr_codes = QrCodes(project.options.site_url, game)
        self.jinja.globals |= {
            "game": {"name": game.name, "title": game.title},
            "edition": ruleset,
            "edition_title": project.options.title,
            "brand": self.brand,
            "fit_text": fit_text,
            "theme": theme,
            "palette": self.palette,
            "version": VERSION,
            "band": ornament.band,
            "die": ornament.die,
            "star": ornament.star,
            "tick": ornament.tick,
            "slot": make_slot(fillable=False),
            "fillable": False,
            "large_print": False,
            "qr_code": self.qr_codes.draw,
            "share_rows": share_rows,
            "draw_map": map_drawer(game.map_style, self.palette, self.language.label),
        }
        self.jinja.filters |= {
            "css_string": css_string,
            "prose": prose,
            "signed": lambda number: f"{number:+}".replace("-", "−"),
        }

    def for_forms(self) -> "HtmlRenderer":
        """A renderer like this one, in which slots become form fields."""
        return self.with_names(slot=make_slot(fillable=True), fillable=True)

    def for_large_print(self) -> "HtmlRenderer":
        """A renderer like this one, which sets what players read in large type."""
        return self.with_names(large_print=True)

    @property
    def large_print(self) -> bool:
        return bool(self.jinja.globals["large_print"])

    def with_names(self, **names: Any) -> "HtmlRenderer":
        """A renderer like this one, whose templates and macros can all use `names` too."""
        renderer = HtmlRenderer(
            self.project, self.game, self.ruleset, self.theme, self.language, self.theme_palette
        )
        renderer.assets = self.assets
        renderer.jinja.globals |= names
        return renderer

    @cached_property
    def assets(self) -> "Assets":
        from sisugen.html.assets import Assets

        return Assets(self.project, self.files)

    @cached_property
    def own_sources(self) -> dict[str, str]:
        shipped = (SHIPPED / "templates").parts
        own = (path for path in self.files.values() if path.parts[: len(shipped)] != shipped)
        return {display_path(path): read_text(path) for path in own}

    @cached_property
    def _has_own_html(self) -> bool:
        return any(not file.endswith(".css") for file in self.own_sources)

    def render(self, template: str, **names: Any) -> str:
        with locate_template_errors():
            html = self.jinja.get_template(template).render(names)
        return self.assets.embed_all(html, self.own_sources) if self._has_own_html else html

    def document(
        self,
        title: str,
        sections: list["Section"],
        styles: Sequence[str],
        paper: str,
        *,
        look: str = "",
        tagged: bool = False,
        sources: dict[str, str] | None = None,
        bar: bool = False,
    ) -> "HtmlDocument":
        """Put sections into document.html, with their styles.

        Each of `styles` names templates/NAME.css and templates/GAME/NAME.css, if they exist.
        `look` adds classes to the root, and `sources` more files to look in for a layout problem.
        With a `bar`, the web page has contents and links at its top, and its sheets can be played.
        """
        from sisugen.html.browser_parts import page_screen
        from sisugen.html.css_words import translate_css
        from sisugen.html.document import HtmlDocument
        from sisugen.html.tags import placeholder, split_at_placeholder

        if self.large_print:
            styles, look = [*styles, "large-print"], f"{look} large-print"
        look += " with-own-name" * self.brand.has_name
        width, height = PAPERS[paper]
        css = f"@page{{size:{width:g}mm {height:g}mm}}\n"
        css += translate_css(self._css(styles), self.language)
        page = self.render(
            "document.html",
            title=self.brand.titled(title),
            css=Markup(self.theme_palette.defaults + css + self.theme_palette.drawing_rules()),
            look=f"{self.game.name} {paper} {self.theme} {look}".strip(),
            body=Markup(placeholder("body")),
        )
        head, tail = split_at_placeholder(page, "body") or (page, "")
        sources = self.own_sources | (sources or {})
        warnings = tuple(warning for section in sections for warning in section.warnings)
        return HtmlDocument(head, sections, tail, tagged, sources, warnings, page_screen(self, bar))

    def _read_palette(self) -> Palette:
        from sisugen.html.read_palette import read_palette

        return read_palette(self._css(()), self.own_sources)

    def _css(self, styles: Sequence[str]) -> str:
        game = self.game.name
        names = [f"{folder}{name}" for name in ("base", *styles) for folder in ("", f"{game}/")]
        names += ["brand"] * self.brand.is_used
        themes = (f"themes/{self.theme}", "theme", f"{game}/theme")
        return self._joined(names) + self.brand.css + self._joined(themes)

    def _joined(self, names: Sequence[str]) -> str:
        return "".join(self.assets.stylesheet(f"{name}.css") for name in names)
