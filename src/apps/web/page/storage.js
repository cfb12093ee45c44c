// Keeps the engine's saves and options in IndexedDB, with temporary copies in localStorage.

import { showNotice, warnOfLoss } from "./output.js";

/** @import { Content, Disk, Engine } from "./engine.js" */

/**
 * @typedef {object} StoredFile
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} [bytes] Absent for one that is to be deleted.
 * @property {number} [time] When it was written, in milliseconds. Early versions left it out.
 */

const storeName = "files";
const timeoutMs = 5000;

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * IndexedDB may never answer. This fails with a TimeoutError then, though the work goes on.
 * @template Value
 * @param {Promise<Value>} work
 * @returns {Promise<Value>}
 */
function withTimeout(work) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new DOMException("IndexedDB does not answer", "TimeoutError"));
    const timer = setTimeout(giveUp, timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {IDBDatabase} connection
 * @returns {Promise<StoredFile[]>}
 */
function filesIn(connection) {
  return resultOf(connection.transaction(storeName).objectStore(storeName).getAll());
}

/**
 * The files of a database that need not exist, and is not made.
 * @param {string} name
 * @returns {Promise<StoredFile[]>}
 */
async function readIfPresent(name) {
  // WebKit keeps an empty one even if its making is aborted, and an old Firefox has no such list.
  const known = await indexedDB.databases?.();
  if (known && !known.some((database) => database.name === name)) return [];
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.transaction?.abort();
  const connection = await resultOf(request).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
  try {
    return connection ? await filesIn(connection) : [];
  } finally {
    connection?.close();
  }
}

class Database {
  #name;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  read() {
    return this.#use(filesIn);
  }

  /**
   * In one transaction, so that a save and its backup change together or not at all. With the
   * database open, that is committed before this returns, as a page that is closing needs.
   * @param {StoredFile[]} changes
   * @returns {Promise<(StoredFile | undefined)[]>} What each has replaced.
   */
  write(changes) {
    return this.#use((connection) => {
      const transaction = connection.transaction(storeName, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(storeName);
      const replaced = changes.map(({ name }) => store.get(name));
      try {
        for (const change of changes) {
          if (change.bytes) store.put(change);
          else store.delete(change.name);
        }
      } catch (error) {
        transaction.abort();
        throw error;
      }
      transaction.commit();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(replaced.map(({ result }) => result));
        transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
      });
    });
  }

  /**
   * After a failure, the next use opens the database anew.
   * @template Value
   * @param {(connection: IDBDatabase) => Promise<Value>} work
   * @returns {Promise<Value>}
   */
  async #use(work) {
    try {
      // Work that finds it opening waits its turn, so that writes keep their order.
      this.#opening ??= this.#open();
      return await work(this.#connection ?? (await this.#opening));
    } catch (error) {
      this.#connection?.close();
      this.#connection = this.#opening = undefined;
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(storeName, { keyPath: "name" });
    const connection = await resultOf(request);
    connection.onversionchange = () => connection.close();
    this.#connection = connection;
    return connection;
  }
}

/**
 * Storage may be full, or forbidden even to name. The work is then left undone.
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

/**
 * A closing page's last transaction may be dropped, but localStorage is written at once. So files
 * wait there until IndexedDB is known to have them.
 */
class LocalCopies {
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

/** @param {string} game */
const databaseOf = (game) => `lintel/${game}`;

/** @type {Record<string, {reason: string, remedy: string}>} By the name of the error. */
const failures = {
  QuotaExceededError: { reason: "the browser's storage is full", remedy: "Free some space" },
  TimeoutError: { reason: "the browser's storage does not answer", remedy: "Wait a little" },
  other: { reason: "the browser refuses to store it", remedy: "Allow this site to store data" },
};

/**
 * Copies the saves that a game made under its title, before it had an id. The old ones stay.
 * @param {Engine} engine
 * @param {Content} content
 * @param {Disk} disk It must hold the game's own saves, so that none of those is replaced.
 */
async function migrateFormerSaves(engine, content, disk) {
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
const isFramedByAnotherSite = [...(location.ancestorOrigins ?? [])].some(
  (origin) => origin === "null" || new URL(origin).hostname !== location.hostname,
);

/** Keeps the engine's disk and the browser's storage in step, and tells the disk how that goes. */
export class Storage {
  /** @type {typeof failures.other | undefined} Of the last attempt to store. */
  failure;
  #disk;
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
   */
  constructor(game, disk) {
    const name = databaseOf(game);
    this.#disk = disk;
    this.#database = new Database(name);
    this.#copies = new LocalCopies(name);
    this.#notifyOtherTabs = watchOtherTabs(name, () => this.#refresh());
  }

  /** What to tell the player, or "" if saves should last. */
  get warning() {
    if (this.failure) {
      return (
        "The browser will not keep this game's saves, so they may be lost when the page closes. " +
        `${this.failure.remedy}, then save again; or export them.`
      );
    }
    return isWebKit && isFramedByAnotherSite
      ? "In another site's page, this browser may keep saves only until it closes. Export them to keep them."
      : "";
  }

  /**
   * Fills the disk with what is stored.
   * @param {Engine} engine
   * @param {Content} content
   */
  async load(engine, content) {
    await withTimeout(this.#read()).then(
      () => migrateFormerSaves(engine, content, this.#disk),
      (error) => {
        this.#fail(error);
        this.#takeCopies();
      },
    );
    // Asks not to be cleared when space runs short. Firefox would put that question to the player.
    // There is no such call without HTTPS, and a frame may be refused it.
    if (isBlink || isWebKit) ifAllowed(() => navigator.storage.persist().catch(() => {}));
  }

  /** Begins to store what has changed on the disk. */
  flush() {
    const changes = this.#disk.takeChanges().filter(({ name, bytes }) => {
      // The engine writes this file when a script fails. It is for the game's maker, not for storage.
      if (name !== "crash.replay" || !bytes) return true;
      showNotice("This recording shows the game's maker what went wrong.", new File([bytes], name));
      return false;
    });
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
    /** @param {Error | void} error */
    const end = (error) => {
      for (const file of files) this.#writing.delete(file);
      // A phone may have closed the connection while the page slept.
      if (error && mayRetry && error.name !== "TimeoutError") this.#write(false);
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
      warnOfLoss(this.warning);
      this.#report();
    }
  }

  /** @param {Error} error */
  #fail(error) {
    console.warn(error);
    this.failure = failures[error.name] ?? failures.other;
    warnOfLoss(this.warning);
  }

  #report() {
    this.#disk.report(this.#writing.size > 0, this.failure?.reason ?? "");
  }
}
