// Turns the browser's frames into the game's ticks.

const tickMs = 1000 / 60;
const maxCatchUp = 15;
const framesRemembered = 9;

/**
 * Calls `work` before each frame that the browser shows, until it returns false or throws. It is
 * given the ticks that have fallen due, and none fall due while the page is hidden.
 * @param {(ticks: number) => boolean} work
 * @param {() => number} speed 1 is 60 ticks a second.
 * @returns {Promise<void>}
 */
export async function runFrames(work, speed = () => 1) {
  // Between two ticks at any refresh rate, where rounding cannot tip it over.
  let owed = 0.51;
  let drift = 0;
  /** @type {number[]} In ticks. */
  let latest = [1];
  let before = await new Promise(requestAnimationFrame);
  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    const gap = (now - before) / tickMs;
    before = now;
    if (document.hidden) continue;
    // After a stall, play goes on from where it was.
    const passed = gap > maxCatchUp ? 1 : gap * speed();
    latest = [passed, ...latest.slice(0, framesRemembered - 1)];
    const usual = [...latest].sort((one, other) => one - other)[latest.length >> 1];
    // A frame's time is only roughly told. Taken at its word, ticks would come after one, two or
    // three frames at 120 Hz. So where each tick takes whole frames, small differences are saved up.
    const framesPerTick = Math.round(1 / usual);
    const isInStep = Math.abs(framesPerTick * usual - 1) < 0.05;
    const even = isInStep ? Math.round(passed * framesPerTick) / framesPerTick : passed;
    drift += passed - even;
    owed += even + Math.trunc(drift);
    drift %= 1;
    const ticks = Math.max(Math.floor(owed), 0);
    owed -= ticks;
    if (!work(ticks)) return;
  }
}
