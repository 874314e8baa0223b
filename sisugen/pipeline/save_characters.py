"""Keep generated characters as files."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sisugen.games.loaded_character import LoadedCharacter
from sisugen.pipeline.file_names import distinct, slug
from sisugen.pipeline.writer import write_files
from sisugen.reading.access import FileAccess


def save_characters(
    characters: Sequence[LoadedCharacter], folder: Path, access: FileAccess, force: bool = False
) -> list[Path]:
    """Write one file each, numbered so that the files sort in the party's order."""
    return save_parties({folder: characters}, access, force)


def save_parties(
    parties: Mapping[Path, Sequence[LoadedCharacter]], access: FileAccess, force: bool = False
) -> list[Path]:
    """Write each party in its folder or, if any file is in the way, write none."""
    files = {}
    for folder, party in parties.items():
        digits = max(2, len(str(len(party))))
        stems = distinct(f"{n:0{digits}}-{slug(loaded.name)}" for n, loaded in enumerate(party, 1))
        for stem, loaded in zip(stems, party, strict=True):
            files[folder / f"{stem}.yaml"] = loaded.as_yaml().encode()
    return write_files(files, access, "replace" if force else "refuse").written
