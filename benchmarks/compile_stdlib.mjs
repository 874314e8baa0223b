// Compiles the standard library of an unpacked Pyodide, in place. Usage: node compile_stdlib.mjs FOLDER
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/pyodide", folder);
pyodide.runPython(`
import compileall, shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

shutil.unpack_archive("/pyodide/python_stdlib.zip", "/stdlib")
assert compileall.compile_dir("/stdlib", legacy=True, quiet=1)
with ZipFile("/pyodide/python_stdlib.zip", "w", ZIP_DEFLATED) as archive:
    for path in Path("/stdlib").rglob("*.pyc"):
        archive.write(path, path.relative_to("/stdlib"))
`);
