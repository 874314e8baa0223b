"""Files from disk, within limits, and the names that messages call them by."""

import json
import os
from collections.abc import Callable, Collection, Iterator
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


def read_bytes(path: Path, limit: int) -> bytes:
    location = Location(display_path(path))
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name too long)
        raise input_error(location, "there is no such file", "Check the name and the folder.")
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        raise input_error(location, f"this file cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise input_error(
            location, f"this file is over the limit of {limit // MB} MB", "Make it smaller."
        )
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path, MAX_TEXT_BYTES), display_path(path))


def decode_text(data: bytes, file: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = data[: error.start]
        raise input_error(
            Location(file, before.count(b"\n") + 1, len(before) - before.rfind(b"\n")),
            "this file is not UTF-8 text; it may be in an older encoding such as Windows-1252",
            "Save it again with the encoding set to UTF-8.",
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def files_under(
    folder: Path,
    suffixes: Collection[str] | None = YAML_SUFFIXES,
    check_link: Callable[[Path], object] | None = None,
) -> list[Path]:
    """Files in a folder and its subfolders, less hidden ones, in one order on every system.

    With no `suffixes`, every kind is listed. A link to a folder is followed only if there is a
    `check_link`, which raises an error to refuse it.
    """
    return [path for path, _is_linked in walk_files(folder, suffixes, check_link)]


def walk_files(
    folder: Path, suffixes: Collection[str] | None, check_link: Callable[[Path], object] | None
) -> Iterator[tuple[Path, bool]]:
    """Each of `files_under`, and whether its path from `folder` passes through a link."""
    visited: set[str] = set()

    def walk(parent: Path, is_linked: bool) -> Iterator[tuple[Path, bool]]:
        if (real := os.path.realpath(parent)) in visited:  # a link has led back to it
            return
        visited.add(real)
        for entry in _visible_entries(parent):
            is_link = entry.is_symlink()
            # For a link, DirEntry.is_dir would raise if it leads to itself.
            if not (os.path.isdir(entry) if is_link else entry.is_dir()):  # noqa: PTH112
                suffix = os.path.splitext(entry.name)[1].lower()  # noqa: PTH122 (Path is slow)
                if (suffixes is None or suffix in suffixes) and not entry.name.startswith("~$"):
                    yield parent / entry.name, is_linked or is_link
            elif not is_link:
                yield from walk(parent / entry.name, is_linked)
            elif check_link:
                check_link(parent / entry.name)
                yield from walk(parent / entry.name, True)

    return walk(folder, False)


def _visible_entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((one for one in entries if one.name[0] != "."), key=lambda one: one.name)
    except OSError:
        return []


def yaml_named(folder: Path, stem: str) -> Path | None:
    return file_named(folder, stem, YAML_SUFFIXES)


def file_named(folder: Path, stem: str, suffixes: Collection[str]) -> Path | None:
    """The folder's one file of this name, in any letter case and with any of the suffixes."""
    names = {stem + suffix for suffix in suffixes}
    try:
        found = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    except OSError:
        return None
    if len(found) > 1:
        # A message quotes the line at its location, and a link could lead anywhere.
        is_link = os.path.realpath(found[1]) != str(found[1].absolute())
        location = None if is_link else Location(display_path(found[1]))
        message = f"{found[0].name} and {found[1].name} are both in {display_path(folder)}"
        raise input_error(location, message, "Merge them into one file.")
    return found[0] if found else None
