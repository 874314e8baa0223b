"""Where one game's documents are made: its templates, styles and the names that they can use."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from sisugen.games.described.values import printed
from sisugen.games.interface import Game, Ruleset
from sisugen.html.adventures.columns import (
    balanced_columns,
    fit_in_columns,
    is_long_place,
    share_of_words,
)
from sisugen.html.adventures.template_globals import map_drawer, prose_filter
from sisugen.html.kit.foe_pictures import FoePictures
from sisugen.html.kit.tent_rows import tent_rows
from sisugen.html.look.brand import Brand, css_string
from sisugen.html.look.css.theme import read_palette
from sisugen.html.look.drawings import Drawings
from sisugen.html.look.face_pictures import FacePictures
from sisugen.html.look.faces import FacePainter
from sisugen.html.look.fit_text import common_size, fit_text
from sisugen.html.look.palette import Palette
from sisugen.html.look.plain_ornaments import RuledDrawings
from sisugen.html.markdown.prose import with_pictures
from sisugen.html.sheets.arranging.additions import BandArranger
from sisugen.html.sheets.arranging.pages import SheetArranger
from sisugen.html.sheets.gear_names import counted_name
from sisugen.html.sheets.qr_code import QrCodes
from sisugen.html.sheets.slots import make_slot
from sisugen.html.sheets.trait_rows import trait_rows
from sisugen.html.templating import words
from sisugen.html.templating.assets import Assets
from sisugen.html.templating.once import make_once
from sisugen.html.templating.sandbox import Sandbox, locate_template_errors
from sisugen.language import ENGLISH, Language
from sisugen.reading.files import SHIPPED, display_path, read_text
from sisugen.reading.project import Project
from sisugen.version import VERSION


def _with_described(files: dict[str, Path], game: str) -> dict[str, Path]:
    """Each template in described/ is also the game's, unless it has its own of that name."""
    shared = (name.partition("/") for name in files)
    return {
        f"{game}/{rest}": files[f"{top}/{rest}"] for top, _, rest in shared if top == "described"
    } | files


class HtmlRenderer:
    def __init__(
        self,
        project: Project,
        game: Game,
        ruleset: Ruleset,
        theme: str,
        language: Language = ENGLISH,
        palette: Palette | None = None,
        files: dict[str, Path] | None = None,
    ) -> None:
        """`palette` is the theme's and `files` are the templates, if they are known already."""
        self.project, self.game, self.ruleset, self.theme = project, game, ruleset, theme
        self.files = files or project.overlay("templates", (".html", ".css", ".js", ".svg"))
        if game.is_described:
            self.files = _with_described(self.files, game.name)
        self.brand = Brand(project, game.title, game.is_described)
        self.theme_palette = palette or self._read_palette()
        self.palette = self.theme_palette.values
        self.jinja = Sandbox(self.files)
        self.language = language.for_game(game.name, ruleset)
        words.install(self.jinja, self.language)
        ornament = (RuledDrawings if self.brand.ornament == "ruled" else Drawings)(self.palette)
        self.qr_codes = QrCodes(project.options.site_url, game)
        style = project.options.faces or ("star" if game.is_described else game.map_style)
        painter = None if style == "star" else FacePainter(self.files, self.theme_palette, style)
        self.faces = FacePictures(painter, ruleset.settings, self.language)
        self.jinja.globals |= {
            "game": {
                key: getattr(game, key) for key in ("name", "title", "credit", "is_described")
            },
            "edition": ruleset,
            "edition_title": project.options.title,
            "brand": self.brand,
            "fit_text": fit_text,
            "common_size": common_size,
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
            "in_zine": False,
            "has_own_play_sheet": self.is_own(f"{game.name}/play.html"),
            "once": make_once(),
            "qr_code": self.qr_codes.draw,
            "counted_name": partial(counted_name, self.jinja.filters["label"]),
            "trait_rows": partial(trait_rows, self.jinja.filters["label"]),
            "tent_rows": partial(tent_rows, self.jinja.filters["label"]),
            "arrange_sheet": SheetArranger(self.language.say),
            "arrange_additions": BandArranger(self.language.say).band,
            "printed": printed,
            "faces": self.faces,
            "foe_picture": FoePictures(project, game.name, self.files, self.theme_palette),
            "balanced_columns": balanced_columns,
            "fit_in_columns": fit_in_columns,
            "is_long_place": is_long_place,
            "share_of_words": share_of_words,
            "draw_map": map_drawer(game.map_style, self.palette, self.language.say),
        }
        self.jinja.filters |= {
            "css_string": css_string,
            "prose": prose_filter(
                project, ruleset, ornament.die, self.language, lambda: self.assets.pixels
            ),
            "with_pictures": with_pictures,
            "signed": lambda number: f"{number:+}".replace("-", "−"),
        }

    def for_forms(self) -> "HtmlRenderer":
        """A renderer like this one, in which slots become form fields."""
        return self.with_names(slot=make_slot(fillable=True), fillable=True)

    def for_large_print(self) -> "HtmlRenderer":
        """A renderer like this one, which sets what players read in large type."""
        return self.with_names(large_print=True)

    @property
    def fillable(self) -> bool:
        return bool(self.jinja.globals["fillable"])

    @property
    def large_print(self) -> bool:
        return bool(self.jinja.globals["large_print"])

    def with_names(self, **names: Any) -> "HtmlRenderer":
        """A renderer like this one, whose templates and macros can all use `names` too."""
        renderer = HtmlRenderer(
            self.project,
            self.game,
            self.ruleset,
            self.theme,
            self.language,
            self.theme_palette,
            self.files,
        )
        renderer.assets = self.assets
        renderer.jinja.globals |= names
        return renderer

    @cached_property
    def assets(self) -> Assets:
        return Assets(self.project, self.files)

    def is_own(self, template: str) -> bool:
        path = self.files.get(template)
        return path is not None and not path.is_relative_to(SHIPPED / "templates")

    @cached_property
    def own_sources(self) -> dict[str, str]:
        shipped = (SHIPPED / "templates").parts
        own = (path for path in self.files.values() if path.parts[: len(shipped)] != shipped)
        return {display_path(path): read_text(path) for path in own}

    @cached_property
    def has_own_html(self) -> bool:
        return any(not file.endswith(".css") for file in self.own_sources)

    def render(self, template: str, **names: Any) -> str:
        with locate_template_errors():
            html = self.jinja.get_template(template).render(names)
        return self.assets.embed_all(html, self.own_sources) if self.has_own_html else html

    def _read_palette(self) -> Palette:
        return read_palette(self.css(()), self.own_sources)

    def css(self, styles: Sequence[str]) -> str:
        game = self.game.name
        names = [f"{folder}{name}" for name in ("base", *styles) for folder in ("", f"{game}/")]
        if self.ruleset.is_extended and "sheet" in styles:
            names.insert(names.index("sheet") + 1, "described/sheet")
            names += ["additions", f"{game}/additions"]
        names += ["brand"] * self.brand.is_used
        themes = (f"themes/{self.theme}", "theme", f"{game}/theme")
        return self._joined(names) + self.brand.css + self._joined(themes)

    def _joined(self, names: Sequence[str]) -> str:
        return "".join(self.assets.stylesheet(f"{name}.css") for name in names)
