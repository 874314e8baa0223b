"""Join the chapter files into one book, with anchors, cross-references and the index."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from markupsafe import Markup, escape

from sisugen.html.rulebook.anchors import slug
from sisugen.html.rulebook.book_index import BookIndex, IndexEntry
from sisugen.html.rulebook.chapters import Heading, Link, ParsedChapter
from sisugen.html.rulebook.html_parts import IndexPlace, Part, element_ids, split_html
from sisugen.problems import Problem, did_you_mean, quote, stop_on_errors

IndexRenderer = Callable[[list[IndexEntry]], str]


@dataclass
class Chapter:
    id: str
    title: str
    classes: list[str]
    sections: list[Heading]
    heading: Markup
    body: Markup
    number: int | None = None


def assemble(files: Sequence[ParsedChapter], render_index: IndexRenderer) -> list[Chapter]:
    problems = [problem for file in files for problem in file.problems]
    titles = _assign_anchors(files, problems)
    # A project that replaces a chapter cannot mend the shipped links that led into it.
    has_own_chapters = not all(file.rendered.shipped for file in files)
    for file in files:
        for link in file.links:
            if link.target in titles:
                _refer(link, titles[link.target])
            elif has_own_chapters and file.rendered.shipped:
                _unlink(link)
            else:
                hint = did_you_mean(f"#{link.target}", (f"#{anchor}" for anchor in titles))
                message = f"no heading has the anchor {quote('#' + link.target)}"
                problems.append(Problem(link.location, message, hint, "reference"))
    chapters = [chapter for file in files for chapter in _chapters(file, problems)]
    stop_on_errors(problems)
    for number, chapter in enumerate((c for c in chapters if "unnumbered" not in c.classes), 1):
        chapter.number = number
    _add_index(chapters, BookIndex(titles), render_index)
    return chapters


def _assign_anchors(files: Sequence[ParsedChapter], problems: list[Problem]) -> dict[str, str]:
    """Give every heading an anchor: typed ones first, and the shipped before a project's."""
    values = (html for file in files for html in file.rendered.values)
    titles = {anchor: anchor for html in values for anchor in element_ids(html)}
    ordered = sorted(files, key=lambda file: not file.rendered.shipped)
    headings = [heading for file in ordered for heading in file.headings]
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


def _chapters(file: ParsedChapter, problems: list[Problem]) -> Iterator[Chapter]:
    """Each `# Title` starts one. A file that prints nothing has none."""
    tokens = file.tokens
    headings = {id(heading.token): heading for heading in file.headings}
    starts = [at for at, t in enumerate(tokens) if t.tag == "h1" and t.nesting > 0 and not t.level]
    if tokens and starts[:1] != [0]:
        location = file.rendered.location(tokens[0].map[0] if tokens[0].map else 0)
        hint = "Make its first line a title, such as: # Sea travel"
        problems.append(Problem(location, "a chapter must begin with its title", hint, "chapter"))
    for start, end in pairwise([*starts, len(tokens)]):
        title, *inner = (headings[id(t)] for t in tokens[start:end] if id(t) in headings)
        yield Chapter(
            title.id,
            title.title,
            title.classes,
            [heading for heading in inner if heading.level == 2],
            Markup(file.html(tokens[start : start + 3])),
            Markup(file.html(tokens[start + 3 : end])),
        )


def _add_index(chapters: list[Chapter], index: BookIndex, render_index: IndexRenderer) -> None:
    """Give each index term an anchor, and print the index wherever a chapter asks for it."""

    def join(parts: list[Part]) -> Markup:
        html = (
            render_index(index.entries()) if isinstance(p, IndexPlace) else str(p) for p in parts
        )
        return Markup("".join(html))

    collected = [
        (
            index.collect(split_html(str(chapter.heading))),
            index.collect(split_html(str(chapter.body))),
        )
        for chapter in chapters
    ]
    for chapter, (heading, body) in zip(chapters, collected, strict=True):
        chapter.heading, chapter.body = join(heading), join(body)
