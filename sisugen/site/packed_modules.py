"""Many compiled modules in one file, and the importer that reads them in a browser.

There, finding and opening a file for each of 400 modules would take a tenth of the app's start.
This file goes with the app as `sitecustomize`, which Python runs as it starts.
So it can import only what is built in, or named in _FIRST_MODULES. Being first, it also sets up
the garbage collector.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from io import FileIO
from types import ModuleType

PACK = "modules.pack"
# These are imported before PackFinder is in place, so they stay files of their own.
_FIRST_MODULES = (
    *("encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc", "types.pyc"),
    *("importlib/__init__.pyc", "warnings.pyc", "_py_warnings.pyc", "sitecustomize.pyc"),
)
# The start imports these slow modules and has no use for them, so each runs at its first use.
_LAZY_MODULES = ("difflib", "tempfile", "tokenize", "traceback", "zipfile")
_PACKAGE = "/__init__.pyc"
_MARSHAL_VERSION = 2  # every Python reads it, and equal values give equal bytes
_SIZE_BYTES = 4


def pack_modules(files: dict[str, bytes], folder: str = "") -> dict[str, bytes]:
    """The files of one folder of `sys.path`, with a PACK in place of their compiled modules.

    `folder` is what all their names start with. A pack is the size of its index, the index, and
    then the modules.
    """
    index, modules, rest = {}, bytearray(), {}
    for name, data in sorted(files.items()):
        if name.endswith(".pyc") and name not in _FIRST_MODULES:
            index[name.removeprefix(folder)] = (len(modules), len(data))
            modules += data
        else:
            rest[name] = data
    head = marshal.dumps(index, _MARSHAL_VERSION)
    return rest | {folder + PACK: len(head).to_bytes(_SIZE_BYTES) + head + modules}


class _Pack:
    """The PACK in a folder, or the one that a ZIP file starts with."""

    def __init__(self, folder: str) -> None:
        path = folder if folder.endswith(".zip") else f"{folder}/{PACK}"
        self._file = FileIO(path)  # stays open, since any later import may need it
        size = int.from_bytes(self._file.read(_SIZE_BYTES))
        self.index: dict[str, tuple[int, int]] = marshal.loads(self._file.read(size))
        self._start = _SIZE_BYTES + size

    def read(self, name: str) -> bytes:
        offset, size = self.index[name]
        self._file.seek(self._start + offset)
        return self._file.read(size)


class PackFinder:
    """Finds a module in the pack of any folder or ZIP file on `sys.path`."""

    def __init__(self) -> None:
        self._packs: dict[str, _Pack | None] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for folder in sys.path:
            if pack := self._pack(folder):
                for file in (stem + _PACKAGE, stem + ".pyc"):
                    if file in pack.index:
                        return _spec(name, f"{folder}/{file}", pack.read(file))
        return None

    def _pack(self, folder: str) -> _Pack | None:
        if folder not in self._packs:
            try:
                self._packs[folder] = _Pack(folder)
            except (OSError, EOFError):  # there is none, or this is an empty ZIP file
                self._packs[folder] = None
        return self._packs[folder]


def _spec(name: str, path: str, code: bytes) -> ModuleSpec:
    loader = (_LazyLoader if name in _LAZY_MODULES else _Loader)(name, path, code)
    spec = ModuleSpec(name, loader, origin=path)
    spec.has_location = True
    if path.endswith(_PACKAGE):  # a native module in it is still a file
        spec.submodule_search_locations = [path.rpartition("/")[0]]
    return spec


class _Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_data(self, path: str) -> bytes:
        return self._code if path == self.path else super().get_data(path)


class _LazyLoader(_Loader):
    """With importlib's own LazyLoader, a second `import` of the module would count as a use."""

    def exec_module(self, module: ModuleType) -> None:
        def first_use(name: str) -> object:
            del vars(module)["__getattr__"]
            _Loader.exec_module(self, module)
            return getattr(module, name)

        vars(module)["__getattr__"] = first_use


if __name__ == "sitecustomize":
    # What the imports and the catalogues make all stays alive, so scanning it is waste.
    gc.set_threshold(200_000)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), PackFinder())
