"""Rewrite what Jinja would misread: comments, Jekyll's tags and Homebrewery's braces.

Every change keeps each line at its number.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection

from sisugen.html.rulebook.chapter_file import ChapterFile
from sisugen.problems import Location, input_error, quote

_RAW = r"(?P<raw>\{%[-+]?\s*raw\s*[-+]?%\}(?s:.*?)\{%[-+]?\s*endraw\s*[-+]?%\})"
_CODE = r"(?P<code>^ *(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)^ *(?P=fence)|`[^`\n]+`)"
_JINJA = r"\{\{[^{}\n]*\}\}|\{%[^%\n]*%\}"
_COMMENT = rf"{_JINJA}|{_CODE}|<!--(?P<comment>(?s:.*?))(?P<end>-->|\Z)"
_JEKYLL_ADDRESS = (
    r"\{\{\s*site\.(?:baseurl|url)\s*\}\}"
    r"|\{%\s*(?:link|post_url)\s+(?P<link>\S+)\s*%\}"
    r"""|\{\{\s*["'](?P<url>[^"'\n]*)["']\s*\|\s*(?:relative|absolute)_url\s*\}\}"""
)
_JEKYLL_TITLE = r"\{\{\s*page\.title\s*\}\}"
_JEKYLL_INCLUDE = r"\{%-?\s*include(?:_relative)?\s+[\w/-]+\.\w+[^%\n]*%\}"
_STYLES = r"""(?:[^\s{}"]|"[^"\n]*")*"""
_BREW_BLOCK = rf"^ *\{{\{{(?P<styles>{_STYLES}) *$|^ *(?P<close>\}}\}}) *$"
_BREW_SPAN = (
    rf"\{{\{{(?P<styles>(?P<name>[A-Za-z#][\w-]*)(?:[,:]{_STYLES})?)"
    r"(?: (?P<text>[^{}\n]*))?\}\}"
)
_BREW_SIGN = re.compile(
    r"^ *(?:\\page|\\column|\{\{[a-zA-Z][\w,:#-]*) *$|\{\{[a-zA-Z]+,[a-zA-Z#]", re.MULTILINE
)
_BREW_BOXES = {"note", "descriptive", "monster", "quote"}


def prepare_for_jinja(file: ChapterFile, known_names: Collection[str]) -> str:
    text = _Text(file)
    _comments(text)
    _jekyll(text)
    if _BREW_SIGN.search(text.text):
        _homebrewery_blocks(text)
        _homebrewery_spans(text, known_names)
    return text.text


class _Text:
    def __init__(self, file: ChapterFile) -> None:
        self.file, self.text = file, file.body
        self._line_ends: list[int] = []

    def replace(self, pattern: str, replacement: Callable[[re.Match[str]], str]) -> None:
        """Replace each match that is outside {% raw %}."""
        self._line_ends = [end.end() for end in re.finditer("\n", self.text)]
        self.text = re.sub(
            f"{_RAW}|{pattern}",
            lambda match: match["raw"] or replacement(match),
            self.text,
            flags=re.MULTILINE,
        )

    def location(self, match: re.Match[str]) -> Location:
        line = bisect_right(self._line_ends, match.start()) + 1
        return self.file.location(line, match[0].strip()[:4])


def _comments(text: _Text) -> None:
    def replacement(match: re.Match[str]) -> str:
        if match["code"]:
            return match[0].replace("<!--", "{{ '<!--' }}")
        if match["comment"] is None:
            return match[0]
        if not match["end"] or "<!--" in match["comment"]:
            location = text.location(match)
            raise input_error(
                location, "this comment is never closed", "End it with -->", "chapter"
            )
        # To Jinja, the third hyphen of <!--- would mean "join the words on either side".
        return f"<!-- {match['comment']} -->"

    text.replace(_COMMENT, replacement)


def _jekyll(text: _Text) -> None:
    def include(match: re.Match[str]) -> str:
        hint = "Put its text in the chapter, or make it a macro in templates/."
        text.file.warn(text.location(match), f"Jekyll's {quote(match[0])} is left out", hint)
        return ""

    text.replace(_JEKYLL_ADDRESS, lambda match: match["link"] or match["url"] or "")
    text.replace(_JEKYLL_INCLUDE, include)
    if title := text.file.front_matter.title:
        text.replace(_JEKYLL_TITLE, lambda _: f"{{{{ {title!r} }}}}")


def _homebrewery_blocks(text: _Text) -> None:
    """A block runs from a line such as "{{note" to a line of "}}"."""
    open_fences: list[str] = []

    def replacement(match: re.Match[str]) -> str:
        if match["close"]:
            return open_fences.pop() if open_fences else match[0]
        if not match["styles"] or "(" in match["styles"].partition(":")[0]:
            return match[0]  # Jinja, over several lines
        if _BREW_BOXES.isdisjoint(match["styles"].split(",")):
            message = f"Homebrewery's {quote(match[0])} is ignored, and its text is printed plainly"
            text.file.warn(text.location(match), message, "For a box, write ::: note")
            open_fences.append("")
            return ""
        # A box around another takes more colons.
        open_fences.append(":" * max(3, 9 - len(open_fences)))
        return f"{open_fences[-1]} note"

    text.replace(_BREW_BLOCK, replacement)


def _homebrewery_spans(text: _Text, known_names: Collection[str]) -> None:
    """A span is such as "{{pen,color:red Some words}}"."""
    own_names = set(re.findall(r"\w+", " ".join(re.findall(r"\{%[^%]*%\}", text.text))))

    def replacement(match: re.Match[str]) -> str:
        is_jinja = match["name"] in known_names or match["name"] in own_names
        if is_jinja and match["styles"] == match["name"]:
            return match[0]
        message = f"Homebrewery's style {quote(match['styles'])} is ignored"
        text.file.warn(text.location(match), message, "Use *italics*, **bold** or a ::: note box.")
        return match["text"] or ""

    text.replace(_BREW_SPAN, replacement)
