// Where the player exports saves as a file, and imports them again.

import { element } from "./elements.js";
import { warningOfLoss } from "./lasting.js";

/** @import { ImportPreview, Play, SaveSummary } from "./engine.js" */
/** @import { Storage } from "./storage.js" */

/** Room for the largest save that the engine writes, twice over. */
const mostMiB = 128;

const dialog = element("saves", HTMLDialogElement);
const opener = element("saves-open", HTMLButtonElement);
const choices = element("saves-choices", HTMLElement);
const question = element("saves-question", HTMLElement);
const chooser = element("saves-file", HTMLInputElement);

/** @param {string} id */
const button = (id) => element(id, HTMLButtonElement);

/** @param {string} text */
function tell(text) {
  element("saves-status", HTMLElement).textContent = text;
}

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
function ask(file, { slots, doubt, losesPlay }) {
  element("saves-asked", HTMLElement).textContent = `Import ${file}?`;
  element("saves-slots", HTMLElement).replaceChildren(
    ...slots.map(({ name, save, replaced }) => {
      const line = document.createElement("li");
      line.textContent = `${nameOfSlot(name)}: ${describe(save)}`;
      if (replaced) line.append(` replaces ${describe(replaced)}`);
      return line;
    }),
  );
  element("saves-effects", HTMLElement).textContent = [
    doubt && `This may be another game's file: ${doubt}.`,
    slots.some(({ replaced }) => replaced) &&
      "A save that is replaced becomes its slot's earlier save, in place of any other.",
    `The game goes on from the imported ${nameOfSlot(slots[0].name)}.`,
    losesPlay && "What you have done since you last saved is lost.",
  ]
    .filter(Boolean)
    .join(" ");
  showQuestion(true);
}

export const isSavesDialogOpen = () => dialog.open;

/** For when the engine has failed, and cannot be trusted with saves. */
export function withdrawSaves() {
  dialog.close();
  opener.hidden = true;
  button("notice-saves").hidden = true;
}

/**
 * @param {Play} game
 * @param {string} saveName
 * @param {Storage} storage
 * @param {() => void} onImport
 */
export function offerSaves(game, saveName, storage, onImport) {
  const showWarning = () => {
    element("saves-warning", HTMLElement).textContent = warningOfLoss(storage.failure);
  };

  function open() {
    showWarning();
    tell("");
    dialog.showModal();
    showQuestion(false);
  }

  function exportAll() {
    const bytes = game.exportSaves();
    storage.keep();
    if (bytes.length === 0) return tell("There are no saves yet.");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    // Sweden writes the local date as year-month-day.
    link.download = `${saveName}-${new Date().toLocaleDateString("sv")}.saves`;
    link.click();
    tell(`Look for ${link.download} among your downloads.`);
  }

  /** @param {File} file */
  async function consider(file) {
    /** @param {string} reason */
    const refuse = (reason) => tell(`${file.name} was not imported: ${reason}.`);
    tell("");
    if (file.size > mostMiB * 2 ** 20) {
      return refuse(`it is over ${mostMiB} MiB, too large for saves; choose another file`);
    }
    const buffer = await file.arrayBuffer().catch(console.warn);
    if (!buffer) return refuse("it cannot be read; choose it again");
    const bytes = new Uint8Array(buffer);
    const preview = game.previewImport(bytes, file.name);
    storage.keep();
    if (typeof preview === "string") return refuse(preview);
    ask(file.name, preview);
    button("saves-confirm").onclick = async () => {
      showQuestion(false);
      const error = game.importSaves(bytes, file.name);
      storage.keep();
      if (error) return refuse(error);
      onImport();
      await storage.settle();
      showWarning();
      const where = storage.failure ? ", but not stored" : "";
      tell(`${file.name} is imported${where}. Close this to play on from it.`);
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
    if (file) consider(file);
  };
  dialog.onclose = () => {
    // The focus has gone back to a button, which the game's Space or Return would press.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(".aside")) focused.blur();
  };
  opener.hidden = false;
}
