"""What `list` shows: a game's entries of one kind, as data and as the cells of a table."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sisugen.messages import Label, _, joined
from sisugen.reading.models import Model

if TYPE_CHECKING:
    from sisugen.games.interface import Ruleset


@dataclass(frozen=True)
class Row:
    written: Mapping[str, Any]  # only the keys that its file gives, so that it can be read back
    values: Mapping[str, Any]  # every key, with what the rules work out
    cells: Mapping[str, object]  # by heading, for `Language.say`

    @classmethod
    def of(cls, entry: Model, setting: str, cells: Mapping[str, object], **derived: Any) -> "Row":
        written = entry.model_dump(mode="json", exclude_unset=True)
        values = entry.model_dump(mode="json") | {"setting": setting} | derived
        name = {"name": values["name"]}
        return cls(
            name | ({"setting": setting} if setting else {}) | written,
            name | values,
            {_("Name"): Label(values["name"]), _("Setting"): setting, **cells},
        )


# Takes the game's own ruleset, and the setting to keep to, if any.
Lister = Callable[[Any, str | None], Iterable[Row]]


def labels(texts: Iterable[str]) -> str:
    return joined(", ", map(Label, texts))


def _settings(ruleset: "Ruleset", only: str | None) -> Iterator[Row]:
    for name in [only] if only else ruleset.settings:
        setting = ruleset.settings[name]
        data = {"name": name, "title": setting.title, "blurb": setting.blurb, "like": setting.like}
        cells: dict[str, object] = {
            _("Title"): Label(setting.title),
            _("Description"): Label(setting.blurb),
        }
        yield Row(data, data, {_("Name"): name, **cells})


def _adventures(ruleset: "Ruleset", only: str | None) -> Iterator[Row]:
    library = ruleset.adventures
    for entry in library.of_setting(only) if only else library.all():
        adventure = entry.checked().adventure
        data = {
            "name": adventure.title,
            "stem": entry.stem,
            "setting": entry.setting,
            "shape": adventure.shape,
            "starter": adventure.is_starter,
            "situation": adventure.situation,
        }
        cells: dict[str, object] = {
            _("Name"): Label(adventure.title),
            _("Setting"): entry.setting,
            _("Kind"): Label(adventure.shape),
            _("The situation"): Label(adventure.situation),
        }
        yield Row(data, data, cells)


COMMON_LISTS: Mapping[str, Lister] = {"settings": _settings, "adventures": _adventures}
