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


class _InlineDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", text):  # we read every value as text anyway
        return dumper.represent_int(int(text))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


def _represent_mapping(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    short = len(str(data)) < _ONE_LINE and "\\n" not in str(data)
    return dumper.represent_mapping("tag:yaml.org,2002:map", data.items(), flow_style=short)


_Dumper.add_representer(str, _represent_text)
_InlineDumper.add_representer(str, _represent_text)
_Dumper.add_representer(dict, _represent_mapping)


def condensed(value: Any, annotation: Any) -> Any:
    """A value of this type in the shortest form that it may be typed in."""
    kind, arguments = unwrap_type(annotation)
    if isinstance(value, list) and kind is list:
        return [condensed(item, arguments[0]) for item in value]
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Model):
        keys = keys_of(kind)
        return kind.condense({key: condensed(part, keys.get(key)) for key, part in value.items()})
    return value


def dump_yaml(data: Mapping[str, object], model: type[Model]) -> str:
    """One key a line, with short mappings kept on theirs."""
    return dump_block(condensed(dict(data), model))


def dump_block(data: object) -> str:
    """A mapping or a list, with each entry on a line of its own."""
    return _dump(data, _Dumper, flow=False)


def dump_inline(value: object) -> str:
    """Any value on one line, as it would be written between brackets."""
    return _dump([value], _InlineDumper, flow=True).strip()[1:-1]


def _dump(data: object, dumper: type[yaml.SafeDumper], flow: bool) -> str:
    return yaml.dump(
        data,
        Dumper=dumper,
        allow_unicode=True,
        sort_keys=False,
        width=10**9 if flow else 1000,
        default_flow_style=flow,
    )
