// Where the player exports saves as a file, and imports them again.

import { canvas, element, setText } from "./output.js";

/** @import { ImportPreview, Play, SaveSummary } from "./engine.js" */
/** @import { Storage } from "./storage.js" */

/** Room for the largest save that the engine writes, twice over. */
const maxMiB = 128;

const dialog = element("saves", HTMLDialogElement);
const opener = element("saves-open", HTMLButtonElement);
const choices = element("saves-choices", HTMLElement);
const question = element("saves-question", HTMLElement);
const chooser = element("saves-file", HTMLInputElement);

/**
 * Over the picture, the button that opens the dialog hides during play. This is how long it stays
 * once the player has reached for it.
 */
const lingerFrames = 120;
let framesLeft = 0;

/** @param {PointerEvent} event */
function revealButton(event) {
  if (event.pointerType === "mouse") framesLeft = lingerFrames;
}

addEventListener("pointermove", revealButton);
addEventListener("pointerdown", revealButton);

export const focusSavesButton = () => opener.focus({ preventScroll: true });

function coversPicture() {
  const own = opener.getBoundingClientRect();
  const { left, top, bottom } = canvas.getBoundingClientRect();
  return own.right > left && own.bottom > top && own.top < bottom;
}

/**
 * Call it once a frame.
 * @param {boolean} isIdle The game is in a menu, or over.
 */
export function updateSavesButton(isIdle) {
  framesLeft = Math.max(framesLeft - 1, 0);
  opener.classList.toggle("away", !isIdle && framesLeft === 0 && coversPicture());
}

/** @param {string} id */
const button = (id) => element(id, HTMLButtonElement);

/** @param {string} text */
const showStatus = (text) => setText("saves-status", text);

/** @param {boolean} isAsking */
function showQuestion(isAsking) {
  question.hidden = !isAsking;
  choices.hidden = isAsking;
  button(isAsking ? "saves-cancel" : "saves-close").focus();
}

/** @param {string} slot */
function nameOfSlot(slot) {
  if (slot === "auto") return "Autosave";
  return slot === "quick" ? "Quick save" : `Slot ${slot}`;
}

/** @param {SaveSummary} save */
function describe({ label, ticks, time }) {
  if (!label && !ticks) return "a save that cannot be read";
  const date = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return `“${label}” (${time ? date : `${Math.floor(ticks / 3600)} minutes played`})`;
}

/**
 * @param {string} file
 * @param {ImportPreview} preview
 */
function askToImport(file, { slots, doubt, losesPlay }) {
  setText("saves-asked", `Import ${file}?`);
  element("saves-slots", HTMLElement).replaceChildren(
    ...slots.map(({ name, save, replaced }) => {
      const line = document.createElement("li");
      line.textContent = `${nameOfSlot(name)}: ${describe(save)}`;
      if (replaced) line.append(` replaces ${describe(replaced)}`);
      return line;
    }),
  );
  const effects = [
    doubt && `This may be another game's file: ${doubt}.`,
    slots.some(({ replaced }) => replaced) &&
      "A save that is replaced becomes its slot's earlier save, in place of any other.",
    `The game goes on from the imported ${nameOfSlot(slots[0].name)}.`,
    losesPlay && "What you have done since you last saved is lost.",
  ];
  setText("saves-effects", effects.filter(Boolean).join(" "));
  showQuestion(true);
}

export const isSavesDialogOpen = () => dialog.open;
export const nextImport = () =>
  new Promise((done) => dialog.addEventListener("import", done, { once: true }));

/** For when the engine has failed, and cannot be trusted with saves. */
export function disableSavesDialog() {
  dialog.close();
  opener.hidden = true;
  button("notice-saves").hidden = true;
}

/**
 * @param {Play} game
 * @param {string} saveName
 * @param {Storage} storage
 */
export function enableSavesDialog(game, saveName, storage) {
  function open() {
    setText("saves-warning", storage.warning);
    showStatus("");
    dialog.showModal();
    showQuestion(false);
  }

  function exportAll() {
    const bytes = game.exportSaves();
    storage.flush();
    if (bytes.length === 0) return showStatus("There are no saves yet.");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    // Sweden writes the local date as year-month-day.
    link.download = `${saveName}-${new Date().toLocaleDateString("sv")}.saves`;
    link.click();
    showStatus(`Look for ${link.download} among your downloads.`);
  }

  /** @param {File} file */
  async function importFile(file) {
    /** @param {string} reason */
    const refuse = (reason) => showStatus(`${file.name} was not imported: ${reason}.`);
    showStatus("");
    if (file.size > maxMiB * 2 ** 20) {
      return refuse(`it is over ${maxMiB} MiB, too large for saves; choose another file`);
    }
    const buffer = await file.arrayBuffer().catch(console.warn);
    if (!buffer) return refuse("it cannot be read; choose it again");
    const bytes = new Uint8Array(buffer);
    const preview = game.previewImport(bytes, file.name);
    storage.flush();
    if (typeof preview === "string") return refuse(preview);
    askToImport(file.name, preview);
    button("saves-confirm").onclick = async () => {
      showQuestion(false);
      const error = game.importSaves(bytes, file.name);
      storage.flush();
      if (error) return refuse(error);
      dialog.dispatchEvent(new Event("import"));
      await storage.settle();
      setText("saves-warning", storage.warning);
      const where = storage.failure ? ", but not stored" : "";
      showStatus(`${file.name} is imported${where}. Close this to play on from it.`);
    };
  }

  opener.onclick = open;
  button("notice-saves").onclick = open;
  button("saves-export").onclick = exportAll;
  button("saves-import").onclick = () => chooser.click();
  button("saves-cancel").onclick = () => showQuestion(false);
  button("saves-close").onclick = () => dialog.close();
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    // So that the same file can be chosen again.
    chooser.value = "";
    if (file) importFile(file);
  };
  dialog.onclose = () => {
    // The focus has gone back to a button, which the game's Space or Return would press.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(".aside")) focused.blur();
  };
  opener.hidden = false;
}
