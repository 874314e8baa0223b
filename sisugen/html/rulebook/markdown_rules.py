"""Authors' Markdown: CommonMark with tables, definitions, boxes, index terms and dice."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import escape
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin

from sisugen.dice import LADDER

# Each kind of box, and the label that it has unless the author gives one.
BOXES = {"example": "Example", "ruling": "Ruling", "note": "", "play": "", "group": ""}
BREAKS = {r"\pagebreak": "page-break", r"\columnbreak": "column-break"}
_TERM = re.compile(r"\[\[([^][|\n]*)(?:\|([^][\n]+))?\]\]")
_DIE = re.compile(rf":d({'|'.join(map(str, LADDER))}):")


def parser(icon: Callable[[int], str]) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True, "xhtmlOut": False})
    markdown.enable(["table", "strikethrough", "smartquotes"]).use(deflist_plugin)
    container_plugin(markdown, "box", validate=lambda words, _: bool(words.strip()), render=_box)
    markdown.inline.ruler.before("link", "term", _term)
    markdown.inline.ruler.before("link", "die", _die)
    markdown.add_render_rule("die", lambda _, tokens, at, *__: icon(int(tokens[at].info)))
    # Addresses may hold placeholders, so they are judged later, once those are filled.
    markdown.normalizeLink = lambda url: url  # type: ignore[method-assign]
    markdown.validateLink = lambda url: True  # type: ignore[method-assign]
    return markdown


def box_words(token: Token) -> tuple[str, str]:
    """The kind and the title that follow a box's colons."""
    kind, _, title = token.info.strip().partition(" ")
    return kind.lower(), title.strip()


def _box(_: object, tokens: Sequence[Token], at: int, *__: Any) -> str:
    if tokens[at].nesting < 0:
        return "</div>\n"
    kind, title = box_words(tokens[at])
    label = " · ".join(filter(None, (BOXES.get(kind), title)))
    return f'<div class="box-{escape(kind)}">' + (
        f'<p class="box-label">{escape(label)}</p>' if label else ""
    )


def _term(state: StateInline, silent: bool) -> bool:
    match = _TERM.match(state.src, state.pos, state.posMax)
    if not match or not (entry := (match[2] or match[1]).strip()):
        return False
    if not silent:
        state.push("term_open", "span", 1).attrSet("data-index", entry)
        state.push("text", "", 0).content = match[1]
        state.push("term_close", "span", -1)
    state.pos = match.end()
    return True


def _die(state: StateInline, silent: bool) -> bool:
    if not (match := _DIE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("die", "", 0)
        token.info, token.content = match[1], f"d{match[1]}"
    state.pos = match.end()
    return True
