// One character's points and history, kept in the browser between visits.

/** @typedef {{key: string, max: number, noted: number | null}} Counter `noted` is what the character's file says. */
/** @typedef {Record<string, {moved: number, noted: number | null}>} Points How far each is from the printed value. */
/**
 * @typedef {object} Entry One line of the history.
 * @property {string} label
 * @property {string[]} notes
 * @property {import("./recipes.js").Result} [roll]
 * @property {Points} before What undo puts back.
 * @property {Entry[]} [cleared] The history that a reset put aside.
 */

const MAX_HISTORY = 100;

export class Saved {
  /** @param {string} key */
  constructor(key) {
    this.key = `sisugen-play:${key}`;
    /** @type {Points} */
    this.points = {};
    /** @type {Entry[]} Newest first. */
    this.history = [];
    // Whether storage is blocked or full, so that this page holds the only copy.
    this.unsaved = false;
    this.load();
  }

  /** Take up what another tab may have changed. */
  load() {
    if (this.unsaved) return;
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      this.points = { ...stored.points };
      this.history = [...(stored.history ?? [])].filter(isEntry);
    } catch {
      // Storage is blocked or holds something else. Saving will tell which.
    }
  }

  /**
   * Points lost stay lost on a reprinted sheet, unless its file now gives another current value.
   * @param {Counter} counter
   */
  value({ key, max, noted }) {
    const saved = this.points[key];
    const moved = saved?.noted === noted && Number.isInteger(saved.moved) ? saved.moved : 0;
    return Math.max(0, Math.min(max, (noted ?? max) + moved));
  }

  /**
   * @param {Omit<Entry, "before">} entry
   * @param {[Counter, number][]} values
   */
  record(entry, values) {
    /** @type {Points} */
    const before = {};
    for (const [{ key, max, noted }, value] of values) {
      before[key] = this.points[key] ?? { moved: 0, noted };
      this.points[key] = { moved: value - (noted ?? max), noted };
    }
    this.history = [{ ...entry, before }, ...this.history].slice(0, MAX_HISTORY);
    this.save();
  }

  /** @param {string} label */
  reset(label) {
    const cleared = this.history.map((entry) => ({ ...entry, cleared: undefined }));
    this.history = [{ label, notes: [], before: this.points, cleared }];
    this.points = {};
    this.save();
  }

  undo() {
    const entry = this.history.shift();
    Object.assign(this.points, entry?.before);
    if (Array.isArray(entry?.cleared)) this.history = entry.cleared.filter(isEntry);
    this.save();
  }

  save() {
    this.unsaved = false;
    if (this.store(this.history)) return;
    this.store([]); // there may still be room for the points, which matter most
    this.unsaved = true;
  }

  /** @param {Entry[]} history */
  store(history) {
    try {
      localStorage.setItem(this.key, JSON.stringify({ points: this.points, history }));
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {Entry} entry */
function isEntry(entry) {
  return Array.isArray(entry?.notes) && (!entry.roll || Array.isArray(entry.roll.dice));
}
