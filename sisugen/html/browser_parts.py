"""What only a browser gets: dark mode, the bar above sheets and kits, and the play sheets.

None of it is made until the web page is written, and none of it reaches the PDF's layout.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from sisugen.games.loaded_character import LoadedCharacter
from sisugen.html.document import Links, Screen, ScreenOnly
from sisugen.reading.files import SHIPPED, read_text

if TYPE_CHECKING:
    from sisugen.html.renderer import HtmlRenderer

_PLAY_SCRIPTS = ("recipes", "saved", "play")


def page_screen(renderer: "HtmlRenderer", bar: bool) -> ScreenOnly[[Links], Screen]:
    """What goes round a document. With a `bar`, it may hold play sheets."""
    make = partial(_with_bar if bar else _with_links, renderer)
    if _has_own_templates(renderer):
        make(Links())
    return ScreenOnly(make)


def play_sheets(
    renderer: "HtmlRenderer", places: Sequence[LoadedCharacter | None], with_picture: bool = False
) -> ScreenOnly[[], str] | None:
    """The play sheets that stand in for one printed sheet. A blank place has none.

    They copy its picture, so that a portrait is in the file once, unless made `with_picture`.
    """
    characters = [loaded for loaded in places if loaded]
    if not characters or f"{renderer.game.name}/play.html" not in renderer.files:
        return None
    make = partial(_play_sheets, renderer, characters, with_picture)
    if _has_own_templates(renderer):
        make()
    return ScreenOnly(make)


def _has_own_templates(renderer: "HtmlRenderer") -> bool:
    """If so they are tried at once, so that a mistake is reported with those of the document."""
    return any(name.endswith(".html") for name in renderer.own_sources)


def _play_sheets(
    renderer: "HtmlRenderer", characters: Sequence[LoadedCharacter], with_picture: bool
) -> str:
    game = renderer.game.name
    # A project's own sheet may say things that the shipped play sheet does not, so both show.
    own_sheet = _is_own(renderer, f"{game}/sheet.html") or _is_own(renderer, f"{game}/panels.html")
    with_paper = own_sheet and not _is_own(renderer, f"{game}/play.html")
    return "".join(
        renderer.render(
            f"{game}/play.html",
            character=loaded.character,
            portrait=loaded.portrait,
            with_picture=with_picture,
            with_paper=with_paper,
        )
        for loaded in characters
    )


def _is_own(renderer: "HtmlRenderer", template: str) -> bool:
    path = renderer.files.get(template)
    return path is not None and not path.is_relative_to(SHIPPED / "templates")


def _dark_mode(renderer: "HtmlRenderer") -> str:
    return f"<script>{_script(renderer, ['dark'])}</script>\n"


def _with_links(renderer: "HtmlRenderer", links: Links) -> Screen:
    before = _dark_mode(renderer) + renderer.render("screen/links.html", links=links)
    return Screen(_styles(renderer, ["dark", "links"]), before, "")


def _with_bar(renderer: "HtmlRenderer", links: Links) -> Screen:
    dark = _dark_mode(renderer)
    bar = renderer.render("screen/top.html", links=links)
    template = f"{renderer.game.name}/play-shared.html"
    shared = renderer.render(template) if template in renderer.files else ""
    scripts = "".join(
        f'<script type="module">{_script(renderer, names)}</script>\n'
        for names in (["bar"], _PLAY_SCRIPTS)
    )
    styles = _styles(renderer, ["dark", "bar", "play", "paper"])
    # Modules wait for the page. After <main>, they would make Firefox print a blank last page.
    return Screen(styles, f"{dark}{scripts}{bar}{shared}<main>", "</main>")


def _styles(renderer: "HtmlRenderer", names: Sequence[str]) -> str:
    files = [*(f"screen/{name}.css" for name in names), f"{renderer.game.name}/screen.css"]
    return "".join(map(renderer.assets.stylesheet, files))


def _script(renderer: "HtmlRenderer", names: Sequence[str]) -> str:
    """These files as one script. Inside a page they share a scope, and so import nothing."""
    texts = (read_text(renderer.files[f"screen/{name}.js"]) for name in names)
    lines = (line.strip() for text in texts for line in text.splitlines())
    code = "\n".join(line for line in lines if not line.startswith("import "))
    return code.replace("</", r"<\/")
