// The adventure's own page, in a frame that stays loaded while another view is shown.
import { element } from "../page.js";
import { ask } from "../python.js";
import { report } from "../screens.js";
import { followLink } from "../sheets.js";
import { roster, tables } from "../storage.js";
import { word } from "./markup.js";
import { paint, tableValues } from "./screen.js";
import { taps } from "./taps.js";

// The table has the bar's buttons and each foe's points itself.
const IN_TABLE = `.bar, .f-who .k-pips { display: none !important; }
main > .t-run { margin: 16px auto 80px; }
.t-run { display: block; min-height: 44px; margin: 8px 2mm; padding: 0 18px; border: 0; border-radius: 9px;
  background: var(--red); color: var(--paper); font: 700 17px var(--sans); cursor: pointer; }`;

const shown = { source: "", ticks: "" };
const frame = () => /** @type {HTMLIFrameElement | null} */ (element("#adventure iframe"));

/**
 * @param {import("./tables.js").Table} table
 * @param {boolean} isInView
 * @param {boolean} isNeeded Whether its fights are to be listed.
 * @param {boolean} runsFights
 */
export function showAdventure(table, isInView, isNeeded, runsFights) {
  const { adventure, files, setting, seed, existing } = table.choices;
  const heroes = existing.filter(roster.get);
  const source = JSON.stringify([table.id, adventure, files[adventure], setting, seed, heroes]);
  const ticks = JSON.stringify(table.ticks?.[adventure] ?? {});
  if (source !== shown.source) frame()?.remove();
  else if (ticks !== shown.ticks) frame()?.contentWindow?.dispatchEvent(new Event("table"));
  shown.ticks = ticks;
  if (source === shown.source) return;
  shown.source = isInView || isNeeded ? source : "";
  if (!shown.source) return;
  ask("table", { ...tableValues(table), want: "adventure" }).then(
    ({ html }) => source === shown.source && !frame() && host(html, table, runsFights),
    report,
  );
}

/**
 * @param {string} html
 * @param {import("./tables.js").Table} table
 * @param {boolean} runsFights
 */
function host(html, { id, choices: { adventure } }, runsFights) {
  const made = Object.assign(document.createElement("iframe"), {
    title: adventure || word("adventure"),
    srcdoc: html,
    allow: "fullscreen",
    className: "t-loading",
    table: {
      runFight: runsFights ? taps.runFight : undefined,
      load: () => tables.get(id)?.ticks?.[adventure] ?? {},
      /** @param {object} state */
      store(state) {
        const field = made.contentDocument?.activeElement;
        const isTyping = field?.matches("textarea, input[type=text], [contenteditable]");
        shown.ticks = JSON.stringify(state);
        const ticks = { ...tables.get(id)?.ticks, [adventure]: state };
        tables.change(id, { ticks }, [], isTyping ? field : null);
      },
    },
  });
  made.addEventListener("load", () => {
    const page = /** @type {Document} */ (made.contentDocument);
    page.documentElement.classList.add("in-table");
    page.head.append(Object.assign(page.createElement("style"), { textContent: IN_TABLE }));
    made.contentWindow?.addEventListener("click", followLink);
    /** @type {(label: string, action: () => unknown) => HTMLElement} */
    const button = (label, onclick) =>
      Object.assign(page.createElement("button"), {
        className: "t-run",
        textContent: word(label),
        onclick,
      });
    for (const [index, { box }] of runsFights ? fightsOnPage().entries() : [])
      box.querySelector(".f-note")?.after(button("runFight", () => taps.runFight(index)));
    page.querySelector("main")?.append(button("finish", taps.finishAdventure));
    // A handout is shown across the table, so it covers the game master's own screen too.
    new MutationObserver(() =>
      made.classList.toggle("t-whole", Boolean(page.querySelector("dialog[open]"))),
    ).observe(page, { subtree: true, childList: true, attributeFilter: ["open"] });
    paint();
    keepPlace(page, `sisugen-place ${id} ${adventure}`).then(() =>
      made.classList.remove("t-loading"),
    );
  });
  element("#adventure").append(made);
}

/**
 * A reload or a change of party makes the page afresh. It opens where it was being read, and a
 * handout stays up, since the players may be looking and the first page has the secrets.
 * @param {Document} page
 * @param {string} key
 */
async function keepPlace(page, key) {
  const view = /** @type {Window} */ (page.defaultView);
  await page.fonts.ready;
  try {
    const { top = 0, handout } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    view.scrollTo({ top, behavior: "instant" });
    /** @type {HTMLElement | undefined} */ (page.querySelectorAll(".t-show")[handout])?.click();
  } catch {
    return; // storage is blocked
  }
  const note = () => {
    const handout = page.querySelector("dialog[open]") ? view.history.state?.handout : undefined;
    sessionStorage.setItem(key, JSON.stringify({ top: view.scrollY, handout }));
  };
  view.addEventListener("scroll", note);
  new MutationObserver(note).observe(page, { subtree: true, attributeFilter: ["open"] });
}

/** The adventure's fights, as its page has them. */
export function fightsOnPage() {
  const page = frame()?.contentDocument;
  const headings = [...(page?.querySelectorAll("h1, h2, h3") ?? [])];
  return [...(page?.querySelectorAll("[data-fight]") ?? [])].map((box) => {
    const text = (/** @type {Element | null | undefined} */ part) =>
      [...(part?.childNodes ?? [])]
        .map((one) => one.textContent)
        .join(" ")
        .replace(/\s+/g, " ")
        .trim();
    const above = headings.findLast(
      (one) => one.compareDocumentPosition(box) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return {
      box,
      title: text(above),
      verdict: text(box.querySelector(".f-verdict")),
      foes: [...box.querySelectorAll(".f-who > b")].map(text).join(", "),
      lineup: JSON.parse(box.getAttribute("data-fight") ?? ""),
    };
  });
}
