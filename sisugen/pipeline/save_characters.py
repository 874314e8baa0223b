"""Keep generated characters as files."""

from collections.abc import Sequence
from pathlib import Path

from sisugen.games.loaded_character import LoadedCharacter
from sisugen.pipeline.file_names import distinct, slug
from sisugen.pipeline.writer import write_files
from sisugen.reading.access import FileAccess


def save_characters(
    characters: Sequence[LoadedCharacter], folder: Path, access: FileAccess, force: bool = False
) -> list[Path]:
    """Write one file each, numbered so that the files sort in the party's order."""
    digits = max(2, len(str(len(characters))))
    stems = distinct(f"{n:0{digits}}-{slug(loaded.name)}" for n, loaded in enumerate(characters, 1))
    files = {
        folder / f"{stem}.yaml": loaded.as_yaml().encode()
        for stem, loaded in zip(stems, characters, strict=True)
    }
    return write_files(files, access, "replace" if force else "refuse").written
