"""Understand a catalogue entry's name when it is typed in another language."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from sisugen.games.interface import CatalogueNames
from sisugen.language import Language
from sisugen.reading.models import Model
from sisugen.reading.nodes import Node, normalize_key, normalize_name


class TypedNames:
    """The English name behind each translated one. A language is loaded only if it is needed."""

    def __init__(
        self,
        game: str,
        catalogues: Mapping[str, CatalogueNames],
        languages: Callable[[], Iterable[Language]],
    ) -> None:
        self._game, self._catalogues, self._languages = game, catalogues, languages
        self._known = {key: set(map(normalize_name, c.meanings)) for key, c in catalogues.items()}
        self._translated: dict[str, dict[str, str]] = {}

    def english(self, key: str, typed: str) -> str:
        """`key` is the character's list that the name is in. An English name always wins."""
        if key not in self._known or normalize_name(typed) in self._known[key]:
            return typed
        if key not in self._translated:
            self._translated[key] = {
                normalize_name(form): name
                for language in self._languages()
                for name in self._catalogues[key].meanings
                for form in language.translations.get((self._game, name), ())
            }
        return self._translated[key].get(normalize_name(typed), typed)

    def in_english(self, character: Node, model: type[Model]) -> Node:
        """A character's node, with the English names in its lists."""
        pairs = []
        for key_node, value in character.pairs or ():
            key = normalize_key(key_node.text or "")
            key = model.synonyms.get(key, key)
            pairs.append((key_node, self._entry(key, value) if key in self._known else value))
        return replace(character, pairs=tuple(pairs)) if pairs else character

    def _entry(self, key: str, node: Node) -> Node:
        if node.items:
            return replace(node, items=tuple(self._entry(key, item) for item in node.items))
        if node.pairs:
            name = node.get("name")
            pairs = ((k, self._entry(key, v) if v is name else v) for k, v in node.pairs)
            return replace(node, pairs=tuple(pairs))
        if node.text and (english := self.english(key, node.text)) != node.text:
            return replace(node, text=english)
        return node
