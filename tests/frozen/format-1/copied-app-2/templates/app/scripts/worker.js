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

const STDLIB = "/stdlib.zip";
// The smallest WebAssembly module: its signature and version, and nothing else.
const EMPTY_WASM = new Blob(["\0asm\x01\0\0\0"], { type: "application/wasm" });
const LONGEST_START_MS = 120_000;

/**
 * Compile WebAssembly while it arrives.
 * @param {Response} file
 */
function compile(file) {
  return WebAssembly.compileStreaming(new Response(file.body, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Start Pyodide, with its standard library alone. It would fetch its two large files by itself,
 * which is slow even from memory. So it gets the addresses of empty ones, and ours take their place.
 * @param {Runtime} runtime
 * @param {(bytes: number) => void} count
 * @param {() => void} onLoaded Called when only Python's own start is left.
 * @returns {Promise<any>}
 */
async function startPyodide(runtime, count, onLoaded) {
  const [{ loadPyodide }, { default: createModule }, wasm, stdlib] = await Promise.all([
    import(runtime.loader),
    import(runtime.module),
    download(runtime.wasm, count).then(compile),
    download(runtime.stdlib, count).then((file) => file.arrayBuffer()),
  ]);
  return new Promise((resolve, reject) => {
    // Pyodide waits for ever after some failures.
    setTimeout(reject, LONGEST_START_MS, new Error("Pyodide did not start"));

    /** Pyodide's own step still runs first, since it completes the imports. */
    const withOurWasm = (/** @type {any} */ settings) => ({
      ...settings,
      instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
        settings.instantiateWasm(imports, () =>
          WebAssembly.instantiate(wasm, imports).then((instance) => done(instance, wasm)).catch(reject),
        ),
    });

    loadPyodide({
      // Pyodide adds a file name to this address. After the #, that name changes nothing.
      indexURL: `${URL.createObjectURL(EMPTY_WASM)}#`,
      createPyodideModule: (/** @type {object} */ settings) => createModule(withOurWasm(settings)),
      stdLibURL: URL.createObjectURL(new Blob()),
      fsInit(/** @type {any} */ disk) {
        disk.writeFile(STDLIB, new Uint8Array(stdlib), { canOwn: true });
        onLoaded();
      },
      // Pydantic has no plugins here, and looking for them is slow.
      env: { PYTHONPATH: STDLIB, PYDANTIC_DISABLE_PLUGINS: "1" },
      lockFileContents: runtime.lock,
    }).then(resolve, reject);
  });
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
  pyodide.pyimport("sys").path.extend(["/app", "/app/libraries"]);
  return pyodide.pyimport("sisugen.app.start").start();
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
