"""The one warning about texts that were printed in English for want of a translation."""

from sisugen.games import GAMES
from sisugen.language import GAP, Language, gap_pattern
from sisugen.problems import Problem, pluralize, quote
from sisugen.reading.project import Project
from sisugen.translation.content_messages import content_messages


def fallback_warnings(project: Project, language: Language) -> list[Problem]:
    texts = {text for context, text in language.missing if context not in GAMES}
    for game in GAMES.values():
        # What a player has typed is not in the content, and needs no translation.
        if asked := {text for context, text in language.missing if context == game.name}:
            known = {message.text for message in content_messages(project, game)}
            texts |= asked & known
            for text in filter(GAP.search, known):
                is_used = any(map(gap_pattern(text).fullmatch, asked))
                if is_used and (game.name, text) not in language.translations:
                    texts.add(text)
    if not texts:
        return []
    message = (
        f"{pluralize(len(texts), 'text')} fell back to English, with no translation "
        f"into {language.code}, such as {quote(min(texts, key=lambda t: (not t[0].isupper(), t)))}"
    )
    hint = f"sisugen translate {language.code} --status counts what is left."
    return [Problem(None, message, hint, "translation", "warning")]
