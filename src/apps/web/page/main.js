// Loads the engine and the game, then plays it or the recording that the address names.

import createEngine from "./engine.js";
import { runFrames } from "./frames.js";
import { keepForOffline } from "./install.js";
import { listenToKeyboard } from "./keyboard.js";
import { narrator } from "./narration.js";
import {
  canvas,
  cover,
  followFullscreen,
  openSpeaker,
  progress,
  showEnd,
  showNotice,
  showPicture,
  warnOfLoss,
} from "./output.js";
import { padPoller, shake } from "./pads.js";
import { listenToPointer } from "./pointer.js";
import {
  disableSavesDialog,
  enableSavesDialog,
  isSavesDialogOpen,
  nextImport,
  updateSavesButton,
} from "./saves_dialog.js";
import { Storage } from "./storage.js";
import { addTouchControls, listenToTouches, usualDevice } from "./touch.js";
import { listenToTyping } from "./typing.js";

/** @import { Engine, Play, Replay } from "./engine.js" */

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
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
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
    if (total > 0) progress.value = loaded / total;
  };
  return Promise.all([download("engine.wasm", count), download(packFile, count)]);
}

/**
 * Makes an engine, and gives what `open` makes with it. While WebKit on x86 first compiles the engine
 * in the background, about one start in fifty goes wrong. A true fault comes again each time.
 * @template Opened
 * @param {Uint8Array<ArrayBuffer>} wasmBinary
 * @param {(engine: Engine) => Opened | Promise<Opened>} open
 * @returns {Promise<Opened>}
 */
async function withNewEngine(wasmBinary, open) {
  if (!WebAssembly.validate(wasmBinary)) {
    throw new Error("engine.wasm is damaged; pack the game again");
  }
  for (let triesLeft = 2; ; --triesLeft) {
    try {
      return await open(await createEngine({ wasmBinary, printErr: console.log }));
    } catch (error) {
      if (triesLeft === 0) throw error;
    }
  }
}

/**
 * Ends when the player has quit and all is stored.
 * @param {Engine} engine
 * @param {Play} game
 * @param {Storage} storage
 */
async function playUntilQuit(engine, game, storage) {
  const ending = new AbortController();
  const { signal } = ending;
  const speaker = openSpeaker(engine.sampleRate, (frames) => game.mix(frames), signal);
  const pollPads = padPoller(game, speaker.wake);
  listenToKeyboard(game, engine.keyboard, signal);
  const followPrompt = listenToTyping(game, signal);
  const updateTouchControls = listenToTouches(game, signal);
  listenToPointer(game, engine.keyboard, signal);
  const narrate = narrator(game);
  const applyFullscreen = followFullscreen(game, signal);

  const autosave = () => {
    game.autosave();
    storage.flushNow();
  };
  document.addEventListener("visibilitychange", () => document.hidden && autosave(), { signal });
  addEventListener("pagehide", autosave, { signal });
  addEventListener("blur", () => game.pause(), { signal });

  const show = () => showPicture(game.draw(), game.scale());
  show();
  cover.hidden = true;
  if (document.hasFocus() && !isSavesDialogOpen()) canvas.focus({ preventScroll: true });
  updateSavesButton(game.isIdle());
  window.lintel = { status: "playing", state: () => game.state() };
  try {
    await runFrames(
      (ticks) => {
        if (isSavesDialogOpen()) return true;
        pollPads();
        game.advance(ticks);
        updateTouchControls();
        if (ticks > 0) show();
        narrate();
        speaker.feed();
        for (let rumble = game.takeRumble(); rumble; rumble = game.takeRumble())
          shake(game, rumble);
        followPrompt();
        document.body.classList.toggle("points", game.wantsPointer());
        applyFullscreen();
        updateSavesButton(game.isIdle() || game.hasQuit());
        for (const line of game.takeDiagnostics()) console.warn(line);
        storage.flush();
        return !game.hasQuit();
      },
      () => game.speed(),
    );
    autosave();
  } finally {
    ending.abort();
    await storage.settle();
  }
}

/**
 * @param {Engine} engine
 * @param {Uint8Array<ArrayBuffer>} pack
 */
async function openGame(engine, pack) {
  const content = orThrow(engine.readPack(pack, packFile));
  const saveName = content.saveName();
  const disk = new engine.Disk();
  const storage = new Storage(saveName, disk);
  await storage.load(engine, content);
  return { engine, saveName, storage, game: orThrow(engine.startPlay(content, disk)) };
}

/**
 * Ends only if the engine fails, since a player who has quit can still import a save and play on.
 * @param {Awaited<ReturnType<typeof openGame>>} opened
 */
async function play({ engine, saveName, storage, game }) {
  game.useDevice(usualDevice());
  addTouchControls(game);
  keepForOffline();

  enableSavesDialog(game, saveName, storage);
  warnOfLoss(storage.warning);
  try {
    for (;;) {
      await playUntilQuit(engine, game, storage);
      showEnd("Thank you for playing.");
      window.lintel.status = "ended";
      if (game.hasQuit()) await nextImport();
    }
  } finally {
    disableSavesDialog();
  }
}

/**
 * Shows a recording, with no sound. Throws where play parts from it.
 * @param {Replay} recording
 * @param {number} speed 1 is as it was played.
 */
async function replay(recording, speed) {
  // However high the speed, the page has to answer now and then.
  const maxPerFrame = 1000;
  let owed = 0;
  showPicture(recording.draw(), 0);
  cover.hidden = true;
  window.lintel = { status: "playing", state: () => recording.state() };
  await runFrames((ticks) => {
    owed = Math.min(owed + ticks * Math.min(speed, maxPerFrame), maxPerFrame);
    const error = recording.advance(Math.floor(owed));
    owed %= 1;
    if (error) throw new Error(error);
    showPicture(recording.draw(), 0);
    return !recording.isOver();
  });
  const { tick, hash } = recording.state();
  showNotice(`The recording has ended as it should, at tick ${tick} with the hash ${hash}.`);
}

async function run() {
  const [wasm, pack] = await load();
  const query = new URLSearchParams(location.search);
  const name = query.get("replay");
  if (!name) return play(await withNewEngine(wasm, (engine) => openGame(engine, pack)));
  if (!/^[^/\\:]+$/.test(name)) {
    throw new Error(`“${name}” is not a file's name; put the recording beside index.html`);
  }
  const recording = await download(encodeURIComponent(name));
  const speed = Number(query.get("speed"));
  const opened = await withNewEngine(wasm, (engine) =>
    orThrow(engine.startReplay(pack, packFile, recording, name)),
  );
  await replay(opened, speed > 0 ? speed : 1);
}

window.lintel = { status: "loading" };
try {
  await run();
  window.lintel.status = "ended";
} catch (error) {
  console.error(error);
  // What the engine throws has no text, and is all but always for want of memory.
  const cause = error instanceof Error ? error.message : "it may have run out of memory";
  showEnd(`The game cannot go on: ${cause}.`);
  window.lintel.status = "failed";
}
