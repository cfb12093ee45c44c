// Joins a game to the page's devices and storage, and runs it.

import { adoptFormerSaves } from "./adoption.js";
import { eachFrame } from "./frames.js";
import { followFullscreen } from "./fullscreen.js";
import { listenToKeyboard } from "./keyboard.js";
import { askToPersist, warningOfLoss } from "./lasting.js";
import { showEnd, showNotice, uncover, warnOfLoss } from "./messages.js";
import { Pads } from "./pads.js";
import { updateSavesButton } from "./saves_button.js";
import { isSavesDialogOpen, offerSaves, withdrawSaves } from "./saves_dialog.js";
import { showPicture } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { hideTouchControls, listenToTouches } from "./touch.js";

/** @import { Change, Content, Disk, Engine, Play } from "./engine.js" */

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
    storage.keepAtOnce();
  };
  document.addEventListener("visibilitychange", () => document.hidden && autosave(), { signal });
  addEventListener("pagehide", autosave, { signal });

  const show = () => showPicture(game.draw(), game.scale());
  show();
  uncover();
  updateSavesButton(game.isAtRest());
  window.lintel = { status: "playing", state: () => game.state() };
  try {
    await eachFrame((ticks) => {
      if (isSavesDialogOpen()) return true;
      pads.poll();
      game.advance(ticks);
      if (ticks > 0) show();
      speaker.feed((frames) => game.mix(frames));
      applyFullscreen();
      updateSavesButton(game.isAtRest() || game.hasQuit());
      for (const line of game.takeDiagnostics()) console.warn(line);
      storage.keep();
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
  if (await storage.load()) await adoptFormerSaves(engine, content, disk);
  askToPersist();
  const game = start(disk);

  let onImport = () => {};
  offerSaves(game, saveName, storage, () => onImport());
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
    withdrawSaves();
  }
}
