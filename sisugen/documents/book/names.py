"""What a chapter can use, beyond the names that every template has."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from jinja2.runtime import Macro

from sisugen.documents.sandbox import placing_mistakes
from sisugen.documents.studio import Studio
from sisugen.games.protocol import Character, PartyOrder
from sisugen.problems import Place, did_you_mean, quoted, refuse, stop_on_errors
from sisugen.source.nodes import fold, node_from

# The project's characters by name. They are read only if a chapter asks for one.
Cast = Callable[[], Mapping[str, Character]]


def functions(studio: Studio, cast: Cast) -> dict[str, Any]:
    def character(name: str) -> Character:
        """One of the project's own."""
        known = cast()
        if found := next((one for key, one in known.items() if fold(key) == fold(name)), None):
            return found
        hint = did_you_mean(name, known) or f"Put it in content/{studio.game.name}/characters/."
        raise refuse(None, f"there is no character {quoted(name)}", hint, "chapter")

    def if_legal(data: dict[str, Any]) -> Character | None:
        """A character written in a template, unless this edition finds any fault with it."""
        checked = studio.edition.check(node_from(data, Place("example")))
        return None if checked.reading.problems else checked.character

    def pregen(seed: int = 1, setting: str | None = None) -> Character | None:
        data = studio.edition.party(PartyOrder(1, seed, setting))[0]
        checked = studio.edition.check(node_from(data, Place("pregen")))
        stop_on_errors(checked.reading.problems)
        return checked.character

    return {"character_named": character, "if_legal": if_legal, "pregen": pregen}


def macros(studio: Studio) -> dict[str, Any]:
    """All that is defined in templates/book/macros.html and in templates/GAME/book/*.html."""
    folder = f"{studio.game.name}/book/"
    files = [name for name in studio.files if name.startswith(folder) and name.endswith(".html")]
    names: dict[str, Any] = {}
    with placing_mistakes():
        for file in ("book/macros.html", *files):
            defined = vars(studio.jinja.get_template(file).module)
            names |= {name: value for name, value in defined.items() if name[0] != "_"}
    # Called directly, a macro would take on a chapter's lack of escaping and return plain text.
    return {name: partial(one) if isinstance(one, Macro) else one for name, one in names.items()}
