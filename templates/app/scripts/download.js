// One of Python's files. They are compressed already, since not every host would do it.

/** @typedef {{url: string, size: number}} Download */

/**
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
export async function download({ url }, count) {
  const response = await fetch(new URL(url, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
}
