"""Chapters bound into one book: anchors, cross-references, contents and the index."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import unescape
from itertools import count, pairwise

from markupsafe import Markup, escape

from sisugen.html.rulebook.chapters import Heading, Link, ParsedChapter
from sisugen.problems import Problem, did_you_mean, quote, stop_on_errors

# Text is escaped by now, so these can match only real tags.
_ID = re.compile(r' id="([^"]*)"')
_ID_OR_TERM = re.compile(r'<h[1-3] id="([^"]*)"| data-index="([^"]*)"')


@dataclass
class Chapter:
    id: str
    title: str
    classes: list[str]
    sections: list[Heading]
    heading: Markup
    body: Markup
    number: int | None = None


@dataclass
class IndexEntry:
    name: str
    # The anchor of its first mention in each section, by that section's title.
    mentions: dict[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return slug(self.name)

    @property
    def letter(self) -> str:
        return self.key[0].upper() if self.key[0].isalpha() else "#"


def slug(title: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", title) if not unicodedata.combining(c))
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", bare.casefold()))) or "section"


def bind(readers: Sequence[ParsedChapter]) -> tuple[list[Chapter], list[IndexEntry]]:
    problems = [problem for reader in readers for problem in reader.problems]
    titles = _anchor(readers, problems)
    # A project that replaces a chapter cannot mend the shipped links that led into it.
    forgiving = not all(reader.draft.shipped for reader in readers)
    for reader in readers:
        for link in reader.links:
            if link.target in titles:
                _refer(link, titles[link.target])
            elif forgiving and reader.draft.shipped:
                _unlink(link)
            else:
                hint = did_you_mean(f"#{link.target}", (f"#{anchor}" for anchor in titles))
                message = f"no heading has the anchor {quote('#' + link.target)}"
                problems.append(Problem(link.location, message, hint, "reference"))
    chapters = [chapter for reader in readers for chapter in _chapters(reader, problems)]
    stop_on_errors(problems)
    for number, chapter in enumerate((c for c in chapters if "unnumbered" not in c.classes), 1):
        chapter.number = number
    return chapters, _index(chapters, titles)


def _anchor(readers: Sequence[ParsedChapter], problems: list[Problem]) -> dict[str, str]:
    """Give every heading an anchor: typed ones first, and the shipped before a project's."""
    held = (html for reader in readers for html in reader.draft.held)
    titles = {anchor: anchor for html in held for anchor in _ID.findall(html)}
    ordered = sorted(readers, key=lambda reader: not reader.draft.shipped)
    headings = [heading for reader in ordered for heading in reader.headings]
    for heading in sorted(headings, key=lambda heading: not heading.id):
        if heading.id in titles:
            message = f"{quote(titles[heading.id])} already has the anchor #{heading.id}"
            problems.append(Problem(heading.location, message, "Choose another.", "reference"))
        elif not heading.id:
            stem = slug(heading.title)
            names = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
            heading.id = next(name for name in names if name not in titles)
        titles[heading.id] = heading.title
        heading.token.attrSet("id", heading.id)
        if heading.classes and heading.level > 1:
            heading.token.attrSet("class", " ".join(heading.classes))
    return titles


def _refer(link: Link, title: str) -> None:
    link.opening.attrSet("class", "ref")
    if link.empty:
        link.closing.type, link.closing.content = "html_inline", f"{escape(title)}</a>"


def _unlink(link: Link) -> None:
    link.opening.type = link.closing.type = "text"
    link.closing.content = link.target.replace("-", " ") if link.empty else ""


def _chapters(reader: ParsedChapter, problems: list[Problem]) -> Iterator[Chapter]:
    """Each `# Title` starts one. A file that prints nothing has none."""
    tokens = reader.tokens
    headings = {id(heading.token): heading for heading in reader.headings}
    starts = [at for at, t in enumerate(tokens) if t.tag == "h1" and t.nesting > 0 and not t.level]
    if tokens and starts[:1] != [0]:
        location = reader.draft.location(tokens[0].map[0] if tokens[0].map else 0)
        hint = "Make its first line a title, such as: # Sea travel"
        problems.append(Problem(location, "a chapter must begin with its title", hint, "chapter"))
    for start, end in pairwise([*starts, len(tokens)]):
        title, *inner = (headings[id(t)] for t in tokens[start:end] if id(t) in headings)
        yield Chapter(
            title.id,
            title.title,
            title.classes,
            [heading for heading in inner if heading.level == 2],
            Markup(reader.html(tokens[start : start + 3])),
            Markup(reader.html(tokens[start + 3 : end])),
        )


def _index(chapters: list[Chapter], titles: dict[str, str]) -> list[IndexEntry]:
    """Turn each marked term into an anchor, and gather them in alphabetical order."""
    entries: dict[str, IndexEntry] = {}
    section, numbers = "", count(1)

    def mark(match: re.Match[str]) -> str:
        nonlocal section
        if match[1] is not None:
            section = titles.get(unescape(match[1]), section)
            return match[0]
        name, anchor = unescape(match[2]), f"term.{next(numbers)}"
        entry = entries.setdefault(name.casefold(), IndexEntry(name[:1].upper() + name[1:]))
        entry.mentions.setdefault(section, anchor)
        return f' id="{anchor}"'

    for chapter in chapters:
        chapter.heading = Markup(_ID_OR_TERM.sub(mark, str(chapter.heading)))
        chapter.body = Markup(_ID_OR_TERM.sub(mark, str(chapter.body)))
    return sorted(entries.values(), key=lambda entry: (entry.letter != "#", entry.key))
