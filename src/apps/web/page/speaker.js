/** How far ahead sound is queued: enough to last over a late frame at 30 Hz. */
const leadSeconds = 0.08;
/** Smaller pieces are not worth a node of their own. */
const leastFrames = 512;

/**
 * Plays the engine's samples as buffers laid end to end. Unlike a worklet, that needs no HTTPS.
 * When frames stop, as in a hidden tab, the sound runs out.
 */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #rate;
  /** Where the queue ends on the context's clock, in frames so that the pieces meet exactly. */
  #end = 0;

  /**
   * @param {number} rate
   * @param {AbortSignal} signal
   */
  constructor(rate, signal) {
    this.#rate = rate;
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { signal });
    }
    signal.addEventListener("abort", () => this.#context?.close());
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  /** A browser allows sound only after a gesture, and may stop it again, as for a phone call. */
  wake() {
    if (typeof AudioContext === "undefined") return;
    this.#context ??= new AudioContext({ sampleRate: this.#rate });
    if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
  }

  /** @param {(frames: number) => Int16Array} mix */
  feed(mix) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * this.#rate);
    // A piece that began late would overlap the next.
    if (this.#end < now) this.#end = now + leastFrames;
    const frames = now + Math.round(leadSeconds * this.#rate) - this.#end;
    if (frames < leastFrames) return;

    const samples = mix(frames);
    const buffer = context.createBuffer(2, frames, this.#rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < frames; ++at) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / this.#rate);
    this.#end += frames;
  }
}
