// Passes game pads to the engine.

import { readerOf } from "./pad_layout.js";
import { usualDevice } from "./touch.js";

/** @import { Play } from "./engine.js" */

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // The page around a frame may forbid them, and a page without HTTPS may have none.
    return [];
  }
}

/**
 * A browser tells only how a pad is now; this turns that into presses and releases.
 * @param {Play} game
 * @param {() => void} onPress
 * @returns {() => void} To be called once a frame.
 */
export function padPoller(game, onPress) {
  /** @type {Map<number, {read: ReturnType<typeof readerOf>, held: Set<string>}>} */
  const known = new Map();

  /** @param {Gamepad} pad */
  function poll(pad) {
    const { read, held } = known.get(pad.index) ?? { read: readerOf(pad), held: new Set() };
    const { buttons, sticks } = read(pad);
    known.set(pad.index, { read, held: buttons });
    for (let at = 0; at < 4; ++at)
      game.moveStick(pad.index, at < 2, at % 2 === 0, Math.round((sticks[at] ?? 0) * 32767));
    for (const name of held) if (!buttons.has(name)) game.press(pad.index, name, false);
    for (const name of buttons) {
      if (held.has(name)) continue;
      game.press(pad.index, name, true);
      onPress();
    }
  }

  /** @param {number} index */
  function lose(index) {
    known.delete(index);
    if (game.losePad(index, usualDevice())) game.pause();
  }

  return () => {
    const pads = connectedPads();
    for (const pad of pads) poll(pad);
    for (const index of known.keys()) if (!pads.some((pad) => pad.index === index)) lose(index);
  };
}

/**
 * Shakes a player's pads, or a phone that is played by touch.
 * @param {Play} game
 * @param {{player: number, strength: number, ms: number}} rumble
 */
export function shake(game, { player, strength, ms }) {
  const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connectedPads().filter((pad) => game.playerOf(pad.index) === player))
    pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(console.warn);
  if (player === 0 && game.device() === "touch") navigator.vibrate?.(strength > 0 ? ms : 0);
}
