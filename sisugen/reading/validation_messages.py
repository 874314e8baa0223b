"""Plain messages and hints for pydantic's validation errors."""

import re

from pydantic_core import ErrorDetails

from sisugen.problems import did_you_mean, pluralize, quote


def format_error(error: ErrorDetails) -> tuple[str, str]:
    """The message and the hint."""
    names = [part for part in error["loc"] if isinstance(part, str)]
    key = names[-1] if names else "this entry"
    value, limits = quote(str(error["input"])), error.get("ctx", {})
    match error["type"]:
        case "missing":
            where = f" from {names[-2]}" if len(names) > 1 else ""
            return f"{key} is missing{where}", f"Add {key}: with its value."
        case "value_error" if isinstance(error["input"], str):
            message, _, hint = str(limits["error"]).partition(": ")
            return f"{key}: {value} {message}", f"{hint[:1].upper()}{hint[1:]}." if hint else ""
        case "value_error":
            return f"{key} {limits['error']}", ""
        case "int_parsing" | "int_parsing_size" | "int_from_float":
            return f"{key} takes a whole number, not {value}", "Write digits alone, such as 12."
        case "bool_parsing":
            return f"{key} takes true or false, not {value}", f"Write {key}: true."
        case "greater_than_equal":
            return f"{key} cannot be {error['input']}", f"The least is {limits['ge']}."
        case "less_than_equal":
            return f"{key} cannot be {value}", f"The most is {limits['le']:,}."
        case "too_short" | "too_long":
            bound = "at least" if "min_length" in limits else "at most"
            length = pluralize(limits.get("min_length") or limits["max_length"], "entry", "entries")
            return f"{key} needs {bound} {length}", f"It has {len(error['input'])}."
        case "literal_error":
            choices = re.findall(r"'([^']*)'", limits["expected"])
            return f"{key} cannot be {value}", did_you_mean(str(error["input"]), choices)
        case _:
            return f"{key} cannot be {value}", "See the file formats page for what goes here."
