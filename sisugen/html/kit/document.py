"""The one-shot kit: everything for one table, as one document."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from sisugen.games.adventures.outline import AdventureOutline
from sisugen.games.characters.loaded import LoadedCharacter
from sisugen.html.adventures.document import STYLES
from sisugen.html.assemble import make_document
from sisugen.html.document import HtmlDocument, Section
from sisugen.html.kit.pack_cards import as_things, cards_in, pack_cards
from sisugen.html.kit.standees import standees
from sisugen.html.markdown.prose import with_pictures
from sisugen.html.renderer import HtmlRenderer
from sisugen.html.sheets.document import sheets
from sisugen.html.tags import placeholder, split_at_placeholder
from sisugen.messages import Label, _

# In the order that they print. Each is templates/kit/NAME.html.
PARTS = (
    "cover",
    "sheets",
    "tents",
    "rules",
    "party",
    "screen",
    "cards",
    "standees",
    "adventure",
    "handouts",
)


def kit(
    renderer: HtmlRenderer,
    heroes: Sequence[LoadedCharacter],
    starter: AdventureOutline,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
) -> HtmlDocument:
    """`command` makes the kit again. Each piece of it is best kept on one line."""
    section = kit_section(renderer, heroes, starter, paper, parts, seed, command)
    name = _("%(title)s: a %(game)s one-shot", title=Label(starter.title), game=renderer.game.title)
    title = renderer.language.say(name)
    return make_document(renderer, title, [section], STYLES, paper, look="kit", bar=True)


def kit_section(
    renderer: HtmlRenderer,
    heroes: Sequence[LoadedCharacter],
    starter: AdventureOutline,
    paper: str,
    parts: Collection[str],
    seed: int,
    command: Sequence[str],
    subject: str = "",
    **names: Any,
) -> Section:
    """One kit with its sheets inserted. `subject` is its bookmark; `names` go to the templates."""
    chosen = [p for p in PARTS if p in parts and (p != "handouts" or starter.has_handouts)]
    html = renderer.render(
        "kit/kit.html",
        heroes=heroes,
        party=[hero.character for hero in heroes],
        starter=starter,
        foe_groups=[group for fight in starter.fights for group in fight.groups],
        standees=standees(heroes, starter),
        cards_in=cards_in,
        as_things=partial(as_things, renderer.jinja.filters["label"]),
        pack_cards=pack_cards,
        title=renderer.language.label(starter.title),
        all_parts=chosen,
        # A project's copy of an older cover.html would fail on a part that it has no words for.
        parts=[part for part in chosen if part not in ("handouts", "standees")],
        paper=paper,
        seed=seed,
        command=command,
        sheets=Markup(placeholder("sheets")),
        **names,
    )
    html = str(with_pictures(html, starter.pictures))
    warnings = renderer.qr_codes.warnings(heroes if {"sheets", "tents"} & {*chosen} else ())
    halves = split_at_placeholder(html, "sheets")
    if halves is None:
        return Section(html.encode(), subject, warnings=warnings)
    before, after = halves
    inserted = tuple(sheets(renderer, heroes, paper).sections)
    return Section(
        before.encode(), subject, inserted=inserted, after=after.encode(), warnings=warnings
    )
