import { element } from "./elements.js";
import { nameOfKey } from "./key_names.js";
import { focusSavesButton } from "./saves_button.js";
import { isSavesDialogOpen } from "./saves_dialog.js";

/**
 * In a frame of another page, keys come only once the frame has the focus.
 * @param {AbortSignal} signal
 */
function seekFocus(signal) {
  const hint = element("unfocused", HTMLElement);
  const update = () => {
    hint.hidden = document.hasFocus();
  };
  addEventListener("focus", update, { signal });
  addEventListener("blur", update, { signal });
  addEventListener("pointerdown", () => window.focus(), { signal });
  window.focus();
  update();
}

/**
 * @param {import("./engine.js").Play} game
 * @param {number} device
 * @param {() => void} onUse
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(game, device, onUse, signal) {
  /** The keys that are down and that the game has taken. */
  const taken = new Set();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const name = nameOfKey(event.code);
    if (event.repeat) return taken.has(name);
    // On one of the page's own buttons, these keys are the browser's; the game's others leave it.
    const button = event.target instanceof HTMLElement ? event.target.closest(".aside") : null;
    if (isSavesDialogOpen() || (button && ["Enter", " ", "Tab"].includes(event.key))) return false;
    // Tab alone pauses the game.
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
    if (!game.pressKey(name, true)) return false;
    if (button instanceof HTMLElement) button.blur();
    taken.add(name);
    onUse();
    return true;
  }

  /** @param {KeyboardEvent} event */
  function letGo(event) {
    const name = nameOfKey(event.code);
    game.pressKey(name, false);
    if (taken.delete(name)) event.preventDefault();
    // macOS tells of no release while Command is down.
    if (event.key === "Meta") letGoOfAll();
  }

  function letGoOfAll() {
    taken.clear();
    game.release(device);
  }

  addEventListener("keydown", (event) => press(event) && event.preventDefault(), { signal });
  addEventListener("keyup", letGo, { signal });
  addEventListener("blur", letGoOfAll, { signal });
  seekFocus(signal);
}
