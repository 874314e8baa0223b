"""Turning what went wrong on a page into a problem at a line that the user can mend."""

import logging
import re
from collections.abc import Iterable, Iterator
from html import unescape

from sisugen.printing.losses import Loss
from sisugen.printing.manuscript import Leaf, Manuscript
from sisugen.problems import Place, Problem, listed, quoted


def _first_line_with(needles: Iterable[str], sources: dict[str, str]) -> Place | None:
    for needle in needles:
        for file, text in sources.items():
            if needle and (at := text.find(needle)) >= 0:
                return Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    return None


def word_loss(loss: Loss, leaf: Leaf, manuscript: Manuscript) -> Problem:
    sources = manuscript.own_sources
    clues = [loss.words.strip()[:40]] if len(loss.words.strip()) > 8 else []
    for element in loss.within[:4]:
        clues += (element.get(key, "") for key in ("style", "id", "data-slot"))
        clues += (f'class="{element.get("class")}"', f".{element.get('class', ' ').split(' ')[0]} ")
    clues = [clue for clue in clues if clue != ". "]
    fallback = leaf.place or next(map(Place, sources), None)
    whose = f" for {quoted(leaf.subject)}" if leaf.subject else ""
    return Problem(
        _first_line_with(clues, sources) or fallback,
        f"the text {quoted(loss.words)}{whose} {loss.fate}",
        "Let its box grow, make the box a slot() so that it can continue, or shorten the text."
        if loss.serious
        else "Use 7 pt or more for labels, and 9 pt for what is read in play.",
        "layout",
        "error" if loss.serious else "warning",
    )


def word_complaints(records: list[logging.LogRecord], manuscript: Manuscript) -> Iterator[Problem]:
    """WeasyPrint's log, as far as it means that something is missing from the page."""
    missing: dict[str, None] = {}
    for record in records:
        message = record.getMessage()
        if glyph := re.search(r"\.notdef.*\(U\+([0-9A-F]+)\)", message, re.DOTALL):
            missing[chr(int(glyph[1], 16))] = None
        elif record.levelno >= logging.ERROR:
            place = _first_line_with(
                re.findall(r"[^\s'\"]{5,}", message)[::-1], manuscript.own_sources
            )
            yield Problem(
                place, f"part of the page could not be made: {message[:200]}", rule="layout"
            )
    for leaf in manuscript.leaves if missing else ():
        text = unescape(leaf.html.decode())
        if absent := [letter for letter in missing if letter in text]:
            names = listed(f"{letter} (U+{ord(letter):04X})" for letter in absent[:8])
            whose = f", which {quoted(leaf.subject)} needs" if leaf.subject else ""
            yield Problem(
                leaf.place or _first_line_with(absent, manuscript.own_sources),
                f"no installed font has {names}{whose}",
                "The PDF shows an empty box there. Install a font that has it, such as Noto Sans.",
                "font",
                "warning",
            )
