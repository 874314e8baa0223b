"""Compile the app's Python, and read its content, so that a visitor need not wait for either.

Compiled code belongs to one version of Python, so Pyodide does this itself, under Node.
"""

import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from sisugen.problems import Problem
from sisugen.reading.files import files_under
from sisugen.reading.user_cache import read_cached, write_cached
from sisugen.site.gather import Files
from sisugen.site.runtime import PYODIDE_VERSION

_SCRIPT = Path(__file__).with_name("precompile.mjs")


def precompile(files: Files, pyodide: Files) -> tuple[Files, list[Problem]]:
    """The prepared files. Without Node they are as they were, and there is a warning."""
    node = shutil.which("node")
    if node is None:
        return files, [_slow_start("Node.js is not installed")]
    cached = {f"{name}c": _cache_name(name, files[name]) for name in files if name.endswith(".py")}
    staged = dict(files)
    for name, cache_name in cached.items():
        if code := read_cached(cache_name):
            staged[name] = code
            del staged[name.removesuffix("c")]
    with TemporaryDirectory() as scratch:
        app = Path(scratch, "app")
        _write(staged, app)
        _write(pyodide, Path(scratch, "pyodide"))
        run = subprocess.run([node, _SCRIPT, scratch], capture_output=True, errors="replace")
        paths = files_under(app, None)
        prepared = {path.relative_to(app).as_posix(): path.read_bytes() for path in paths}
    for name in (cached.keys() & prepared.keys()) - staged.keys():
        write_cached(cached[name], prepared[name])
    if run.returncode:
        reason = run.stderr.strip().rpartition("\n")[2][:200]
        return files, [_slow_start(f"Node.js failed ({reason})")]
    return prepared, []


def _cache_name(name: str, source: bytes) -> str:
    digest = sha256(f"{name}\n".encode() + _SCRIPT.read_bytes() + source).hexdigest()
    return f"compiled-{PYODIDE_VERSION}/{digest}"


def _write(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _slow_start(reason: str) -> Problem:
    message = f"{reason}, so the app is not compiled: it works, but starts several times slower"
    return Problem(None, message, "Install Node.js 20 or newer.", "system", "warning")
