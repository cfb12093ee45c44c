// Passes the keyboard to the engine.

import { followLayout } from "./keyboard_layout.js";
import { canvas, element } from "./output.js";
import { focusSavesButton, isSavesDialogOpen } from "./saves_dialog.js";

/** @import { Play } from "./engine.js" */

// Options name a key as SDL does. Like the browser's `code`, that goes by its place on the keyboard.
/** @type {Record<string, string>} */
const keyNames = {
  AltLeft: "Left Alt",
  AltRight: "Right Alt",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  ControlLeft: "Left Ctrl",
  ControlRight: "Right Ctrl",
  Enter: "Return",
  Equal: "=",
  Minus: "-",
  NumpadAdd: "Keypad +",
  NumpadDecimal: "Keypad .",
  NumpadDivide: "Keypad /",
  NumpadMultiply: "Keypad *",
  NumpadSubtract: "Keypad -",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  Slash: "/",
};

const keptByBrowser = /^(Backspace|F\d+|Meta.*|OS.*|Unidentified)$/;
/** Whatever they are bound to, these must not scroll the page around a frame. */
const scrolls = /^(Arrow.*|Page.*|Home|End| )$/;

/**
 * @param {string} code
 * @returns {string} Empty for a key that the game cannot have.
 */
function nameOfKey(code) {
  if (keptByBrowser.test(code)) return "";
  return keyNames[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}

/**
 * @param {Play} game
 * @param {number} device
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(game, device, signal) {
  /** The keys that are down and that the game has taken. */
  const taken = new Set();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const name = nameOfKey(event.code);
    // On one of the page's own buttons, these keys are the browser's; the game's others leave it.
    const button = event.target instanceof HTMLElement ? event.target.closest(".aside") : null;
    if (isSavesDialogOpen() || (button && ["Enter", " ", "Tab"].includes(event.key))) return false;
    const wouldScroll =
      scrolls.test(event.key) && !(event.altKey || event.metaKey || game.isTyping());
    if (event.repeat) return taken.has(name) || wouldScroll;
    // Tab pauses, and then leads on to the page around a frame.
    if (name === "Tab" && window.top !== window && game.isInMenu() && !game.isRebinding())
      return false;
    if (name === "Tab" && event.shiftKey && !(event.ctrlKey || event.altKey || event.metaKey)) {
      focusSavesButton();
      return true;
    }
    if (event.altKey && name === "Return") {
      game.preferFullscreen(!game.prefersFullscreen());
      return true;
    }
    // A shortcut is the browser's, unless its modifier is one of the player's controls.
    /** @param {string} modifier */
    const isControl = (modifier) =>
      name.endsWith(modifier) || taken.has(`Left ${modifier}`) || taken.has(`Right ${modifier}`);
    if (event.metaKey) return false;
    if ((event.ctrlKey && !isControl("Ctrl")) || (event.altKey && !isControl("Alt"))) return false;
    if (!game.press(device, name, true)) return wouldScroll;
    if (button) canvas.focus({ preventScroll: true });
    taken.add(name);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function release(event) {
    const name = nameOfKey(event.code);
    game.press(device, name, false);
    if (taken.delete(name)) event.preventDefault();
    // macOS tells of no release while Command is down.
    if (event.key === "Meta") releaseAll();
  }

  function releaseAll() {
    taken.clear();
    game.release(device);
  }

  followLayout((code, legend) => game.labelKey(nameOfKey(code), legend), signal);
  addEventListener("keydown", (event) => press(event) && event.preventDefault(), { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("blur", releaseAll, { signal });

  // In a frame of another page, keys come only once the frame has the focus.
  const hint = element("unfocused", HTMLElement);
  const updateHint = () => hint.toggleAttribute("hidden", document.hasFocus());
  addEventListener("focus", updateHint, { signal });
  addEventListener("blur", updateHint, { signal });
  addEventListener("pointerdown", () => window.focus(), { signal });
  window.focus();
  updateHint();
}
