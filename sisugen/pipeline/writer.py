"""Writing files: all made ready first, then each put in place in one step."""

import errno
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from sisugen.problems import Problem, SisugenError, input_error
from sisugen.reading.files import display_path

Pieces = Iterable[bytes]
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_MENDS = {
    errno.ENOSPC: "The disk is full. Free some space and try again.",
    errno.EACCES: "If it is open in a viewer, close it. Otherwise check the folder's permissions.",
    errno.EISDIR: "A folder of that name is in the way.",
}


def write_files(files: Mapping[Path, Pieces]) -> list[Path]:
    """A failure or Ctrl-C leaves every file whole: as it was, or as it should be."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for number, (path, pieces) in enumerate(files.items()):
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".sisugen-{os.getpid()}-{number}.part")
            with staged[path].open("wb") as file:
                file.writelines(pieces)
        for path, part in staged.items():
            part.replace(path)
    except OSError as error:
        message = f"cannot write {display_path(path)}: {error.strerror}"
        hint = _MENDS.get(errno.EACCES if isinstance(error, PermissionError) else error.errno or 0)
        raise input_error(None, message, hint or "Check the path.", "system") from None
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink()
    return list(files)


def write_new(files: Mapping[Path, bytes], force: bool) -> list[Path]:
    """Write files that are the user's to keep, so never over one unless forced."""
    if not force and (present := [path for path in files if os.path.lexists(path)]):
        hint = "Nothing was written. Add --force to replace it."
        raise SisugenError(
            *(
                Problem(None, f"{display_path(path)} already exists", hint, "system")
                for path in present[:5]
            )
        )
    return write_files({path: [data] for path, data in files.items()})


def slug(name: str) -> str:
    """A person's name as a plain file name."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return safe_stem("-".join(re.findall(r"[a-z0-9]+", bare.lower()))[:60])


def safe_stem(stem: str) -> str:
    """A file name that every system accepts, changed as little as it can be."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", stem).strip(" .")[:100] or "character"
    return f"_{stem}" if _RESERVED.fullmatch(stem) else stem


def distinct(stems: Iterable[str]) -> list[str]:
    """The stems, numbered where they would clash, even on a disk that ignores case."""
    taken: dict[str, str] = {}
    for stem in stems:
        candidate, number = stem, 1
        while (key := unicodedata.normalize("NFC", candidate).casefold()) in taken:
            number += 1
            candidate = f"{stem}-{number}"
        taken[key] = candidate
    return list(taken.values())
