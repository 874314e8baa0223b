"""Read a .po file, and report each mistake in it at its line."""

import re
from dataclasses import dataclass
from functools import lru_cache
from io import StringIO

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from sisugen.language import GAP, MessageKey, plural_form
from sisugen.messages import INLINE_TAG, PLACEHOLDER
from sisugen.problems import Location, Problem, input_error, join_words, quote, stop_on_errors

# Babel passes over a missing quotation mark, and would print the wrong text.
_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]\])?)\s+)?"(?:[^"\\]|\\.)*"')
_CAN_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": ("msgctxt", "msgid"),
    **{f"msgstr[{n}]": (f"msgstr[{n + 1}]", "msgctxt", "msgid") for n in range(10)},
}
_LIKE_A_PLACEHOLDER = re.compile(r"%%|%\(\w*\)?[a-z]?|\{\w+\}|%[sd]\b")
_NUMBERS = {"%(num)s", "%(count)s"}


@dataclass(frozen=True)
class PoFile:
    catalog: Catalog
    translations: dict[MessageKey, tuple[str, ...]]
    plural_rule: str | None  # if its header has one


def key_of(message: Message) -> MessageKey:
    return message.context or "", forms_of(message.id)[0]


@lru_cache(maxsize=32)
def parse_po(text: str, file: str, locale: Locale) -> PoFile:
    """`locale` serves if the header names none. The result is shared, so do not change it."""
    translation_lines = _check_syntax(text, file)
    try:
        catalog = read_po(StringIO(text), locale, abort_invalid=True)
    except PoFileError as error:
        raise input_error(Location(file, error.lineno + 1), str(error)) from error
    except (ValueError, LookupError) as error:
        hint = 'Mend the lines after the first msgid "".'
        raise input_error(Location(file), f"the header cannot be read: {error}", hint) from error
    translations, problems = {}, []
    for message in catalog:
        forms = forms_of(message.string)
        if message.id and all(form.strip() for form in forms) and not message.fuzzy:
            translations[key_of(message)] = forms
            lines = translation_lines[message.lineno or 0]
            for line, form in zip(lines, forms, strict=False):
                if mistake := _mistake(forms_of(message.id), form):
                    problems.append(Problem(Location(file, line), *mistake, rule="translation"))
    stop_on_errors(problems)
    return PoFile(catalog, translations, _plural_rule(catalog, text, file))


def forms_of(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def _check_syntax(text: str, file: str) -> dict[int, list[int]]:
    """Return the lines of each entry's translations, by the line of its msgid."""
    found: dict[int, list[int]] = {}
    first_lines: dict[str, int] = {}  # by the entry's msgctxt and msgid, as they are written
    last, start, number, key = "msgstr", 0, 0, ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (match := _LINE.fullmatch(line)) or not (match[1] or found or last == "msgctxt"):
            hint = 'Write msgstr "the text", with both quotation marks, and \\" for one inside it.'
            raise input_error(Location(file, number), "this is not a line of a .po file", hint)
        if keyword := match[1]:
            if keyword not in _CAN_FOLLOW[last]:
                expected = join_words(_CAN_FOLLOW[last], "or")
                message = f"{expected} must come here, not {keyword}"
                raise input_error(Location(file, number), message)
            if last == "msgid" and first_lines.setdefault(key, start) != start:
                # Babel would keep the first, even an empty one.
                message = f"this text is already at line {first_lines[key]}"
                raise input_error(Location(file, start), message, "Keep one of the two entries.")
            if keyword == "msgid":
                found[start := number] = []
            elif keyword.startswith("msgstr"):
                found[start].append(number)
            key = f"{key}\n" if last == "msgctxt" else ""
            last = keyword
        key += line[line.index('"') + 1 : -1]
    if not last.startswith("msgstr"):
        raise input_error(Location(file, start or number), "this entry has no msgstr")
    return found


def _plural_rule(catalog: Catalog, text: str, file: str) -> str | None:
    before, header, _ = text.partition('"Plural-Forms:')
    if not header:
        return None
    try:
        if not all(0 <= plural_form(catalog.plural_expr)(n) < 10 for n in range(200)):
            raise ValueError
    except (ValueError, ArithmeticError, SyntaxError) as error:
        location = Location(file, before.count("\n") + 1)
        hint = "Delete this line to use the language's usual rule."
        raise input_error(location, "this is not a plural rule", hint, "translation") from error
    return catalog.plural_expr


def _mistake(english: tuple[str, ...], translation: str) -> tuple[str, str] | None:
    """What is wrong with a translation's placeholders or tags, and how to mend it."""
    wanted = _placeholders(english[-1])
    allowed = {*wanted, *_placeholders(english[0]), *(["%(num)s"] if len(english) > 1 else [])}
    found = _placeholders(translation)
    hint = f"Use {join_words(dict.fromkeys(wanted))}." if wanted else "This text takes none."
    for typed in _LIKE_A_PLACEHOLDER.findall(translation):
        is_text = typed == "%%" or typed in english[0] or (typed[0] == "{" and not wanted)
        if typed not in allowed and (not is_text or GAP.fullmatch(typed)):
            return f"{quote(typed)} is not a placeholder of this text", hint
    # One plural form may spell its number out, as in "one die".
    optional = _NUMBERS if len(english) > 1 else set()
    if lost := [name for name in wanted if name not in found and name not in optional]:
        return f"the translation lacks {quote(lost[0])}", hint
    steps = [name for name in wanted if name.startswith("%(_")]
    if steps != [name for name in found if name.startswith("%(_")]:
        return "these placeholders must keep their order", f"Keep {join_words(steps)} in order."
    tags = set(INLINE_TAG.findall(" ".join(english)))
    if not _is_balanced([tag for tag in INLINE_TAG.findall(translation) if tag in tags]):
        return "a tag is not closed, or is closed too soon", "Pair each, as in <b>word</b>."
    return None


def _placeholders(text: str) -> list[str]:
    named = [found[0] for found in PLACEHOLDER.finditer(text) if found[1]]
    return named + [found[0] for found in GAP.finditer(text)]


def _is_balanced(tags: list[str]) -> bool:
    opened: list[str] = []
    for tag in tags:
        if tag.startswith("</"):
            if not opened or opened.pop() != tag.replace("/", ""):
                return False
        elif tag != "<br>":
            opened.append(tag)
    return not opened
