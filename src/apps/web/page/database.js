// One game's files in IndexedDB.

/**
 * @typedef {object} StoredFile
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} [bytes] Absent for one that is to be deleted.
 * @property {number} [time] When it was written, in milliseconds. Early versions left it out.
 */

const files = "files";
const patienceMs = 5000;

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
export function inGoodTime(work) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new DOMException("IndexedDB does not answer", "TimeoutError"));
    const timer = setTimeout(giveUp, patienceMs);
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
