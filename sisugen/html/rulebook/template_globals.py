"""What a chapter can use, beyond the names that every template has."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from jinja2.runtime import Macro

from sisugen.games.characters.base import Character
from sisugen.games.pregens.options import PregenOptions
from sisugen.html.markdown.roll_tables.attributes import heading_attributes
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.rulebook.adventures import BookAdventures
from sisugen.html.templating.sandbox import locate_template_errors
from sisugen.problems import Location, did_you_mean, input_error, quote, stop_on_errors
from sisugen.reading.nodes import node_from, normalize_name

# The project's characters by name. They are read only if a chapter asks for value.
CharacterLookup = Callable[[], Mapping[str, Character]]


def functions(renderer: HtmlRenderer, characters: CharacterLookup) -> dict[str, Any]:
    def character(name: str) -> Character:
        """The project's character of this name."""
        known = characters()
        for key, found in known.items():
            if normalize_name(key) == normalize_name(name):
                return found
        hint = did_you_mean(name, known) or f"Put it in content/{renderer.game.name}/characters/."
        raise input_error(None, f"there is no character {quote(name)}", hint, "chapter")

    def if_legal(data: dict[str, Any]) -> Character | None:
        """A character written in a template, unless it has a problem under the project's rules."""
        checked = renderer.ruleset.check(node_from(data, Location("example")))
        return None if checked.parsed.problems else checked.character

    def pregen(seed: int = 1, setting: str | None = None) -> Character | None:
        data = renderer.ruleset.party(PregenOptions(1, seed, setting))[0]
        checked = renderer.ruleset.check(node_from(data, Location("pregen")))
        stop_on_errors(checked.parsed.problems)
        return checked.character

    adventures = BookAdventures(renderer)
    return {
        "character_named": character,
        "if_legal": if_legal,
        "pregen": pregen,
        "centred_columns": _centred_columns,
        "roll_attributes": heading_attributes,
        "adventure_named": adventures.named,
        "sample_adventure": adventures.sample,
    }


def _centred_columns(
    titles: Iterable[str], width: str | None = None
) -> list[tuple[str, str | None, str]]:
    """Columns for the macro `table`."""
    return [(title, width, "mid") for title in titles]


def macros(renderer: HtmlRenderer) -> dict[str, Any]:
    """All that book/macros.html, book/adventure.html and GAME/book/*.html define."""
    folder = f"{renderer.game.name}/book/"
    files = [name for name in renderer.files if name.startswith(folder) and name.endswith(".html")]
    names: dict[str, Any] = {}
    with locate_template_errors():
        for file in ("book/macros.html", "book/adventure.html", *files):
            defined = vars(renderer.jinja.get_template(file).module)
            names |= {name: value for name, value in defined.items() if name[0] != "_"}
    # Called directly, a macro would take on a chapter's lack of escaping and return plain text.
    return {
        name: partial(value) if isinstance(value, Macro) else value for name, value in names.items()
    }
