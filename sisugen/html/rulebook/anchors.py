"""Anchors for headings, and the links that lead to them."""

import re
import unicodedata


def slug(title: str) -> str:
    """A title in lower case with hyphens, and without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", title).casefold()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"\w+", re.sub("['’]", "", unaccented))
    return "-".join(words) or "section"
