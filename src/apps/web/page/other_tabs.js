/**
 * Calls `refresh` whenever the same game may have stored something in another tab.
 * @param {string} database
 * @param {() => void} refresh
 * @returns {() => void} Tells the others that this tab has.
 */
export function watchOtherTabs(database, refresh) {
  const refreshIfSeen = () => document.hidden || refresh();
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", refreshIfSeen);
  addEventListener("focus", refreshIfSeen);
  // One that has closed may have left spare copies.
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(database)) refresh();
  });
  try {
    const channel = new BroadcastChannel(database);
    channel.onmessage = refresh;
    return () => channel.postMessage("stored");
  } catch {
    // Firefox refuses a channel where cookies are blocked.
    setInterval(refreshIfSeen, 1000);
    return () => {};
  }
}
