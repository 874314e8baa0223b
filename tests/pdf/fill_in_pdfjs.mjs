// Fills in a form with pdf.js and saves it, as Firefox does, or prints its fields as JSON.
// Usage: node fill_in_pdfjs.mjs IN.pdf [OUT.pdf VALUES_AS_JSON]
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

// Under Node, pdf.js wants this class to exist, though only drawing a page uses it.
globalThis.DOMMatrix ??= class {};
const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");

const [input, output, values] = process.argv.slice(2);
const pdf = await getDocument({ data: new Uint8Array(readFileSync(input)), verbosity: 0 }).promise;
const fields = await pdf.getFieldObjects();
if (output) {
  for (const [name, value] of Object.entries(JSON.parse(values))) {
    pdf.annotationStorage.setValue(fields[name][0].id, { value });
  }
  writeFileSync(output, await pdf.saveDocument());
} else {
  const read = Object.entries(fields).map(([name, [field]]) => [name, field.value]);
  console.log(JSON.stringify(Object.fromEntries(read)));
}
