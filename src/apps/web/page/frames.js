/**
 * Calls `work` before each frame that the browser shows, until it returns false or throws. It is
 * given the ticks that have fallen due, and none fall due while the page is hidden.
 * @param {(ticks: number) => boolean} work
 * @returns {Promise<void>}
 */
export async function eachFrame(work) {
  const tickMs = 1000 / 60;
  const mostToCatchUp = 15;
  // Half way between two ticks, where rounding cannot tip it over.
  let owed = 0.5;
  let before = await new Promise(requestAnimationFrame);
  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    const passed = (now - before) / tickMs;
    before = now;
    if (document.hidden) continue;
    // After a stall, play goes on from where it was.
    owed += passed > mostToCatchUp ? 1 : passed;
    // A frame's time is only roughly told. Taken at its word, a 60 Hz screen would get no tick on
    // one frame and two on the next; so small differences are saved up.
    const isInStep = Math.abs(passed - 1) < 0.12 && Math.abs(owed - 1.5) < 1;
    const ticks = isInStep ? 1 : Math.max(Math.floor(owed), 0);
    owed -= ticks;
    if (!work(ticks)) return;
  }
}
