"""Pyodide's WebAssembly, less the exports that nothing here calls.

It exports over 7,000 functions for any native module to use, and links each one at every start.
The functions themselves stay as they are.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

_HEADER_BYTES = 8
_IMPORT_SECTION, _EXPORT_SECTION = 2, 7
_FUNCTION = 0
_CALLED_BY_WORKER = (b"PyRun_SimpleString",)
# How Emscripten's script takes a function from the exports, whether it calls it or not.
_ASSIGNMENT = re.compile(rb'\b_(\w+)=Module\["_\1"\]=wasmExports\["\1"\];')


def without_unused_exports(
    wasm: bytes, script: bytes, native_modules: Iterable[bytes]
) -> tuple[bytes, bytes]:
    """Both `wasm` and the `script` that Emscripten wrote to load it."""
    # The names are searched for in the raw bytes. A chance match only keeps an export.
    imports = b"".join(dict(_sections(module))[_IMPORT_SECTION] for module in native_modules)
    mentions = Counter(re.findall(rb"\w+", _ASSIGNMENT.sub(b";", script)))

    def is_called(name: bytes) -> bool:
        is_called_by_script = name in mentions or mentions[b"_" + name] > 1  # one declares it
        return is_called_by_script or name in imports or name in _CALLED_BY_WORKER

    pieces = [wasm[:_HEADER_BYTES]]
    for section, body in _sections(wasm):
        if section == _EXPORT_SECTION:
            exports = _exports(body)
            kept = [entry for name, kind, entry in exports if kind != _FUNCTION or is_called(name)]
            body = _number_bytes(len(kept)) + b"".join(kept)
        pieces += (bytes([section]), _number_bytes(len(body)), body)
    script = _ASSIGNMENT.sub(lambda found: found[0] if is_called(found[1]) else b"", script)
    return b"".join(pieces), script


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    """Each section's id and body."""
    at = _HEADER_BYTES
    while at < len(wasm):
        size, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, int, bytes]]:
    """Each export's name, kind and whole entry, which ends with an index."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        size, name_at = _read_number(section, at)
        kind_at = name_at + size
        _index, end = _read_number(section, kind_at + 1)
        yield section[name_at:kind_at], section[kind_at], section[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends. Each byte has seven bits, and a flag if more follow."""
    if data[at] < 0x80:
        return data[at], at + 1
    higher, end = _read_number(data, at + 1)
    return higher << 7 | data[at] & 0x7F, end


def _number_bytes(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _number_bytes(number >> 7)
