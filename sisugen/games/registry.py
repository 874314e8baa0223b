"""A table by game, whose entries are imported on first use. One game never waits for another."""

from collections.abc import Iterator, MutableMapping
from pkgutil import resolve_name
from typing import TypeVar, cast

T = TypeVar("T")


class Registry(MutableMapping[str, T]):
    def __init__(self, **paths: str) -> None:
        """Each of `paths` is written as "module:name"."""
        self._entries: dict[str, T | str] = dict(paths)

    def __getitem__(self, game: str) -> T:
        if isinstance(entry := self._entries[game], str):
            entry = self._entries[game] = resolve_name(entry)
        return cast(T, entry)

    def __setitem__(self, game: str, entry: T) -> None:
        self._entries[game] = entry

    def __delitem__(self, game: str) -> None:
        del self._entries[game]

    def __contains__(self, game: object) -> bool:
        return game in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
