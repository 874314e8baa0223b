"""A language: its translations, and how it writes lists and numbers. It is plain data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from sisugen.messages import Label, Listed, Message, Sentences, fill

# A message's context, or "" if it has none, and its English text.
MessageKey = tuple[str, str]


@dataclass(frozen=True, eq=False)
class Language:
    code: str = "en"
    # Each message's translation, with one for each plural form if it has a plural.
    translations: Mapping[MessageKey, Sequence[str]] = field(default_factory=dict)
    plural_rule: str = "n != 1"
    decimal_sign: str = "."
    group_sign: str = ","
    percent_pattern: str = "{0}%"
    list_endings: Mapping[str, str] = field(default_factory=dict)  # by "and" and "or"
    # The game whose content `label` translates, and the stats that the project has renamed.
    game: str = ""
    stat_names: Mapping[str, str] = field(default_factory=dict)

    def for_game(self, game: str, stat_names: Mapping[str, str]) -> "Language":
        return replace(self, game=game, stat_names=stat_names)

    def pattern(self, message: Message) -> str:
        """The message in this language, with its placeholders still in it."""
        forms = self.translations.get((message.context or "", message.singular))
        if message.plural is None:
            return forms[0] if forms else message.singular
        number = message.values["num"]
        if forms and isinstance(number, int):
            return forms[min(_plural_form(self.plural_rule)(abs(number)), len(forms) - 1)]
        if forms:
            return forms[-1]
        return message.singular if number == 1 else message.plural

    def say(self, text: object) -> str:
        """Translate anything from `sisugen.messages`. Other values are left as they are."""
        match text:
            case Message():
                values = {name: self.say(value) for name, value in text.values.items()}
                return fill(self.pattern(text), values)
            case Label():
                return self.label(text)
            case Listed():
                return self.listed(map(self.say, text.words), text.joiner)
            case Sentences():
                return " ".join(map(self.say, text.parts))
        return str(text)

    def label(self, text: str) -> str:
        """What is printed for a text from the content: a name, an effect, a story line."""
        forms = self.translations.get((self.game, text))
        return forms[0] if forms else text

    def stat_name(self, stat: str) -> str:
        return self.label(self.stat_names.get(stat, stat.title()))

    def listed(self, words: Iterable[str], joiner: str = "and") -> str:
        *others, last = list(words) or [""]
        if not others:
            return last
        before, _, rest = self.list_endings.get(joiner, f"{{0}} {joiner} {{1}}").partition("{0}")
        between, _, after = rest.partition("{1}")
        return f"{before}{', '.join(others)}{between}{last}{after}"

    def number(self, english: str) -> str:
        """Rewrite a number such as "1,234.5" or "40%"."""
        digits = english.translate({ord("."): self.decimal_sign, ord(","): self.group_sign})
        if digits.endswith("%"):
            return self.percent_pattern.replace("{0}", digits.removesuffix("%"))
        return digits

    def sort_key(self, text: str) -> tuple[object, ...]:
        return (text.casefold(),)


ENGLISH = Language()


@cache
def _plural_form(rule: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(rule)
