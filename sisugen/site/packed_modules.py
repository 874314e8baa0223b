"""Many compiled modules in one file, and the importer that reads them in a browser.

There, finding and opening a file for each of 400 modules would take a tenth of the app's start.
This file goes with the app as `sitecustomize`, which Python runs before Pyodide imports anything.
So it can import only what is built in, or named in _FIRST_MODULES.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from zipimport import zipimporter

PACK = "modules.pack"
_FIRST_MODULES = (
    *("encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc"),
    *("importlib/__init__.pyc", "warnings.pyc", "_py_warnings.pyc", "sitecustomize.pyc"),
)
_MARSHAL_VERSION = 2  # every Python reads it, and equal modules give equal bytes


def pack_modules(files: dict[str, bytes], folder: str = "") -> dict[str, bytes]:
    """The files of one folder of `sys.path`, with a PACK in place of their compiled modules.

    `folder` is what all their names start with.
    """
    packed, rest = {}, {}
    for name, data in sorted(files.items()):
        if name.endswith(".pyc") and name not in _FIRST_MODULES:
            packed[name.removeprefix(folder)] = data
        else:
            rest[name] = data
    return rest | {folder + PACK: marshal.dumps(packed, _MARSHAL_VERSION)}


class PackFinder:
    """Finds a module in the PACK of any folder or ZIP file on `sys.path`."""

    def __init__(self) -> None:
        self._packs: dict[str, dict[str, bytes]] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for folder in sys.path:
            if folder not in self._packs:
                self._packs[folder] = _read_pack(folder)
            for file in (f"{stem}/__init__.pyc", f"{stem}.pyc"):
                if code := self._packs[folder].get(file):
                    return _spec(name, f"{folder}/{file}", code)
        return None


def _read_pack(folder: str) -> dict[str, bytes]:
    path = f"{folder}/{PACK}"
    try:
        loader = zipimporter(folder) if folder.endswith(".zip") else SourcelessFileLoader("", path)
        return dict(marshal.loads(loader.get_data(path)))
    except (OSError, ImportError):
        return {}


def _spec(name: str, path: str, code: bytes) -> ModuleSpec:
    loader = _Loader(name, path, code)
    spec = ModuleSpec(name, loader, origin=path)
    spec.has_location = True
    if loader.is_package(name):  # a native module in it is still a file
        spec.submodule_search_locations = [path.rpartition("/")[0]]
    return spec


class _Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_data(self, path: str) -> bytes:
        return self._code if path == self.path else super().get_data(path)


if __name__ == "sitecustomize":
    # What the imports and the catalogues make all stays alive, so scanning it is waste.
    gc.set_threshold(200_000)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), PackFinder())
