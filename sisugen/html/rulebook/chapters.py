"""One chapter file read as Markdown, with the places of its headings, links and pictures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from sisugen.html.assets import Assets
from sisugen.html.rulebook.jinja_pass import PLACEHOLDER, RenderedMarkdown
from sisugen.html.rulebook.markdown_rules import BOXES, BREAKS, box_words
from sisugen.problems import Location, Problem, SisugenError, did_you_mean, quote

_ATTRIBUTES = re.compile(r"\s*\{((?: *[#.][\w-]+)+) *\}$")
_BLOCK = re.compile(r"<(?:div|table|figure|section|article|aside|p|ul|ol|dl|h[1-6])\b|<!--")
_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)


@dataclass
class Heading:
    level: int
    title: str
    id: str  # empty until the book gives it one, unless the author has
    classes: list[str]
    location: Location
    token: Token = field(repr=False)


@dataclass
class Link:
    target: str
    location: Location
    opening: Token
    closing: Token
    empty: bool


class ParsedChapter:
    def __init__(self, rendered: RenderedMarkdown, markdown: MarkdownIt, assets: Assets) -> None:
        self.rendered, self._markdown, self._assets = rendered, markdown, assets
        self.headings: list[Heading] = []
        self.links: list[Link] = []
        self.problems: list[Problem] = []
        self.tokens = markdown.parse(rendered.markdown)
        line = 0
        for at, token in enumerate(self.tokens):
            line = token.map[0] if token.map else line
            if token.type == "container_box_open":
                self._check_box(token, line)
            elif token.type == "th_open":
                token.attrSet("scope", "col")
            elif token.type == "inline":
                self._inline(self.tokens[at - 1], token, self.tokens[at + 1], line)

    def html(self, tokens: list[Token]) -> str:
        return self.rendered.fill_html(
            self._markdown.renderer.render(tokens, self._markdown.options, {})
        )

    def _error(self, location: Location, message: str, hint: str) -> None:
        self.problems.append(Problem(location, message, hint, "chapter"))

    def _check_box(self, token: Token, line: int) -> None:
        kind, location = self.rendered.fill_text(box_words(token)[0]), self.rendered.location(line)
        end = token.map[1] if token.map else line
        inside = self.rendered.markdown.split("\n")[line + 1 : end + 1]
        marks = [text.lstrip("> ").split() for text in inside if token.markup in text]
        if kind not in BOXES:
            self._error(location, f"there is no box {quote(kind)}", did_you_mean(kind, BOXES))
        elif not marks or any(mark[0] == token.markup and mark[1:] for mark in marks):
            hint = "End it with a line of ::: alone. A box around another takes more colons."
            self._error(location, "this box is never closed", hint)

    def _inline(self, opening: Token, inline: Token, closing: Token, line: int) -> None:
        children = inline.children or []
        if opening.type == "heading_open":
            self._heading(opening, children, line)
        for at, (child, where) in enumerate(_with_lines(children, line)):
            if child.type == "link_open":
                self._link(children[at:], where)
            elif child.type == "image":
                self._picture(child, where)
        if opening.type == "paragraph_open" and (block := self._block(inline)) is not None:
            opening.hidden = closing.hidden = True
            inline.children = [Token("html_inline", "", 0, content=block)]

    def _block(self, inline: Token) -> str | None:
        """What a paragraph stands for, if it is only a break, a picture or macros' blocks."""
        text, children = inline.content.strip(), inline.children or []
        if text in BREAKS:
            return f'<div class="{BREAKS[text]}"></div>'
        if [child.type for child in children] == ["image"]:
            caption = children[0].attrs.pop("title", "")
            return Markup("<figure>{}{}</figure>").format(
                Markup(self._markdown.renderer.renderInline(children, self._markdown.options, {})),  # type: ignore[attr-defined]
                Markup("<figcaption>{}</figcaption>").format(caption) if caption else "",
            )
        if not PLACEHOLDER.sub("", text).strip() and _BLOCK.match(self.rendered.fill_html(text)):
            return text
        return None

    def _heading(self, token: Token, children: list[Token], line: int) -> None:
        words: list[str] = []
        if children and (found := _ATTRIBUTES.search(children[-1].content)):
            words, children[-1].content = found[1].split(), children[-1].content[: found.start()]
        title = self.rendered.fill_text("".join(child.content for child in children)).strip()
        anchor = next((word[1:] for word in words if word[0] == "#"), "")
        classes = [word[1:] for word in words if word[0] == "."]
        location = self.rendered.location(line)
        self.headings.append(Heading(int(token.tag[1]), title, anchor, classes, location, token))

    def _link(self, tokens: list[Token], line: int) -> None:
        opening = tokens[0]
        closing = next(token for token in tokens if token.type == "link_close")
        address = self.rendered.fill_text(str(opening.attrs["href"]))
        opening.attrSet("href", address)
        if "title" in opening.attrs:
            opening.attrSet("title", self.rendered.fill_text(str(opening.attrs["title"])))
        location = self.rendered.location(line, address)
        if address.startswith("#"):
            empty = tokens[1] is closing
            self.links.append(Link(unquote(address[1:]), location, opening, closing, empty))
        elif not _OUTSIDE.match(address):
            hint = (
                "Link to a heading in any chapter as (#its-anchor), or to a page as (https://...)."
            )
            self._error(location, f"the link to {quote(address)} leads nowhere", hint)

    def _picture(self, token: Token, line: int) -> None:
        name = unquote(self.rendered.fill_text(str(token.attrs["src"])))
        location = self.rendered.location(line, "![")
        if not (alt := self.rendered.fill_text(token.content).strip()):
            hint = "Describe it for files who cannot see it: ![A map of the lakes](map.png)"
            self._error(location, f"the picture {quote(name)} has no description", hint)
        token.children = [Token("text", "", 0, content=alt)]
        try:
            path = self._assets.locate(name, location, self.rendered.path.parent)
            token.attrSet("src", self._assets.uri(path, location))
        except SisugenError as error:
            self.problems += error.problems


def _with_lines(children: list[Token], line: int) -> Iterator[tuple[Token, int]]:
    for child in children:
        yield child, line
        line += child.type in ("softbreak", "hardbreak")
