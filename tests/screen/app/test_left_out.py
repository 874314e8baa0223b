"""What `site` leaves out of Pyodide and pydantic changes nothing that the app uses."""

import json
import subprocess
from pathlib import Path
from types import FunctionType
from zipfile import ZipFile

import pytest

from sisugen.site import gather
from sisugen.site.runtime import WHEELS
from sisugen.site.wasm_exports import without_unused_exports

CORE_SCHEMA = "pydantic_core/core_schema.py"
NAMES = """const module = new WebAssembly.Module(fs.readFileSync(0));
const names = (list) => list.map(({ name, kind }) => `${kind} ${name}`);
const { imports, exports } = WebAssembly.Module;
const found = { imports: names(imports(module)), exports: names(exports(module)) };
console.log(JSON.stringify(found));"""


def names(wasm):
    """As Node reads them. It refuses a module that is not valid."""
    run = subprocess.run(["node", "-e", NAMES], input=wasm, capture_output=True, check=True)
    return {key: set(found) for key, found in json.loads(run.stdout).items()}


@pytest.fixture(scope="module")
def pyodide(runtime):
    files = gather.pyodide_files(runtime)
    return files["pyodide.asm.wasm"], files["pyodide.asm.mjs"]


def test_only_functions_that_nothing_calls_lose_their_export(runtime, pyodide):
    [native] = (data for name, data in gather.libraries(runtime).items() if name.endswith(".so"))
    before, after = names(pyodide[0]), names(without_unused_exports(*pyodide, [native])[0])
    gone = before["exports"] - after["exports"]
    imported = {entry.split()[1] for entry in names(native)["imports"]}
    assert after["imports"] == before["imports"]
    assert after["exports"] < before["exports"]
    assert {entry.split()[0] for entry in gone} == {"function"}
    assert not imported & {entry.split()[1] for entry in gone}
    assert "function sqlite3_open" in gone
    assert "function PyRun_SimpleString" in after["exports"]
    assert len(gone) > 6000


def test_an_export_stays_once_the_script_calls_it(pyodide):
    wasm, script = pyodide
    wasm, script = without_unused_exports(wasm, script + b";_sqlite3_open()", [])
    for name, stays in (("sqlite3_open", True), ("sqlite3_close", False)):
        assert (f"function {name}" in names(wasm)["exports"]) == stays
        assert (f'wasmExports["{name}"]'.encode() in script) == stays


def test_pydantic_s_schemas_lose_only_the_keys_of_their_types(runtime):
    [wheel] = (name for name in WHEELS if name.startswith("pydantic_core"))
    with ZipFile(Path(runtime, wheel)) as archive:
        before = defined(archive.read(CORE_SCHEMA))
    after = defined(gather.libraries(runtime)[f"libraries/{CORE_SCHEMA}"])
    assert after.keys() == before.keys()
    assert "max_length" in before["StringSchema"].__annotations__
    assert after["StringSchema"].__annotations__ == {}
    for name, value in before.items():
        if isinstance(value, FunctionType):
            assert after[name].__code__.co_code == value.__code__.co_code, name


def defined(source):
    found = {"__name__": __name__}
    exec(source, found)
    return found
