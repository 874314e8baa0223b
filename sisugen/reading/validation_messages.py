"""Plain messages and hints for pydantic's validation errors."""

import re

from pydantic_core import ErrorDetails

from sisugen.messages import _, joined, listed
from sisugen.problems import BadValue, did_you_mean, pluralize, quote


def format_error(error: ErrorDetails) -> tuple[str, str]:
    """The message and the hint."""
    names = [part for part in error["loc"] if isinstance(part, str)]
    key = names[-1] if names else "this entry"
    value, limits = quote(str(error["input"])), error.get("ctx", {})
    match error["type"]:
        case "missing":
            hint = _("Add %(key)s: with its value.", key=key)
            if len(names) > 1:
                return _("%(key)s is missing from %(parent)s", key=key, parent=names[-2]), hint
            return _("%(key)s is missing", key=key), hint
        case "value_error" if isinstance(limits["error"], BadValue):
            return joined(": ", [key, limits["error"].message]), limits["error"].hint
        case "value_error" if isinstance(error["input"], str):
            fault, _colon, fix = str(limits["error"]).partition(": ")
            return f"{key}: {value} {fault}", f"{fix[:1].upper()}{fix[1:]}." if fix else ""
        case "value_error":
            return f"{key} {limits['error']}", ""
        case "int_parsing" | "int_parsing_size" | "int_from_float":
            message = _("%(key)s takes a whole number, not %(value)s", key=key, value=value)
            return message, _("Write digits alone, such as 12.")
        case "bool_parsing":
            message = _("%(key)s takes true or false, not %(value)s", key=key, value=value)
            return message, _("Write %(key)s: true.", key=key)
        case "greater_than_equal":
            return _cannot_be(key, str(error["input"])), _(
                "The least is %(least)s.", least=limits["ge"]
            )
        case "less_than_equal":
            return _cannot_be(key, value), _("The most is %(most)s.", most=f"{limits['le']:,}")
        case "too_short" | "too_long":
            bound = "at least" if "min_length" in limits else "at most"
            length = pluralize(limits.get("min_length") or limits["max_length"], "entry", "entries")
            return f"{key} needs {bound} {length}", f"It has {len(error['input'])}."
        case "literal_error":
            choices = re.findall(r"'([^']*)'", limits["expected"])
            # However many there are, no command lists these choices.
            all_of_them = _("Choose from %(names)s.", names=listed(choices, "or"))
            return _cannot_be(key, value), did_you_mean(str(error["input"]), choices) or all_of_them
        case _:
            return _cannot_be(key, value), "See the file formats page for what goes here."


def _cannot_be(key: str, value: str) -> str:
    return _("%(key)s cannot be %(value)s", key=key, value=value)
