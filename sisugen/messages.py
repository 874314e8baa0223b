"""Messages that can be translated later. Each is an English string that remembers its parts.

The rules make them without knowing a language, the terminal prints them as they are, and
`Language.say` puts them into another language.
"""

import re
from collections.abc import Iterable, Mapping

PLACEHOLDER = re.compile(r"%\((\w+)\)s|%%")
# The only markup in a message. A translation may use those of them that its English has.
INLINE_TAG = re.compile(r"</?(?:b|i|em|strong|small|br)>")


class Message(str):
    """A sentence, with the pattern and the values that it was made from."""

    singular: str
    plural: str | None
    context: str | None
    values: Mapping[str, object]


class Label(str):
    """Text from the content, such as the name of a catalogue entry."""


class Listed(str):
    """Words joined as in a sentence."""

    words: list[str]
    joiner: str


class Joined(str):
    """Messages that follow one another."""

    parts: list[str]
    separator: str


class Quoted(str):
    """Text in quotation marks, which may be a name from the content."""


def fill(pattern: str, values: Mapping[str, object]) -> str:
    """Put each value in the place of its %(name)s."""
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]) if found[1] else "%", pattern)


def _message(
    singular: str, plural: str | None, context: str | None, values: Mapping[str, object]
) -> Message:
    pattern = singular if plural is None or values["num"] == 1 else plural
    message = Message(fill(pattern, values))
    message.singular, message.plural = singular, plural
    message.context, message.values = context, values
    return message


def _(text: str, /, **values: object) -> Message:
    return _message(text, None, None, values)


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> Message:
    """A message whose wording depends on a number, which it can print as %(num)s."""
    return _message(singular, plural, None, values | {"num": number})


def pgettext(context: str, text: str, /, **values: object) -> Message:
    """A message whose English has several meanings. `context` says which one this is."""
    return _message(text, None, context, values)


def npgettext(
    context: str, singular: str, plural: str, number: int, /, **values: object
) -> Message:
    return _message(singular, plural, context, values | {"num": number})


def listed(words: Iterable[str], joiner: str = "and") -> Listed:
    """Join words with "and" or "or": "a, b and c"."""
    words = list(words)
    *others, last = words or [""]
    text = Listed(f"{', '.join(others)} {joiner} {last}" if others else last)
    text.words, text.joiner = words, joiner
    return text


def joined(separator: str, parts: Iterable[str]) -> Joined:
    """Like str.join, but it leaves out the empty parts."""
    parts = list(filter(None, parts))
    text = Joined(separator.join(parts))
    text.parts, text.separator = parts, separator
    return text


def sentences(*parts: str) -> Joined:
    return joined(" ", parts)
