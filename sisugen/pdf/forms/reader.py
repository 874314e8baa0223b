"""Reading a filled-in sheet: the source embedded in it, and what its fields say now."""

import io
import json
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import pikepdf
from pydantic import ValidationError

from sisugen.pdf.forms.embedded_source import ATTACHMENT, EmbeddedSource
from sisugen.problems import Location, input_error

_MAX_STREAM_BYTES = 50_000_000
_HINT = "Make a sheet with sisugen sheet --fillable, fill it in, and save it rather than print it."


def read_filled(data: bytes, location: Location) -> tuple[EmbeddedSource, dict[str, str]]:
    if b"%PDF-" not in data[:1024]:
        raise input_error(location, "this file is not a PDF", _HINT)
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            form = pdf.Root.get("/AcroForm")
            values = dict(_values(form.get("/Fields", []), set())) if form is not None else {}
            # Some editors keep the widgets on the page but lose the form that lists them.
            for page in pdf.pages:
                values = dict(_values(page.obj.get("/Annots", []), set())) | values
            source = _embedded_source(pdf, location, bool(values))
    except pikepdf.PasswordError:
        hint = "Open it with its password and save a copy without one."
        raise input_error(location, "this PDF is encrypted", hint) from None
    except (pikepdf.PdfError, zlib.error, AttributeError, TypeError, ValueError, RuntimeError):
        hint = "It may have been cut short. Get a fresh copy, or save it again from a viewer."
        raise input_error(location, "this PDF is broken and cannot be read", hint) from None
    if not any(field.pdf_name in values for sheet in source.sheets for field in sheet.fields):
        raise input_error(
            location, "this sheet has been flattened, so its form fields are gone", _HINT
        )
    return source, values


def _embedded_source(pdf: pikepdf.Pdf, location: Location, has_fields: bool) -> EmbeddedSource:
    if ATTACHMENT not in pdf.attachments:
        ours = "sisugen" in str(pdf.docinfo.get("/Creator", ""))
        if has_fields:
            cause = "has lost the source that it carried" if ours else "was not made by sisugen"
            raise input_error(location, f"this form {cause}", _HINT)
        cause = "it was flattened or is not fillable" if ours else "it is flattened, or not ours"
        raise input_error(location, f"this PDF has no form fields: {cause}", _HINT)
    text = _unpack(pdf.attachments[ATTACHMENT].get_file().obj)
    stated = json.loads(text).get("format")
    if isinstance(stated, int) and stated > 1:
        raise input_error(location, f"this sheet is format {stated}", "Upgrade sisugen to open it.")
    try:
        return EmbeddedSource.model_validate_json(text)
    except ValidationError:
        raise input_error(location, "the source that this sheet carries is broken", _HINT) from None


def _values(
    fields: Iterable[pikepdf.Object], seen: set[tuple[int, int]]
) -> Iterator[tuple[str, str]]:
    for field in fields:
        if not isinstance(field, pikepdf.Dictionary) or field.objgen in seen:
            continue
        if field.is_indirect:
            seen.add(field.objgen)
        yield from _values(field.get("/Kids", []), seen)
        if "/T" in field and ("/FT" in field or "/V" in field):
            yield str(field.T), _value(field)


def _value(field: pikepdf.Dictionary) -> str:
    value = field.get("/V", "")
    if field.get("/FT") == "/Btn":
        return "" if str(value).lstrip("/") in ("", "Off") else "Yes"
    text = _decode(_unpack(value)) if isinstance(value, pikepdf.Stream) else str(value)
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _decode(data: bytes) -> str:
    """A value that is stored as a stream: in UTF-8, or encoded as a PDF's strings are."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return str(pikepdf.String(data))


def _unpack(stream: pikepdf.Object) -> bytes:
    """Undo a stream's filters one at a time, within a limit: a small file can hold gigabytes."""
    data = stream.read_raw_bytes()
    parameters = _as_list(stream.get("/DecodeParms"))
    with pikepdf.new() as scratch:
        for name, settings in zip_longest(_as_list(stream.get("/Filter")), parameters):
            if name == "/FlateDecode":
                _check_size(zlib.decompressobj().decompress(data, _MAX_STREAM_BYTES + 1))
            step = scratch.make_stream(data, Filter=pikepdf.Name(str(name)))
            if settings is not None:
                step.DecodeParms = {key: int(number) for key, number in settings.items()}
            data = step.read_bytes(pikepdf.StreamDecodeLevel.specialized)
            _check_size(data)
    return data


def _check_size(data: bytes) -> None:
    if len(data) > _MAX_STREAM_BYTES:
        raise ValueError("the stream is too large")


def _as_list(value: pikepdf.Object | None) -> list[pikepdf.Object]:
    if value is None:
        return []
    return list(value) if isinstance(value, pikepdf.Array) else [value]
