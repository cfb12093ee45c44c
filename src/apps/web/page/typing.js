// Passes typed text to the engine.

import { canvas, element } from "./output.js";
import { isSavesDialogOpen } from "./saves_dialog.js";

/** @import { Play } from "./engine.js" */

/** Dead keys, input methods and pasting work only in a field. This one is never seen. */
const field = element("typing", HTMLInputElement);

/**
 * @param {KeyboardEvent} event
 * @returns {string} Empty if it types nothing by itself.
 */
function textOf(event) {
  // Windows reports AltGr as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (event.isComposing || isShortcut) return "";
  if (event.key === "Backspace") return "\b";
  if (event.key === "Enter") return event.repeat || event.altKey ? "" : "\n";
  return [...event.key].length === 1 ? event.key : "";
}

/**
 * Call it after `listenToKeyboard`, which marks the keys that work a control.
 * @param {Play} game
 * @param {AbortSignal} signal
 * @returns {() => void} To be called once a frame.
 */
export function listenToTyping(game, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isOnButton = event.target instanceof Element && event.target.closest(".aside");
    // The key that opened a prompt may still be down.
    const repeatsControl = event.repeat && event.defaultPrevented;
    const text = textOf(event);
    if (!text || repeatsControl || isOnButton || isSavesDialogOpen()) return;
    game.type(text);
    if (game.isTyping()) event.preventDefault();
  }

  function takeField() {
    game.type(field.value);
    field.value = "";
  }

  /** @param {Event} event */
  function edit(event) {
    if (!(event instanceof InputEvent && event.isComposing)) takeField();
  }

  addEventListener("keydown", press, { signal });
  field.addEventListener("input", edit, { signal });
  field.addEventListener("compositionend", takeField, { signal });
  return () => {
    if (!game.isTyping() && document.activeElement === field) canvas.focus({ preventScroll: true });
    field.hidden = !game.isTyping();
    if (
      !field.hidden &&
      document.hasFocus() &&
      [document.body, canvas].some((one) => one === document.activeElement)
    )
      field.focus({ preventScroll: true });
  };
}
