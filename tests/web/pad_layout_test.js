import assert from "node:assert/strict";
import { test } from "node:test";
import { readerOf } from "../../src/apps/web/page/pad_layout.js";

/**
 * What a raw pad still holds once its axes have been through those states.
 * @param {number} count Of its buttons.
 * @param {number[][]} states
 */
function leftHolding(count, states) {
  const buttons = Array(count).fill({ pressed: false });
  const pads = states.map((axes) => ({ mapping: "", buttons, axes }));
  const read = readerOf(/** @type {never} */ (pads[0]));
  const last = pads.map((pad) => read(/** @type {never} */ (pad))).at(-1);
  return [...(last?.buttons ?? []), ...(last?.sticks ?? []).filter(Boolean)];
}

test("however a raw pad's triggers begin and are pulled, at rest they hold nothing", () => {
  const pulls = [
    [0, 1, -1],
    [0, -0.9, 0.3, 1, 0.2, -1],
    [-1, -0.5, ...Array(200).fill(0.02), 1, 0.4, -1],
  ];
  for (const pull of pulls) {
    const atEnd = pull.map((value) => [0, 0, 0, 0, value, value]);
    const between = pull.map((value) => [0, 0, value, 0, 0, value]);
    for (const count of [10, 12, 16]) assert.deepEqual(leftHolding(count, atEnd), [], `${pull}`);
    for (const count of [10, 11, 12]) assert.deepEqual(leftHolding(count, between), [], `${pull}`);
  }
});

test("a stick that was held as the pad appeared works once it has rested", () => {
  const rest = Array(40).fill([0.02, 0, 0, 0]);
  assert.deepEqual(leftHolding(12, [[-1, 0, 0, 0], ...rest, [1, 0, 0, 0]]), [1]);
});
