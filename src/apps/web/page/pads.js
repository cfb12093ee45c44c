/** SDL's names, in the order of the standard mapping. SDL has none for the two triggers. */
const buttonNames = [
  ...["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"],
  ...["back", "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "guide"],
];

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // The page around a frame may forbid them, and a page without HTTPS may have none.
    return [];
  }
}

/** A browser tells only how a pad is now; this turns that into presses and releases. */
export class Pads {
  /** @type {Map<number, boolean[]>} */
  #held = new Map();
  #game;
  #onPress;

  /**
   * @param {import("./engine.js").Play} game
   * @param {() => void} onPress
   */
  constructor(game, onPress) {
    this.#game = game;
    this.#onPress = onPress;
  }

  poll() {
    const before = this.#held;
    this.#held = new Map(connectedPads().map((pad) => [pad.index, this.#read(pad, before)]));
    for (const device of before.keys()) {
      if (!this.#held.has(device)) this.#game.release(device);
    }
  }

  /**
   * @param {Gamepad} pad
   * @param {Map<number, boolean[]>} before
   */
  #read(pad, before) {
    const [x = 0, y = 0] = pad.axes;
    this.#game.moveStick(pad.index, true, Math.round(x * 32767));
    this.#game.moveStick(pad.index, false, Math.round(y * 32767));
    return pad.buttons.map(({ pressed }, at) => {
      if (pressed !== (before.get(pad.index)?.[at] ?? false)) {
        this.#game.pressButton(pad.index, buttonNames[at] ?? `button${at}`, pressed);
        if (pressed) this.#onPress();
      }
      return pressed;
    });
  }
}
