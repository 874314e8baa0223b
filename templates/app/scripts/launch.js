// Starts Python in its worker. This runs before the rest of the page, which loads much sooner than Python.
import { download } from "./download.js";

const DOWNLOAD_SHARE = 0.8;
const STEPS = 25;

/** @type {import("./worker.js").Runtime} */
const runtime = JSON.parse(document.querySelector("#site")?.textContent ?? "").runtime;
const total = runtime.wasm.size + runtime.stdlib.size + runtime.libraries.size + runtime.project.size;
let received = 0;

/** @param {number} bytes */
function count(bytes) {
  received += bytes;
  // It moves in steps, since each one is drawn.
  const value = String(Math.round((STEPS * DOWNLOAD_SHARE * received) / total) / STEPS);
  const bar = document.querySelector("#loading progress");
  if (bar?.getAttribute("value") !== value) bar?.setAttribute("value", value);
}

/**
 * Fetch our own files here, while the worker is busy starting Pyodide.
 * @param {Worker} worker
 */
async function sendArchives(worker) {
  const files = [runtime.libraries, runtime.project];
  const archives = await Promise.all(files.map(async (file) => (await download(file, count)).arrayBuffer()));
  worker.postMessage({ archives }, archives);
}

/** @type {Promise<Worker>} The worker, once it can answer. */
export const launched = new Promise((resolve, reject) => {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {unknown} reason */
  const stop = (reason) => {
    worker.terminate();
    reject(reason);
  };
  worker.addEventListener("error", (event) => stop(event.message ?? ""));
  worker.addEventListener("message", ({ data }) => {
    if (data.received) count(data.received);
    if (data.wantsArchives) sendArchives(worker).catch(stop);
    if (data.failure) stop(data.failure);
    if (data.ready) resolve(worker);
  });
  worker.postMessage({ runtime });
});
// python.js reports a failure, but it may not have loaded yet.
launched.catch(() => null);
