import { Database, inGoodTime, isTimeout, readIfPresent } from "./database.js";
import { watchOtherTabs } from "./other_tabs.js";
import { SpareCopies } from "./spare_copies.js";

/** @import { StoredFile } from "./database.js" */
/** @import { Change, Disk } from "./engine.js" */

/** @typedef {{reason: string, remedy: string}} Failure */

/** @param {string} game */
const databaseOf = (game) => `lintel/${game}`;

/**
 * @param {unknown} error
 * @returns {Failure}
 */
function failureOf(error) {
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return { reason: "the browser's storage is full", remedy: "Free some space" };
  }
  if (isTimeout(error)) {
    return { reason: "the browser's storage does not answer", remedy: "Wait a little" };
  }
  return { reason: "the browser refuses to store it", remedy: "Allow this site to store data" };
}

/**
 * Fills a disk with what is stored under another name. It changes nothing there.
 * @param {string} game
 * @param {Disk} disk
 */
export async function copyStored(game, disk) {
  const stored = await inGoodTime(readIfPresent(databaseOf(game)));
  const all = [...stored, ...new SpareCopies(databaseOf(game)).all()];
  all.sort((one, other) => (one.time ?? 0) - (other.time ?? 0));
  for (const { name, bytes } of all) if (bytes) disk.mirror(name, bytes);
}

/** Keeps the engine's disk and the browser's storage in step, and tells the disk how that goes. */
export class Storage {
  /** @type {Failure | undefined} Of the last attempt to store. */
  failure;
  #disk;
  #events;
  #database;
  #spares;
  #tellOtherTabs;
  /** @type {Map<string, StoredFile>} What the database held when this tab last looked. */
  #known = new Map();
  /** @type {Map<string, StoredFile>} What was refused stays, to be tried with the next change. */
  #unstored = new Map();
  /** @type {Map<StoredFile, Promise<void>>} Those of them that are on their way. */
  #writing = new Map();
  #isRefreshing = false;
  #isStale = false;

  /**
   * @param {string} game
   * @param {Disk} disk
   * @param {object} events
   * @param {(change: Change) => boolean} events.divert Takes a file that is not for storage.
   * @param {(failure?: Failure) => void} events.onFailure Is also told when one has ended.
   */
  constructor(game, disk, events) {
    this.#disk = disk;
    this.#events = events;
    this.#database = new Database(databaseOf(game));
    this.#spares = new SpareCopies(databaseOf(game));
    this.#tellOtherTabs = watchOtherTabs(databaseOf(game), () => this.#refresh());
  }

  /** @returns {Promise<boolean>} Whether the disk now has all that is stored. */
  async load() {
    try {
      await inGoodTime(this.#read());
      return true;
    } catch (error) {
      this.#fail(error);
      this.#takeSpares();
      return false;
    }
  }

  /** Begins to store what has changed on the disk. */
  keep() {
    const changes = this.#disk.takeChanges().filter((change) => !this.#events.divert(change));
    for (const change of changes) {
      const before = this.#unstored.get(change.name) ?? this.#known.get(change.name);
      // The clock may have been put back.
      const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
      this.#unstored.set(change.name, { ...change, time });
    }
    if (changes.length > 0) this.#write();
  }

  /** The same, for a page that may never run again. */
  keepAtOnce() {
    this.keep();
    this.#write();
    // Room may run out, so a save goes before its backup.
    const files = [...this.#unstored.values()];
    files.sort((one, other) => one.name.length - other.name.length);
    for (const file of files) this.#spares.put(file);
  }

  /** Resolves once all that was begun has been stored, or refused. */
  async settle() {
    while (this.#writing.size > 0) await Promise.all(this.#writing.values());
  }

  async #refresh() {
    this.#isStale = true;
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    while (this.#isStale) {
      this.#isStale = false;
      // The player hears of a failure when there is something to store.
      await inGoodTime(this.#read()).catch(() => {});
    }
    this.#isRefreshing = false;
  }

  async #read() {
    for (const file of await this.#database.read()) {
      this.#spares.dropFor(file);
      if (this.#mirror(file)) this.#known.set(file.name, file);
    }
    if (this.#takeSpares()) this.#write();
  }

  /** @param {StoredFile} file */
  #mirror({ name, bytes }) {
    return bytes && !this.#unstored.has(name) && this.#disk.mirror(name, bytes);
  }

  /** Returns whether there were any. */
  #takeSpares() {
    const spares = this.#spares.all().filter((file) => this.#mirror(file));
    for (const file of spares) this.#unstored.set(file.name, file);
    return spares.length > 0;
  }

  #write(mayRetry = true) {
    const files = [...this.#unstored.values()].filter((file) => !this.#writing.has(file));
    if (files.length === 0) return;
    const stored = this.#database.write(files).then((replaced) => this.#note(files, replaced));
    /** @param {unknown} [error] */
    const end = (error) => {
      for (const file of files) this.#writing.delete(file);
      // A phone may have closed the connection while the page slept.
      if (error && mayRetry && !isTimeout(error)) this.#write(false);
      else if (error) this.#fail(error);
      this.#report();
    };
    const settled = inGoodTime(stored).then(end, end);
    for (const file of files) this.#writing.set(file, settled);
    this.#report();
  }

  /**
   * @param {StoredFile[]} files Now stored.
   * @param {(StoredFile | undefined)[]} replaced
   */
  #note(files, replaced) {
    files.forEach((file, at) => {
      const theirs = replaced[at]?.bytes;
      const expected = this.#known.get(file.name)?.bytes ?? new Uint8Array();
      /** @param {Uint8Array<ArrayBuffer>} bytes */
      const differs = (bytes) => indexedDB.cmp(bytes, theirs) !== 0;
      // Another tab has stored this file, and this one had not heard yet.
      if (theirs && file.bytes && differs(expected) && differs(file.bytes)) {
        this.#disk.reconcile(file.name, expected, theirs);
      }
      this.#known.set(file.name, file);
      this.#spares.dropFor(file);
      if (this.#unstored.get(file.name) === file) this.#unstored.delete(file.name);
    });
    this.keep();
    this.#tellOtherTabs();
    if (this.failure && this.#unstored.size === 0) {
      this.failure = undefined;
      this.#events.onFailure();
      this.#report();
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    console.warn(error);
    this.failure = failureOf(error);
    this.#events.onFailure(this.failure);
  }

  #report() {
    this.#disk.report(this.#writing.size > 0, this.failure?.reason ?? "");
  }
}
