"""Files from disk, within limits, and the names that messages call them by."""

import json
import os
from collections.abc import Collection
from pathlib import Path

from sisugen.problems import Location, input_error

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries content/ and templates/ inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

MB = 1_000_000
MAX_TEXT_BYTES = 10 * MB
YAML_SUFFIXES = (".yaml", ".yml")


def display_path(path: Path) -> str:
    """A path as the user would type it from here."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_bytes(path: Path, most: int) -> bytes:
    location = Location(display_path(path))
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name too long)
        raise input_error(location, "there is no such file", "Check the name and the folder.")
    try:
        with path.open("rb") as file:
            data = file.read(min(most, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        raise input_error(location, f"this file cannot be read: {error.strerror}") from error
    if len(data) > most:
        raise input_error(
            location, f"this file is over the limit of {most // MB} MB", "Make it smaller."
        )
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = data[: error.start]
        raise input_error(
            Location(
                display_path(path), before.count(b"\n") + 1, len(before) - before.rfind(b"\n")
            ),
            "this file is not UTF-8 text; it may be in an older encoding such as Windows-1252",
            "Save it again with the encoding set to UTF-8.",
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def files_under(folder: Path, suffixes: Collection[str] = YAML_SUFFIXES) -> list[Path]:
    """Files in a folder and its subfolders, less hidden ones, in one order on every system."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += (path for path in paths if path.suffix.lower() in suffixes)
    return sorted(found, key=lambda path: path.parts)


def yaml_named(folder: Path, stem: str) -> Path | None:
    """The folder's YAML file of this name, in any letter case and with either suffix."""
    names = {stem + suffix for suffix in YAML_SUFFIXES}
    try:
        found = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    except OSError:
        return None
    if len(found) > 1:
        raise input_error(
            Location(display_path(found[1])),
            f"{found[0].name} and {found[1].name} are both here",
            "Merge them into one file.",
        )
    return found[0] if found else None
