/**
 * Runs in the page, and tells its scripts of a device that the driver cannot emulate. Style sheets
 * are not deceived.
 * @param {import("./driver.js").Device} device
 */
export function disguise({ hasTouch, userAgent }) {
  if (userAgent) Object.defineProperty(navigator, "userAgent", { value: userAgent });
  Object.defineProperty(navigator, "maxTouchPoints", { value: hasTouch ? 5 : 0 });
  if (!hasTouch) return;
  const { matchMedia } = window;
  window.matchMedia = (query) =>
    matchMedia(
      query
        .replace(/\((any-)?(pointer: *coarse|hover: *none)\)/g, "(min-width: 0)")
        .replace(/\((any-)?(pointer: *fine|hover: *hover)\)/g, "(max-width: 0)"),
    );
}
