"""Compiled code in the user's cache folder never changes what `site` writes."""

from pathlib import Path

from support import write

from sisugen.site.gather import pyodide_files
from sisugen.site.precompile import precompile

START = "sisugen/app/start.py"


def test_stale_damaged_and_unwritable_caches_are_passed_over(runtime, monkeypatch):
    def compiled(word):
        source = f"def prepare():\n    return {word!r}\n".encode()
        files, warnings = precompile({START: source}, pyodide_files(runtime))
        assert warnings == []
        return files[f"{START}c"]

    monkeypatch.setenv("SISUGEN_CACHE", "cache")
    first = compiled("First")
    [kept] = Path("cache").glob("compiled-*/*")
    kept.write_bytes(kept.read_bytes().replace(b"First", b"Wrong"))
    assert b"First" in first and compiled("First") == first
    assert b"Other" in compiled("Other")
    monkeypatch.setenv("SISUGEN_CACHE", str(write("file", "not a folder")))
    assert compiled("First") == first
