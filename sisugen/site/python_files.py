"""The app's downloads: Pyodide, its standard library, other libraries, and our own files."""

import gzip
import io
import json
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

from sisugen.problems import Problem
from sisugen.project.loader import ProjectLoader
from sisugen.site import gather
from sisugen.site.gather import Files
from sisugen.site.packed_modules import PACK, pack_modules
from sisugen.site.precompile import precompile
from sisugen.site.wasm_exports import without_unused_exports

FOLDER = "python"
_STDLIB, _LIBRARIES = "stdlib/", "libraries/"


def python_files(
    loader: ProjectLoader, runtime: Path
) -> tuple[Files, dict[str, Any], list[Problem]]:
    """The files, what worker.js needs to know of them, and any warnings."""
    pyodide = gather.pyodide_files(runtime)
    stdlib = {_STDLIB + name: data for name, data in gather.standard_library(pyodide).items()}
    libraries = gather.libraries(runtime)
    sources = stdlib | libraries | gather.sisugen_and_project(loader)
    prepared, warnings = precompile(sources, pyodide)
    own = [name for name in prepared if not name.startswith((_STDLIB, _LIBRARIES))]
    compiled = {n.removeprefix(_STDLIB): data for n, data in _under(prepared, _STDLIB).items()}
    native_modules = [data for name, data in libraries.items() if name.endswith(".so")]
    wasm, script = without_unused_exports(
        pyodide["pyodide.asm.wasm"], pyodide["pyodide.asm.mjs"], native_modules
    )
    downloads = {
        "wasm": wasm,
        "stdlib": _zip(pack_modules(compiled)),
        "libraries": _archive(pack_modules(_under(prepared, _LIBRARIES), _LIBRARIES)),
        "project": _archive(pack_modules({name: prepared[name] for name in own})),
    }
    # Only a project's copy of an earlier worker.js uses the lock and the loader.
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    files: Files = {}
    described: dict[str, Any] = {"lock": lock}
    # Hosts know .js and .bin, where some would serve .mjs, .wasm or .gz with the wrong headers.
    for key, data in (("loader", pyodide["pyodide.mjs"]), ("module", script)):
        name = f"{FOLDER}/{key}-{digest(data)}.js"
        files[name], described[key] = data, f"../{name}"
    for key, data in downloads.items():
        name = f"{FOLDER}/{key}-{digest(data)}.bin"
        files[name] = gzip.compress(data, compresslevel=7, mtime=0)
        described[key] = {"url": f"../{name}", "size": len(files[name])}
    return files, described, warnings


def digest(*pieces: bytes) -> str:
    """For a file's name, so that no cache can answer with another version of it."""
    return sha256(b"\0".join(pieces)).hexdigest()[:12]


def _under(files: Files, folder: str) -> Files:
    return {name: data for name, data in files.items() if name.startswith(folder)}


def _archive(files: Files) -> bytes:
    """A line of JSON with names and sizes, then the bytes. It unpacks faster than a ZIP."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names])
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def _zip(files: Files) -> bytes:
    """With nothing compressed, since the whole compresses better than its parts.

    A ZIP file may start with other data. The pack goes there, where it can be read in pieces.
    """
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name in sorted(files.keys() - {PACK}):
            archive.writestr(ZipInfo(name), files[name])
    return files[PACK] + output.getvalue()
