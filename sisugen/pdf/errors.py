"""Turning what went wrong on a page into a problem at a line that the user can mend."""

import logging
import re
from collections.abc import Iterable, Iterator
from html import unescape

from sisugen.html.document import HtmlDocument, Section
from sisugen.pdf.clipped_text import ClippedText
from sisugen.problems import Location, Problem, join_words, quote


def _first_line_with(needles: Iterable[str], sources: dict[str, str]) -> Location | None:
    for needle in needles:
        for file, text in sources.items():
            if needle and (at := text.find(needle)) >= 0:
                return Location(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    return None


def clipped_text_problem(
    loss: ClippedText, section: Section, html_document: HtmlDocument
) -> Problem:
    sources = html_document.own_sources
    clues = [loss.words.strip()[:40]] if len(loss.words.strip()) > 8 else []
    for element in loss.within[:4]:
        clues += (element.get(key, "") for key in ("style", "id", "data-slot"))
        clues += (f'class="{element.get("class")}"', f".{element.get('class', ' ').split(' ')[0]} ")
    clues = [clue for clue in clues if clue != ". "]
    fallback = section.location or next(map(Location, sources), None)
    whose = f" for {quote(section.subject)}" if section.subject else ""
    return Problem(
        _first_line_with(clues, sources) or fallback,
        f"the text {quote(loss.words)}{whose} {loss.fate}",
        "Let its box grow, make the box a slot() so that it can continue, or shorten the text."
        if loss.serious
        else "Use 7 pt or more for labels, and 9 pt for what is read in play.",
        "layout",
        "error" if loss.serious else "warning",
    )


def log_problems(
    records: list[logging.LogRecord], html_document: HtmlDocument
) -> Iterator[Problem]:
    """WeasyPrint's log, as far as it means that something is missing from the page."""
    missing: dict[str, None] = {}
    for record in records:
        message = record.getMessage()
        if glyph := re.search(r"\.notdef.*\(U\+([0-9A-F]+)\)", message, re.DOTALL):
            missing[chr(int(glyph[1], 16))] = None
        elif record.levelno >= logging.ERROR:
            location = _first_line_with(
                re.findall(r"[^\s'\"]{5,}", message)[::-1], html_document.own_sources
            )
            yield Problem(
                location, f"part of the page could not be made: {message[:200]}", rule="layout"
            )
    for section in html_document.sections if missing else ():
        text = unescape(section.html.decode())
        if absent := [letter for letter in missing if letter in text]:
            names = join_words(f"{letter} (U+{ord(letter):04X})" for letter in absent[:8])
            whose = f", which {quote(section.subject)} needs" if section.subject else ""
            yield Problem(
                section.location or _first_line_with(absent, html_document.own_sources),
                f"no installed font has {names}{whose}",
                "The PDF shows an empty box there. Install a font that has it, such as Noto Sans.",
                "font",
                "warning",
            )
