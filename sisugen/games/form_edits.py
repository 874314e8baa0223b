"""What a player changed on a fillable sheet, applied to the character that it was made from.

A template says what each field edits:

    hp.now                  a value; emptying the field removes it
    skills.0.name           a key of a list's first entry; skills.+3.name makes a new entry
    inventory.2:5.name      one copy, in row 5, of an entry that may have a count
    skills.0.effect!        the same, and it stays when the name beside it is replaced
    cliches.0.dice!!        it belongs to the row, where a new name changes nothing else
    tools;                  a list of texts, split by semicolons; in a row, cliches.0.tools;!
    inventory.0.die~damaged the same, and changing it removes the keys after each ~
    conditions=Prone        a tick box for whether a list has this entry
    wounds*                 a list's names, one a line or split by semicolons
    inventory*tiny          the same, and new entries get this key set to true
    -                       nothing: a mark that matters only during play
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from sisugen.games.interface import CatalogueNames
from sisugen.problems import closest_match, join_words, quote
from sisugen.reading.nodes import normalize_name

Entry = dict[str, Any]
_ROW = re.compile(r"(\w+)\.(\+?\d+(?::\d+)?)\.(\w+);?(!{0,2})((?:~\w+)*)")


@dataclass(frozen=True)
class Edit:
    edits: str
    label: str
    printed: str
    now: str

    @property
    def changed(self) -> bool:
        return self.printed.split() != self.now.split()

    @property
    def value(self) -> str | list[str]:
        return _split(self.now) if self.edits.rstrip("!").endswith(";") else self.now


@dataclass(frozen=True)
class _Cell:
    edit: Edit
    stays: int  # how many ! it has
    removes: list[str]


def amend(
    source: Mapping[str, Any], edits: Sequence[Edit], catalogue_names: Mapping[str, CatalogueNames]
) -> tuple[dict[str, Any], list[str]]:
    """The amended data, and remarks on anything that could not be kept."""
    amender = _Amender(deepcopy(dict(source)), catalogue_names)
    edits = [edit for edit in edits if edit.edits != "-"]
    lists: dict[str, dict[str, dict[str, _Cell]]] = defaultdict(lambda: defaultdict(dict))
    for edit in edits:
        if row := _ROW.fullmatch(edit.edits):
            lists[row[1]][row[2]][row[3]] = _Cell(edit, len(row[4]), row[5].split("~")[1:])
    # Rows name entries by position, so they go before anything that adds or removes one.
    for key, rows in lists.items():
        amender.rows(key, rows)
    for edit in (edit for edit in edits if edit.changed and not _ROW.fullmatch(edit.edits)):
        if "=" in edit.edits:
            key, _, name = edit.edits.partition("=")
            amender.names(key, [name] if edit.printed else [], [name] if edit.now else [])
        elif "*" in edit.edits:
            key, _, flag = edit.edits.partition("*")
            amender.names(key, _split(edit.printed), _split(edit.now), flag)
        else:
            _put(amender.data, edit.edits.removesuffix(";").split("."), edit.value)
    order = [*source, *(re.split(r"\W", edit.edits)[0] for edit in edits)]
    data = {key: amender.data[key] for key in order if amender.data.get(key) not in (None, {})}
    return {key: v for key, v in data.items() if v != [] or source.get(key) == []}, amender.remarks


def _split(names: str) -> list[str]:
    return [name.strip() for name in re.split(r"[;\n·]", names) if name.strip()]


def _put(data: dict[str, Any], path: list[str], value: str | list[str]) -> None:
    for key in path[:-1]:
        data = data.setdefault(key, {})
    if value:
        data[path[-1]] = value
    else:
        data.pop(path[-1], None)


class _Amender:
    def __init__(self, data: dict[str, Any], catalogue_names: Mapping[str, CatalogueNames]) -> None:
        self.data, self.catalogue_names = data, catalogue_names
        self.remarks: list[str] = []

    def listed_as(self, key: str, name: str) -> str | None:
        names = self.catalogue_names[key].meanings if key in self.catalogue_names else ()
        return next(
            (known for known in names if normalize_name(known) == normalize_name(name)), None
        )

    def names(self, key: str, before: list[str], after: list[str], flag: str = "") -> None:
        entries: list[Entry] = self.data.setdefault(key, [])
        added = list(after)
        for name in before:
            if kept := next(
                (new for new in added if normalize_name(new) == normalize_name(name)), None
            ):
                added.remove(kept)
            elif gone := [
                entry for entry in entries if normalize_name(entry["name"]) == normalize_name(name)
            ]:
                entries.remove(next((entry for entry in gone if entry.get(flag)), gone[-1]))
        for name in added:
            entries.append(
                {"name": self.listed_as(key, name) or name} | ({flag: True} if flag else {})
            )

    def rows(self, key: str, rows: dict[str, dict[str, _Cell]]) -> None:
        touched = {
            ref: row for ref, row in rows.items() if any(c.edit.changed for c in row.values())
        }
        if not touched:
            return
        entries: list[Entry] = self.data.get(key, [])
        # Each touched row takes its copy out of the entry; the last position is for new ones.
        places = {ref: -1 if "+" in ref else int(ref.partition(":")[0]) for ref in touched}
        lifted = {ref: _take_one(entries[at]) for ref, at in places.items() if at >= 0}
        renamed = [ref for ref in lifted if "name" in rows[ref] and rows[ref]["name"].edit.changed]
        displaced = {ref: lifted[ref] for ref in renamed}
        typed = {ref: row["name"].edit.now for ref, row in touched.items() if "name" in row}
        moved = {
            ref: displaced.pop(old)
            for ref, name in typed.items()
            if ref in renamed or ref not in lifted
            if (
                old := next(
                    (
                        r
                        for r, e in displaced.items()
                        if normalize_name(e["name"]) == normalize_name(name)
                    ),
                    "",
                )
            )
        }
        results: dict[int, list[Entry]] = defaultdict(list)
        for ref, row in touched.items():
            if ref in moved or (ref in lifted and ref not in renamed):
                entry = moved.get(ref) or lifted[ref]
            else:
                entry = self.renamed(key, row, displaced.get(ref))
            if entry:
                results[places[ref]].append(_with_changes(entry, row, ref in moved))
        kept = [
            each
            for at, entry in enumerate(entries)
            for each in (*([entry] if entry.get("count", 1) else []), *results[at])
        ]
        self.data[key] = kept + results[-1]

    def renamed(self, key: str, row: dict[str, _Cell], old: Entry | None) -> Entry:
        """The entry for a row with a new name, which is empty if the row was cleared."""
        name = row["name"].edit.now if "name" in row and row["name"].edit.changed else ""
        if not name:
            self.remarks += (
                f"{cell.edit.label} says {quote(cell.edit.now, 500)}, but its row has no name"
                for cell in row.values()
                if cell.edit.changed and cell.edit.now
            )
            return {}
        if old and any(cell.stays > 1 for cell in row.values()):
            return old | {"name": name}
        if known := self.listed_as(key, name):
            entry: Entry = {"name": known}
        else:
            shown = {k: c.edit.value for k, c in row.items() if c.stays and c.edit.now}
            entry = {"name": name, **shown}
            if old and (
                normalize_name(old["name"]) in normalize_name(name)
                or closest_match(name, [old["name"]], 0.8)
            ):
                return entry | old | {"name": name}  # the same thing, respelt
        if old and (lost := [f"{k}: {v}" for k, v in old.items() if k not in (*entry, *row)]):
            self.remarks.append(
                f"{quote(name)} replaces {quote(old['name'])}, which had {join_words(lost)}"
            )
        return entry


def _take_one(entry: Entry) -> Entry:
    one = {key: value for key, value in entry.items() if key != "count"}
    entry["count"] = entry.get("count", 1) - 1
    return one


def _with_changes(entry: Entry, row: dict[str, _Cell], moved: bool) -> Entry:
    for key, cell in row.items():
        if key != "name" and (cell.edit.changed or (moved and cell.stays > 1)):
            _put(entry, [key], cell.edit.value)
            for other in cell.removes:
                entry.pop(other, None)
    return entry
