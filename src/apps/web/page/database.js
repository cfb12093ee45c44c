// One game's files in IndexedDB, and their temporary copies in localStorage.

/**
 * @typedef {object} StoredFile
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} [bytes] Absent for one that is to be deleted.
 * @property {number} [time] When it was written, in milliseconds. Early versions left it out.
 */

const files = "files";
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
export function withTimeout(work) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new DOMException("IndexedDB does not answer", "TimeoutError"));
    const timer = setTimeout(giveUp, timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {unknown} error */
export const isTimeout = (error) => error instanceof DOMException && error.name === "TimeoutError";

/**
 * @param {IDBDatabase} connection
 * @returns {Promise<StoredFile[]>}
 */
function filesIn(connection) {
  return resultOf(connection.transaction(files).objectStore(files).getAll());
}

/**
 * The files of a database that need not exist, and is not made.
 * @param {string} name
 * @returns {Promise<StoredFile[]>}
 */
export async function readIfPresent(name) {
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

export class Database {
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
      const transaction = connection.transaction(files, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(files);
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
    request.onupgradeneeded = () => request.result.createObjectStore(files, { keyPath: "name" });
    const connection = await resultOf(request);
    connection.onversionchange = () => connection.close();
    this.#connection = connection;
    return connection;
  }
}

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

/**
 * A closing page's last transaction may be dropped, but localStorage is written at once. So files
 * wait there until IndexedDB is known to have them.
 */
export class LocalCopies {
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
