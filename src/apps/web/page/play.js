// The main loop, for a game with the page's devices and storage, or for a recording.

import {
  addTouchControls,
  hideTouchControls,
  listenToKeyboard,
  listenToTouches,
  Pads,
} from "./input.js";
import { hideCover, showEnd, showNotice, warnOfLoss } from "./messages.js";
import { followFullscreen, Speaker, showPicture } from "./output.js";
import {
  disableSavesDialog,
  enableSavesDialog,
  isSavesDialogOpen,
  updateSavesButton,
} from "./saves_dialog.js";
import { askToPersist, migrateFormerSaves, Storage, warningOfLoss } from "./storage.js";

/** @import { Change, Content, Disk, Engine, Play, Replay } from "./engine.js" */

/**
 * Calls `work` before each frame that the browser shows, until it returns false or throws. It is
 * given the ticks that have fallen due, and none fall due while the page is hidden.
 * @param {(ticks: number) => boolean} work
 * @returns {Promise<void>}
 */
async function runFrames(work) {
  const tickMs = 1000 / 60;
  const maxCatchUp = 15;
  // Half way between two ticks, where rounding cannot tip it over.
  let owed = 0.5;
  let before = await new Promise(requestAnimationFrame);
  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    const passed = (now - before) / tickMs;
    before = now;
    if (document.hidden) continue;
    // After a stall, play goes on from where it was.
    owed += passed > maxCatchUp ? 1 : passed;
    // A frame's time is only roughly told. Taken at its word, a 60 Hz screen would get no tick on
    // one frame and two on the next; so small differences are saved up.
    const isInStep = Math.abs(passed - 1) < 0.12 && Math.abs(owed - 1.5) < 1;
    const ticks = isInStep ? 1 : Math.max(Math.floor(owed), 0);
    owed -= ticks;
    if (!work(ticks)) return;
  }
}

/**
 * The engine writes this file when a script fails. It is for the game's maker, not for storage.
 * @param {Change} change
 * @returns {boolean} Whether it is that file.
 */
function offerCrashRecording({ name, bytes }) {
  if (name !== "crash.replay" || !bytes) return false;
  showNotice("This recording shows the game's maker what went wrong.", new File([bytes], name));
  return true;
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
  const speaker = new Speaker(engine.sampleRate, signal);
  const pads = new Pads(game, () => {
    speaker.wake();
    hideTouchControls();
  });
  listenToKeyboard(game, engine.keyboard, hideTouchControls, signal);
  listenToTouches(game, signal);
  const applyFullscreen = followFullscreen(game, signal);

  const autosave = () => {
    game.autosave();
    storage.flushNow();
  };
  document.addEventListener("visibilitychange", () => document.hidden && autosave(), { signal });
  addEventListener("pagehide", autosave, { signal });

  const show = () => showPicture(game.draw(), game.scale());
  show();
  hideCover();
  updateSavesButton(game.isIdle());
  window.lintel = { status: "playing", state: () => game.state() };
  try {
    await runFrames((ticks) => {
      if (isSavesDialogOpen()) return true;
      pads.poll();
      game.advance(ticks);
      if (ticks > 0) show();
      speaker.feed((frames) => game.mix(frames));
      applyFullscreen();
      updateSavesButton(game.isIdle() || game.hasQuit());
      for (const line of game.takeDiagnostics()) console.warn(line);
      storage.flush();
      return !game.hasQuit();
    });
    autosave();
  } finally {
    ending.abort();
    await storage.settle();
  }
}

/**
 * Ends only if the engine fails, since a player who has quit can still import a save and play on.
 * @param {Engine} engine
 * @param {Content} content
 * @param {(disk: Disk) => Play} start Is given the disk once the stored files are on it.
 */
export async function play(engine, content, start) {
  const saveName = content.saveName();
  const disk = new engine.Disk();
  const storage = new Storage(saveName, disk, {
    divert: offerCrashRecording,
    onFailure: (failure) => warnOfLoss(warningOfLoss(failure)),
  });
  if (await storage.load()) await migrateFormerSaves(engine, content, disk);
  askToPersist();
  const game = start(disk);
  addTouchControls(engine.controls());

  let onImport = () => {};
  enableSavesDialog(game, saveName, storage, () => onImport());
  warnOfLoss(warningOfLoss(storage.failure));
  try {
    for (;;) {
      await playUntilQuit(engine, game, storage);
      showEnd("Thank you for playing.");
      window.lintel.status = "ended";
      await new Promise((resolve) => {
        onImport = () => resolve(undefined);
        if (!game.hasQuit()) onImport();
      });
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
export async function replay(recording, speed) {
  // However high the speed, the page has to answer now and then.
  const maxPerFrame = 1000;
  let owed = 0;
  showPicture(recording.draw(), 0);
  hideCover();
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
