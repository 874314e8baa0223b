// Runs sisugen's Python in Pyodide, away from the page. A request and its answer are JSON.
import { download } from "./download.js";

/** @typedef {import("./download.js").Download} Download */
/**
 * @typedef {object} Runtime
 * @property {string} loader
 * @property {string} module
 * @property {object} lock
 * @property {Download} wasm
 * @property {Download} stdlib
 * @property {Download} libraries
 * @property {Download} project
 */

const SLOW_START_MS = 5_000;
const LONGEST_START_MS = 120_000;

/**
 * Pyodide waits for ever on WebAssembly that the browser refuses. This turns that into an error.
 * @param {Blob} wasm
 * @param {() => boolean} hasStarted
 */
async function failIfStuck(wasm, hasStarted) {
  await new Promise((resolve) => setTimeout(resolve, SLOW_START_MS));
  if (hasStarted()) return;
  await WebAssembly.compile(await wasm.arrayBuffer());
  await new Promise((resolve) => setTimeout(resolve, LONGEST_START_MS));
  throw new Error("Pyodide did not start");
}

/**
 * Start Pyodide, with nothing of ours in it.
 * @param {Runtime} runtime
 * @param {(bytes: number) => void} count
 * @param {() => void} onDownloaded
 */
export async function startPyodide(runtime, count, onDownloaded) {
  const [{ loadPyodide }, module, wasm, stdlib] = await Promise.all([
    import(runtime.loader),
    import(runtime.module),
    download(runtime.wasm, count).then((file) => file.blob()),
    download(runtime.stdlib, count).then((file) => file.blob()),
  ]);
  onDownloaded();
  let hasStarted = false;
  const loading = loadPyodide({
    // Pyodide adds a file name to this address. After the #, that name changes nothing.
    indexURL: `${URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }))}#`,
    stdLibURL: URL.createObjectURL(stdlib),
    lockFileContents: runtime.lock,
    createPyodideModule: module.default,
  });
  const pyodide = await Promise.race([loading, failIfStuck(wasm, () => hasStarted)]);
  hasStarted = true;
  return pyodide;
}

/**
 * Write an archive's files under /app. It is a line of JSON with their names and sizes, then their bytes.
 * @param {Uint8Array} archive
 * @param {any} disk
 */
function unpack(archive, disk) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  let folder = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const path = `/app/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) disk.mkdirTree((folder = parent));
    disk.writeFile(path, archive.subarray(at, (at += size)), { canOwn: true });
  }
}

/**
 * @param {Runtime} runtime
 * @returns {Promise<(request: string) => string>}
 */
async function start(runtime) {
  // Safari's Lockdown Mode takes it away. The download would be wasted.
  if (!globalThis.WebAssembly) throw new Error("WebAssembly is switched off");
  /** @type {Promise<ArrayBuffer[]>} */
  const archives = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data.archives)));
  const count = (/** @type {number} */ received) => postMessage({ received });
  const pyodide = await startPyodide(runtime, count, () => postMessage({ wantsArchives: true }));
  for (const archive of await archives) unpack(new Uint8Array(archive), pyodide.FS);
  return pyodide.runPython(`
import gc, os, sys
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # there are none, and looking for them is slow
# What the imports and the catalogues make all stays alive, so scanning it is waste.
gc.set_threshold(200_000)
sys.path[:0] = ["/app", "/app/libraries"]
from sisugen.app.start import start
start()`);
}

/**
 * A fault in one request is no reason to stop Python.
 * @param {(request: string) => string} app
 * @param {string} request
 */
function answer(app, request) {
  try {
    return app(request);
  } catch (error) {
    return JSON.stringify({ fault: String(error) });
  }
}

/** @type {(request: string) => string} */
let started;

addEventListener("message", async ({ data }) => {
  if (data.request) postMessage({ answer: answer(started, data.request) });
  if (!data.runtime) return;
  try {
    started = await start(data.runtime);
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
