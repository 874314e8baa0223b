"""Modules come out of a pack as they would out of their own files."""

import importlib
import py_compile
import sys
from pathlib import Path

import pytest
from support import write

from sisugen.site import packed_modules
from sisugen.site.packed_modules import PACK, PackFinder, pack_modules

SOURCES = {
    "tavern/__init__": "from tavern.cellar import BARRELS",
    "tavern/cellar": "BARRELS = 3",
    "guest": "import tavern\ntavern.BARRELS -= 1\nNAME = 'Aino'",
}


@pytest.fixture
def compiled():
    paths = {name: py_compile.compile(write(f"{name}.py", text)) for name, text in SOURCES.items()}
    return {f"{name}.pyc": Path(path).read_bytes() for name, path in paths.items()}


@pytest.fixture
def packed(compiled, monkeypatch):
    Path("packed").mkdir()
    Path("packed", PACK).write_bytes(pack_modules(compiled)[PACK])
    folders = [write("empty.zip", ""), Path("missing"), Path("packed")]
    monkeypatch.setattr(sys, "path", [str(folder.absolute()) for folder in folders])
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, PackFinder()])
    yield
    for name in ("tavern", "tavern.cellar", "guest"):
        sys.modules.pop(name, None)


def test_packages_and_modules_are_imported_from_a_pack(packed):
    tavern = importlib.import_module("tavern")
    assert tavern.BARRELS == 3
    assert tavern.__path__ == [str(Path("packed/tavern").absolute())]
    assert tavern.cellar.__file__ == str(Path("packed/tavern/cellar.pyc").absolute())
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("tavern.attic")


def test_a_lazy_module_runs_once_at_its_first_use(packed, monkeypatch):
    monkeypatch.setattr(packed_modules, "_LAZY_MODULES", ("guest",))
    tavern = importlib.import_module("tavern")
    guest, again = __import__("guest"), __import__("guest")
    assert tavern.BARRELS == 3
    assert (guest.NAME, again.NAME) == ("Aino", "Aino")
    assert not hasattr(guest, "AGE")
    assert tavern.BARRELS == 2


def test_other_files_stay_and_their_order_changes_nothing(compiled):
    others = {"lib/tavern/native.so": b"native", "lib/tavern/sign.txt": b"Open"}
    files = {f"lib/{name}": data for name, data in compiled.items()} | others
    expected = others | {f"lib/{PACK}": pack_modules(compiled)[PACK]}
    assert pack_modules(dict(reversed(files.items())), "lib/") == expected
