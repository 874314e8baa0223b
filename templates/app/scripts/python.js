// The page's line to Python, which runs in a worker.
import { Refusal, element, showNotice, site, words } from "./page.js";

/** @type {{resolve: (answer: string) => void, reject: (error: Error) => void}[]} */
const waiting = [];
/** @type {Worker | null} */
let worker = null;

/** @param {string} reason */
function fail(reason) {
  worker?.terminate();
  worker = null;
  showNotice("loading", false);
  showNotice("working", false);
  element("#no-runtime code").textContent = reason.trim().split("\n").at(-1) ?? "";
  showNotice("no-runtime");
  for (const { reject } of waiting.splice(0)) reject(new Refusal(words.noRuntime));
}

/** Start Python, and show how far it has come. Resolves once it is ready or has failed. */
export function startPython() {
  return new Promise((resolve) => {
    const bar = /** @type {HTMLProgressElement} */ (element("#loading progress"));
    /** @param {string} reason */
    const stop = (reason) => resolve(fail(reason));
    try {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      return stop(String(error));
    }
    worker.addEventListener("error", (event) => stop(event.message ?? ""));
    worker.addEventListener("message", ({ data }) => {
      if (data.progress) bar.value = data.progress;
      if (data.ready) resolve((element("#loading").hidden = true));
      if (data.answer) waiting.shift()?.resolve(data.answer);
      showNotice("working", waiting.length > 0);
      if (data.failure) stop(data.failure);
    });
    element("#loading").hidden = false;
    worker.postMessage({ runtime: site.runtime });
  });
}

/**
 * Call a method of sisugen.app.App. Answers come in the order of the calls.
 * @param {string} call
 * @param {object} values
 * @returns {Promise<any>}
 */
export async function ask(call, values) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const text = await new Promise((resolve, reject) => {
    if (!worker) return reject(new Refusal(words.noRuntime));
    waiting.push({ resolve, reject });
    showNotice("working");
    worker.postMessage({ request: JSON.stringify({ call, seed, values }) });
  });
  const answer = JSON.parse(text);
  if (answer.fault) throw new Error(answer.fault);
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}
