// Makes sense of a pad. A browser that does not know one passes on its buttons and axes in the
// maker's order, so those are told by how many there are, and by where the axes rest.

/**
 * @typedef {object} PadState
 * @property {Set<string>} buttons Those that are down, by SDL's names.
 * @property {number[]} sticks The left one's x and y, and then the right one's.
 */

const shoulders = ["leftshoulder", "rightshoulder"];
const triggers = ["lefttrigger", "righttrigger"];
const stickButtons = ["leftstick", "rightstick"];

const standardButtons = [
  ...["a", "b", "x", "y", ...shoulders, ...triggers, "back", "start", ...stickButtons],
  ...["dpup", "dpdown", "dpleft", "dpright", "guide"],
];

/**
 * @param {Gamepad} pad One that is not standard.
 * @returns {string[]}
 */
function namesOfButtons({ buttons, axes }) {
  const xbox = ["a", "b", "x", "y", ...shoulders, "back", "start"];
  // On Linux, an Xbox pad has 11 and a PlayStation pad has 13.
  if (buttons.length === 11) return [...xbox, "guide", ...stickButtons];
  if (buttons.length === 13 && axes.length === 8) {
    const faces = ["a", "b", "y", "x"];
    return [...faces, ...shoulders, ...triggers, "back", "start", "guide", ...stickButtons];
  }
  // With ten, Start is the eighth on an Xbox pad and the last on the others.
  return buttons.length <= 10 ? [...xbox, "back", "start"] : standardButtons;
}

/** Clockwise from up, as a hat on one axis reports them from -1 to 1. At rest it is past 1. */
const hatButtons = [
  ...[["dpup"], ["dpup", "dpright"], ["dpright"], ["dpright", "dpdown"]],
  ...[["dpdown"], ["dpdown", "dpleft"], ["dpleft"], ["dpleft", "dpup"]],
];

/** What was held as the pad appeared is known once it has rested for so many frames. */
const framesToSettle = 30;

/** What one axis has turned out to be. */
class Axis {
  /** @type {"centred" | "end" | "hat"} Where it rests. */
  kind;
  /** It has been part of the way, as a cross never is. */
  isAnalogue = false;
  hasMoved = false;
  framesInMiddle = 0;

  /**
   * @param {number} first
   * @param {boolean} isUsuallyStick
   */
  constructor(first, isUsuallyStick) {
    this.kind = Math.abs(first) > 0.9 ? "end" : "centred";
    this.restsLow = first <= 0;
    this.value = first;
    this.isUsuallyStick = isUsuallyStick;
  }

  /** @param {number} value */
  read(value) {
    const size = Math.abs(value);
    // Some triggers read as 0 until they are first pulled, and then show where they rest.
    const startsFromEnd = !this.hasMoved && this.value === 0 && value < -0.6 && value > -1;
    const snapsBack = this.value === 1 && value === -1;
    if (!this.isUsuallyStick && (startsFromEnd || snapsBack)) this.kind = "end";
    this.hasMoved ||= value !== 0;
    this.isAnalogue ||= size > 0.15 && size < 0.85;
    this.value = value;
    // A trigger that is held half way is never quite at 0.
    const isAtRest = this.isUsuallyStick ? size < 0.15 : value === 0;
    this.framesInMiddle = isAtRest ? this.framesInMiddle + 1 : 0;
    if (size > 1.1) this.kind = "hat";
    if (this.kind === "end" && this.framesInMiddle >= framesToSettle) this.kind = "centred";
  }
}

/** @param {Gamepad} pad */
const pressedOn = (pad, names = standardButtons) =>
  new Set(pad.buttons.flatMap(({ pressed }, at) => (pressed ? [names[at] ?? `button${at}`] : [])));

/**
 * @param {Gamepad} pad
 * @param {Axis[]} axes
 * @returns {PadState}
 */
function readRaw(pad, axes) {
  const names = namesOfButtons(pad);
  const buttons = pressedOn(pad, names);
  // Those Linux pads have each stick followed by its trigger.
  const hasKnownAxes =
    pad.buttons.length === 11 ? axes.length >= 6 : pad.buttons.length === 13 && axes.length === 8;
  const pulled = hasKnownAxes
    ? [axes[2], axes[5]]
    : axes.slice(2).filter(({ kind, restsLow }) => kind === "end" && restsLow);
  for (const [at, name] of triggers.entries()) {
    if (!names.includes(name) && pulled[at]?.value > 0.1) buttons.add(name);
  }
  const isStick = (/** @type {Axis} */ axis) => hasKnownAxes || axis.kind === "centred";
  const centred = axes.filter((axis) => isStick(axis) && !pulled.includes(axis));
  const hat = axes.find(({ kind }) => kind === "hat");
  if (hat) {
    for (const name of hatButtons[Math.round((hat.value + 1) * 3.5)] ?? []) buttons.add(name);
  } else if (
    axes.length >= 6 &&
    axes.slice(-2).every((axis) => centred.includes(axis) && !axis.isAnalogue)
  ) {
    const [x, y] = centred.splice(-2).map(({ value }) => value);
    if (Math.abs(x) > 0.5) buttons.add(x < 0 ? "dpleft" : "dpright");
    if (Math.abs(y) > 0.5) buttons.add(y < 0 ? "dpup" : "dpdown");
  }
  return { buttons, sticks: centred.map(({ value }) => value) };
}

/**
 * @param {Gamepad} first As it was when it appeared.
 * @returns {(pad: Gamepad) => PadState} To be called once a frame.
 */
export function readerOf(first) {
  if (first.mapping !== "") {
    return (pad) => ({ buttons: pressedOn(pad), sticks: [...pad.axes] });
  }
  const axes = first.axes.map((value, at) => new Axis(value, at < 2));
  return (pad) => {
    for (const [at, axis] of axes.entries()) axis.read(pad.axes[at] ?? 0);
    return readRaw(pad, axes);
  };
}
