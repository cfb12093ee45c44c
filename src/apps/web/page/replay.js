import { eachFrame } from "./frames.js";
import { showNotice, uncover } from "./messages.js";
import { showPicture } from "./screen.js";

/**
 * Shows a recording, with no sound. Throws where play parts from it.
 * @param {import("./engine.js").Replay} recording
 * @param {number} speed 1 is as it was played.
 */
export async function replay(recording, speed) {
  // However high the speed, the page has to answer now and then.
  const mostInOneFrame = 1000;
  let owed = 0;
  showPicture(recording.draw(), 0);
  uncover();
  window.lintel = { status: "playing", state: () => recording.state() };
  await eachFrame((ticks) => {
    owed = Math.min(owed + ticks * Math.min(speed, mostInOneFrame), mostInOneFrame);
    const error = recording.advance(Math.floor(owed));
    owed %= 1;
    if (error) throw new Error(error);
    showPicture(recording.draw(), 0);
    return !recording.isOver();
  });
  const { tick, hash } = recording.state();
  showNotice(`The recording has ended as it should, at tick ${tick} with the hash ${hash}.`);
}
