// Whether what the browser stores will last. No browser says so, so this goes by its make.

/** @import { Failure } from "./storage.js" */

const isBlink = /Chrom(e|ium)\//.test(navigator.userAgent);
const isWebKit = !isBlink && navigator.userAgent.includes("AppleWebKit");

/** Any other host counts, since a page cannot tell which hosts are one site. */
function isFramedByAnotherSite() {
  return [...(location.ancestorOrigins ?? [])].some(
    (origin) => origin === "null" || new URL(origin).hostname !== location.hostname,
  );
}

/** Asks not to be cleared when space runs short. Firefox would put that question to the player. */
export async function askToPersist() {
  try {
    if (isBlink || isWebKit) await navigator.storage.persist();
  } catch {
    // There is no such call without HTTPS, and a frame may be refused it.
  }
}

/**
 * What to tell the player, or "" if saves should last.
 * @param {Failure} [failure]
 */
export function warningOfLoss(failure) {
  if (failure) {
    return (
      "The browser will not keep this game's saves, so they may be lost when the page closes. " +
      `${failure.remedy}, then save again; or export them.`
    );
  }
  return isWebKit && isFramedByAnotherSite()
    ? "In another site's page, this browser may keep saves only until it closes. Export them to keep them."
    : "";
}
