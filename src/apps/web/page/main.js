// Loads the engine and the game, then plays it or the recording that the address names.

import createEngine from "./engine.js";
import { showEnd, showProgress } from "./messages.js";
import { play, replay } from "./play.js";

const packFile = "game.pack";

/**
 * @template Value
 * @param {Value | string} result
 * @returns {Value}
 */
function orThrow(result) {
  if (typeof result === "string") throw new Error(result);
  return result;
}

/**
 * The bytes of a file that lies beside the page.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Is told the size of each piece that arrives.
 * @returns {Promise<Uint8Array>}
 */
async function download(name, onProgress) {
  /** @returns {never} */
  const failToLoad = () => {
    throw new Error(`${name} could not be loaded; check the connection, then start again`);
  };
  // The server is always asked whether it has changed, so an old pack never meets a new engine.
  const response = await fetch(name, { cache: "no-cache" }).catch(failToLoad);
  if (!response.ok || !response.body) {
    throw new Error(
      `${name} is missing (the server answered ${response.status}); put it beside index.html`,
    );
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (;;) {
    const { value } = await reader.read().catch(failToLoad);
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    onProgress?.(value.length);
  }
}

function load() {
  // A server that compresses does not say how long a file is, so the page has been told.
  const { engineBytes, packBytes } = document.body.dataset;
  const total = Number(engineBytes) + Number(packBytes);
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded += bytes;
    if (total > 0) showProgress(loaded / total);
  };
  /** @param {Uint8Array} wasmBinary */
  const start = (wasmBinary) => {
    if (!WebAssembly.validate(/** @type {Uint8Array<ArrayBuffer>} */ (wasmBinary))) {
      throw new Error("engine.wasm is damaged; pack the game again");
    }
    return createEngine({ wasmBinary, printErr: console.log });
  };
  return Promise.all([download("engine.wasm", count).then(start), download(packFile, count)]);
}

/** @param {string} name */
function downloadRecording(name) {
  if (!/^[^/\\:]+$/.test(name)) {
    throw new Error(`“${name}” is not a file's name; put the recording beside index.html`);
  }
  return download(encodeURIComponent(name));
}

async function run() {
  const [engine, pack] = await load();
  const query = new URLSearchParams(location.search);
  const name = query.get("replay");
  if (name) {
    const recording = await downloadRecording(name);
    const speed = Number(query.get("speed"));
    await replay(
      orThrow(engine.startReplay(pack, packFile, recording, name)),
      speed > 0 ? speed : 1,
    );
    return;
  }
  const content = orThrow(engine.readPack(pack, packFile));
  await play(engine, content, (disk) => orThrow(engine.startPlay(content, disk)));
}

window.lintel = { status: "loading" };
run().then(
  () => {
    window.lintel.status = "ended";
  },
  (error) => {
    console.error(error);
    // What the engine throws has no text, and is all but always for want of memory.
    const cause = error instanceof Error ? error.message : "it may have run out of memory";
    showEnd(`The game cannot go on: ${cause}.`);
    window.lintel.status = "failed";
  },
);
