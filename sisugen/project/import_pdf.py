"""`import`: turn a filled-in PDF sheet into a character file."""

import base64
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from sisugen.games import GAMES
from sisugen.games.form_edits import Edit, amend
from sisugen.pdf.forms.embedded_source import EmbeddedSheet
from sisugen.pdf.forms.reader import read_filled
from sisugen.problems import Location, Problem, input_error, quote
from sisugen.project.loader import ProjectLoader
from sisugen.reading.files import MB, display_path, read_bytes
from sisugen.reading.nodes import node_from
from sisugen.reading.yaml_writer import dump_yaml
from sisugen.translation.load import available_languages
from sisugen.translation.typed_names import TypedNames

_MAX_PDF_BYTES = 50 * MB
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
_KEPT = "It is kept as a comment in the new file."


@dataclass(frozen=True)
class Imported:
    files: dict[Path, bytes]  # the character file first, and then any portraits
    game: str
    warnings: list[Problem]


def import_sheet(loader: ProjectLoader, pdf: Path, target: Path) -> Imported:
    """The files to write. They may break a rule, which the player can then fix in the file."""
    loader.project.access.require_readable(pdf)
    location, target = Location(display_path(pdf.absolute())), target.absolute()
    embedded, values = read_filled(read_bytes(pdf, _MAX_PDF_BYTES), location)
    files: dict[Path, bytes] = {}
    documents: list[str] = []
    warnings: list[Problem] = []
    for number, sheet in enumerate(embedded.sheets, 1):
        data, remarks = _restore(loader, sheet, values, location)
        if not set(data) - {"game"}:
            continue
        if data.keys().isdisjoint(GAMES[sheet.game].identifying_keys):
            data = {"game": sheet.game} | data
        files |= _portrait(sheet, data, target, number)
        comments = "".join(f"# {' '.join(remark.split())}\n" for remark in remarks)
        documents.append(comments + dump_yaml(data, GAMES[sheet.game].models["character"]))
        warnings += (Problem(location, remark, _KEPT, "import", "warning") for remark in remarks)
    if not documents:
        raise input_error(
            location, "nothing has been filled in on this sheet", "Was it saved afterwards?"
        )
    text = "---\n".join(documents)
    return Imported({target: text.encode(), **files}, embedded.sheets[0].game, warnings)


def _restore(
    loader: ProjectLoader, sheet: EmbeddedSheet, values: dict[str, str], location: Location
) -> tuple[dict[str, Any], list[str]]:
    if sheet.game not in GAMES:
        raise input_error(location, f"this sheet is for {quote(sheet.game)}", "Upgrade sisugen.")
    ruleset = loader.ruleset(sheet.game)
    edits = {
        field.pdf_name: Edit(
            field.edits, field.label, field.printed, values.get(field.pdf_name, field.printed)
        )
        for field in sheet.fields
    }
    # The sheet may have been printed in any language that we have.
    codes = available_languages(loader.project)
    names = TypedNames(
        sheet.game, ruleset.catalogue_names, lambda: map(loader.load_language, codes)
    )
    english = [edit.with_names(names.english) for edit in edits.values() if edit.edits]
    try:
        data, remarks = amend(sheet.data, english, ruleset.catalogue_names)
    except (LookupError, TypeError, AttributeError, ValueError):
        raise input_error(
            location, "this sheet's fields do not match the source that it carries"
        ) from None
    derived: dict[str, object] = {}
    if character := ruleset.check(node_from(data, location)).character:
        data, derived = character.typed.as_data(data), character.as_json()
    for name, edit in edits.items():
        value = derived.get(name) if name in derived else derived.get(name.partition("_")[2])
        if edit.changed and not edit.edits and edit.now and edit.now != str(value):
            result = "" if value is None else f" as {value}"
            remarks.append(
                f"{edit.label} says {quote(edit.now, 500)} on the sheet, "
                f"but it is worked out from the rest{result}"
            )
    return data, remarks


def _portrait(
    sheet: EmbeddedSheet, data: dict[str, Any], target: Path, number: int
) -> dict[Path, bytes]:
    """The picture that the sheet carries, if the original is not beside the new file."""
    name = PurePosixPath(str(data.get("portrait", "")))
    if not sheet.portrait or not name.name or (target.parent / name).is_file():
        return {}
    # The name came from someone else's file, so it may only mean a picture in this folder.
    parts_safe = all(part[0] not in "./" and not set(part) & set("\\:") for part in name.parts)
    if not parts_safe or name.suffix.lower() not in _PICTURES:
        suffix = ".png" if sheet.portrait.startswith("data:image/png") else ".jpg"
        data["portrait"] = str(name := PurePosixPath(f"{target.stem}-portrait-{number}{suffix}"))
    try:
        return {target.parent / name: base64.b64decode(sheet.portrait.partition(",")[2])}
    except ValueError:
        return {}
