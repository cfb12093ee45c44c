// A closing page's last transaction may be dropped, but localStorage is written at once. So files
// wait there until IndexedDB is known to have them.

/** @import { StoredFile } from "./database.js" */

/**
 * localStorage may be full, or forbidden even to name. There is then no copy.
 * @template Value
 * @param {() => Value} work
 */
function ifAllowed(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class SpareCopies {
  #prefix;

  /** @param {string} database */
  constructor(database) {
    this.#prefix = `${database}/`;
  }

  /** @param {StoredFile} file */
  put({ name, bytes, time }) {
    if (!bytes) return;
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    ifAllowed(() => localStorage.setItem(this.#prefix + name, JSON.stringify({ time, base64 })));
  }

  /** @returns {StoredFile[]} */
  all() {
    return (ifAllowed(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix) && !key.includes("/", this.#prefix.length))
      .flatMap((key) => this.#read(key.slice(this.#prefix.length)) ?? []);
  }

  /**
   * Drops the copy of a file that has been stored, unless the copy is newer.
   * @param {StoredFile} stored
   */
  dropFor({ name, time = 0 }) {
    const copy = this.#read(name);
    if (copy && copy.time <= time) ifAllowed(() => localStorage.removeItem(this.#prefix + name));
  }

  /** @param {string} name */
  #read(name) {
    return ifAllowed(() => {
      const { time, base64 } = JSON.parse(localStorage.getItem(this.#prefix + name) ?? "");
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      return { name, bytes, time: Number(time) };
    });
  }
}
