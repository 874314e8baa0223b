"""Write plain data as short YAML that is easy to edit by hand."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from sisugen.reading.models import Model
from sisugen.reading.validate import keys_of, unwrap_type

_ONE_LINE = 96


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def serialize(self, node: yaml.Node) -> None:
        if isinstance(node, yaml.MappingNode):
            node.flow_style = False
        super().serialize(node)


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", text):  # we read every value as text anyway
        return dumper.represent_int(int(text))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


def _represent_mapping(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    short = len(str(data)) < _ONE_LINE and "\\n" not in str(data)
    return dumper.represent_mapping("tag:yaml.org,2002:map", data.items(), flow_style=short)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(dict, _represent_mapping)


def _condensed(value: Any, annotation: Any) -> Any:
    kind, arguments = unwrap_type(annotation)
    if isinstance(value, list) and kind is list:
        return [_condensed(item, arguments[0]) for item in value]
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Model):
        keys = keys_of(kind)
        return kind.condense({key: _condensed(part, keys.get(key)) for key, part in value.items()})
    return value


def dump_yaml(data: Mapping[str, object], model: type[Model]) -> str:
    """One key a line, with short mappings kept on theirs."""
    return yaml.dump(
        _condensed(dict(data), model),
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        width=1000,
        default_flow_style=False,
    )
