import { setTimeout as sleep } from "node:timers/promises";

/**
 * Asks until the answer is truthy, for up to a minute.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {string} what For the failure's message.
 */
export async function poll(ask, what) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}
