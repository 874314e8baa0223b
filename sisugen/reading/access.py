"""Which paths a project may read. A project can come from a stranger, and hold symbolic links."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from sisugen.problems import Location, input_error
from sisugen.reading.files import SHIPPED, YAML_SUFFIXES, display_path, walk_files


def real_path(path: Path) -> Path:
    """The path with its links followed. Unlike Path.resolve, it accepts a loop of links."""
    return Path(os.path.realpath(path))


class FileAccess:
    def __init__(self, folders: Sequence[Path] = (), follow_links: bool = False) -> None:
        """`folders` are the project's own, which no link may lead out of."""
        self.folders, self.follow_links = tuple(folders), follow_links
        # The real path of every file that was let through, so that no output replaces one.
        self.files_read: set[Path] = set()
        # Each picture's file name and where that is typed, by the `picture_id` of its data: URI.
        self.pictures_read: dict[str, tuple[str, Location]] = {}

    def require_inside(self, path: Path, *more_folders: Path) -> Path:
        """The real path, unless the path is in one of the folders and a link takes it out."""
        real, typed = real_path(path), Path(os.path.abspath(path))  # noqa: PTH100 (keeps links)
        if real == typed or self.follow_links:
            return real
        folders = [*self.folders, *(Path(os.path.abspath(f)) for f in more_folders)]  # noqa: PTH100
        # The project's own folder may be reached by a link, as /tmp is on a Mac.
        steps = (typed, *map(real_path, typed.parents))
        starts_inside = any(step.is_relative_to(folder) for step in steps for folder in folders)
        allowed = (SHIPPED / "content", SHIPPED / "templates", *map(real_path, folders))
        if starts_inside and not any(real.is_relative_to(folder) for folder in allowed):
            # The problem has no location, because a message would quote the line that is there.
            raise input_error(
                None,
                f"{display_path(typed)} is a link to somewhere outside the project",
                "Put a copy here instead or, if you trust the project, add --follow-links.",
            )
        return real

    def require_readable(self, path: Path, *more_folders: Path) -> Path:
        """Return the path if it may be read. Every file of the user's passes through here."""
        self.files_read.add(self.require_inside(path, *more_folders))
        return path

    def files_under(
        self, folder: Path, suffixes: Collection[str] | None = YAML_SUFFIXES
    ) -> list[Path]:
        """The readable files in a folder and its subfolders."""
        is_real = self.require_inside(folder) == folder
        found = list(walk_files(folder, suffixes, lambda link: self.require_inside(link, folder)))
        for path, is_linked in found:
            if is_real and not is_linked:  # following every step of every path is slow
                self.files_read.add(path)
            else:
                self.require_readable(path, folder)
        return [path for path, _is_linked in found]
