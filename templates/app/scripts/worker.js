// Runs sisugen's Python in Pyodide, away from the page. A request and its answer are JSON.

/** @typedef {{url: string, size: number}} Download */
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

const DOWNLOAD_SHARE = 0.7;
const SLOW_START_MS = 5_000;
const LONGEST_START_MS = 120_000;

/**
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function download({ url }, count) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // The files are compressed already, since not every host would do it.
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}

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
 */
export async function startPyodide(runtime, count) {
  const [{ loadPyodide }, module, wasm, stdlib] = await Promise.all([
    import(runtime.loader),
    import(runtime.module),
    download(runtime.wasm, count),
    download(runtime.stdlib, count),
  ]);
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
  const total = runtime.wasm.size + runtime.stdlib.size + runtime.libraries.size + runtime.project.size;
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => postMessage({ progress: (DOWNLOAD_SHARE * (received += bytes)) / total });
  const [pyodide, ...archives] = await Promise.all([
    startPyodide(runtime, count),
    ...[runtime.libraries, runtime.project].map(async (file) => (await download(file, count)).arrayBuffer()),
  ]);
  postMessage({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  for (const archive of archives) unpack(new Uint8Array(archive), pyodide.FS);
  return pyodide.runPython(`
import sys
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

/** @type {Promise<(request: string) => string>} */
let started;

addEventListener("message", async ({ data }) => {
  try {
    if (data.runtime) {
      await (started = start(data.runtime));
      postMessage({ progress: 1, ready: true });
    } else {
      postMessage({ answer: answer(await started, data.request) });
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
