// What the page itself tells the player: on a cover in place of the game, or in a notice over it.

/**
 * An element of index.html.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} with the id “${id}”; put it back`);
}

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const again = element("again", HTMLButtonElement);
const notice = element("notice", HTMLElement);
const link = element("notice-file", HTMLAnchorElement);
const savesButton = element("notice-saves", HTMLButtonElement);

again.onclick = () => location.reload();
element("notice-close", HTMLButtonElement).onclick = hideNotice;

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
}

export function hideCover() {
  cover.hidden = true;
}

/**
 * Covers the game for good, and offers to start again.
 * @param {string} text
 */
export function showEnd(text) {
  element("message", HTMLElement).textContent = text;
  cover.hidden = false;
  progress.hidden = true;
  again.hidden = false;
  again.focus({ preventScroll: true });
}

/**
 * @param {string} text
 * @param {File} [file] Offered as a download.
 */
export function showNotice(text, file) {
  element("notice-text", HTMLElement).textContent = text;
  notice.hidden = false;
  savesButton.hidden = true;
  link.hidden = !file;
  if (!file) return;
  link.href = URL.createObjectURL(file);
  link.download = file.name;
}

/** @param {string} warning That saves will not last; or "", to take one back. */
export function warnOfLoss(warning) {
  element("saves-open", HTMLElement).classList.toggle("warns", warning !== "");
  if (warning) {
    showNotice(warning);
    savesButton.hidden = false;
  } else if (!savesButton.hidden) {
    hideNotice();
  }
}

function hideNotice() {
  notice.hidden = true;
}
