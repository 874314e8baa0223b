// Runs Pyodide under Node, to compile a staged site's Python and read its content in advance.
// Usage: node precompile.mjs FOLDER, where FOLDER has pyodide/ and app/.
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")).href);
// Column numbers serve only tracebacks, and take a seventh of the compiled code.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/app", join(folder, "app"));
pyodide.runPython(`
import ast, marshal, sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

def without_signature_types(text):
    """For each function with annotations, Python would load a second one that gives them."""
    module = ast.parse(text)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return module

for source in list(Path("/app").rglob("*.py")):
    text, folder = source.read_bytes(), source.parts[2]
    # A dataclass without its docstring spends time making one up.
    keeps_docstrings = folder == "sisugen" or b"dataclass(" in text
    module = text if folder == "stdlib" else without_signature_types(text)
    code = compile(module, str(source), "exec", optimize=1 if keeps_docstrings else 2)
    # The rest of the header is about the source file, which is left out.
    source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER.ljust(16, bytes(1)) + marshal.dumps(code))
    source.unlink()
sys.path[:0] = ["/app", "/app/libraries"]
from sisugen.app.start import prepare
prepare()
`);
