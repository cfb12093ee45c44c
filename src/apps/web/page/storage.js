// Keeps the engine's saves and options in the browser.

import { Database, isTimeout, LocalCopies, readIfPresent, withTimeout } from "./database.js";

/** @import { StoredFile } from "./database.js" */
/** @import { Change, Content, Disk, Engine } from "./engine.js" */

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
 * Copies the saves that a game made under its title, before it had an id. The old ones stay.
 * @param {Engine} engine
 * @param {Content} content
 * @param {Disk} disk It must hold the game's own saves, so that none of those is replaced.
 */
export async function migrateFormerSaves(engine, content, disk) {
  for (const database of content.formerSaveNames().map(databaseOf)) {
    const stored = await withTimeout(readIfPresent(database)).catch(console.warn);
    if (!stored) continue;
    const files = [...stored, ...new LocalCopies(database).all()];
    files.sort((one, other) => (one.time ?? 0) - (other.time ?? 0));
    const former = new engine.Disk();
    for (const { name, bytes } of files) if (bytes) former.mirror(name, bytes);
    const error = content.migrateSaves(former, disk);
    if (error) console.warn(error);
    former.delete();
  }
}

/**
 * Calls `refresh` whenever the same game may have stored something in another tab.
 * @param {string} database
 * @param {() => void} refresh
 * @returns {() => void} Tells the others that this tab has.
 */
function watchOtherTabs(database, refresh) {
  const refreshIfSeen = () => document.hidden || refresh();
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", refreshIfSeen);
  addEventListener("focus", refreshIfSeen);
  // One that has closed may have left local copies.
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(database)) refresh();
  });
  try {
    const channel = new BroadcastChannel(database);
    channel.onmessage = refresh;
    return () => channel.postMessage("stored");
  } catch {
    // Firefox refuses a channel where cookies are blocked.
    setInterval(refreshIfSeen, 1000);
    return () => {};
  }
}

// No browser says whether what it stores will last, so that is judged by its make.
const isBlink = /Chrom(e|ium)\//.test(navigator.userAgent);
const isWebKit = !isBlink && navigator.userAgent.includes("AppleWebKit");

/** Any other host counts, since a page cannot tell which hosts are one site. */
function isFramedByAnotherSite() {
  return [...(location.ancestorOrigins ?? [])].some(
    (origin) => origin === "null" || new URL(origin).hostname !== location.hostname,
  );
}

/** Asks not to be cleared when space runs short. Firefox would put that question to the player. */
export async function askToPersist() {
  try {
    if (isBlink || isWebKit) await navigator.storage.persist();
  } catch {
    // There is no such call without HTTPS, and a frame may be refused it.
  }
}

/**
 * What to tell the player, or "" if saves should last.
 * @param {Failure} [failure]
 */
export function warningOfLoss(failure) {
  if (failure) {
    return (
      "The browser will not keep this game's saves, so they may be lost when the page closes. " +
      `${failure.remedy}, then save again; or export them.`
    );
  }
  return isWebKit && isFramedByAnotherSite()
    ? "In another site's page, this browser may keep saves only until it closes. Export them to keep them."
    : "";
}

/** Keeps the engine's disk and the browser's storage in step, and tells the disk how that goes. */
export class Storage {
  /** @type {Failure | undefined} Of the last attempt to store. */
  failure;
  #disk;
  #events;
  #database;
  #copies;
  #notifyOtherTabs;
  /** @type {Map<string, StoredFile>} What the database held when this tab last looked. */
  #known = new Map();
  /** @type {Map<string, StoredFile>} What was refused stays, to be tried with the next change. */
  #pending = new Map();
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
    this.#copies = new LocalCopies(databaseOf(game));
    this.#notifyOtherTabs = watchOtherTabs(databaseOf(game), () => this.#refresh());
  }

  /** @returns {Promise<boolean>} Whether the disk now has all that is stored. */
  async load() {
    try {
      await withTimeout(this.#read());
      return true;
    } catch (error) {
      this.#fail(error);
      this.#takeCopies();
      return false;
    }
  }

  /** Begins to store what has changed on the disk. */
  flush() {
    const changes = this.#disk.takeChanges().filter((change) => !this.#events.divert(change));
    for (const change of changes) {
      const before = this.#pending.get(change.name) ?? this.#known.get(change.name);
      // The clock may have been put back.
      const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
      this.#pending.set(change.name, { ...change, time });
    }
    if (changes.length > 0) this.#write();
  }

  /** The same, for a page that may never run again. */
  flushNow() {
    this.flush();
    this.#write();
    // Room may run out, so a save goes before its backup.
    const files = [...this.#pending.values()];
    files.sort((one, other) => one.name.length - other.name.length);
    for (const file of files) this.#copies.put(file);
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
      await withTimeout(this.#read()).catch(() => {});
    }
    this.#isRefreshing = false;
  }

  async #read() {
    for (const file of await this.#database.read()) {
      this.#copies.dropFor(file);
      if (this.#mirror(file)) this.#known.set(file.name, file);
    }
    if (this.#takeCopies()) this.#write();
  }

  /** @param {StoredFile} file */
  #mirror({ name, bytes }) {
    return bytes && !this.#pending.has(name) && this.#disk.mirror(name, bytes);
  }

  /** Returns whether there were any. */
  #takeCopies() {
    const copies = this.#copies.all().filter((file) => this.#mirror(file));
    for (const file of copies) this.#pending.set(file.name, file);
    return copies.length > 0;
  }

  #write(mayRetry = true) {
    const files = [...this.#pending.values()].filter((file) => !this.#writing.has(file));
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
    const settled = withTimeout(stored).then(end, end);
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
      this.#copies.dropFor(file);
      if (this.#pending.get(file.name) === file) this.#pending.delete(file.name);
    });
    this.flush();
    this.#notifyOtherTabs();
    if (this.failure && this.#pending.size === 0) {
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
