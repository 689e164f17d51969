/** @typedef {"open" | "flag" | "unflag" | "ping" | "boom" | "pop" | "crackle" | "win"} Sound */
/**
 * A tone that slides from one pitch to another, or noise whose brightness does.
 * @typedef {{wave: OscillatorType | "noise", from: number, to: number, ms: number, volume: number, after?: number}} Voice
 */

// C major pentatonic: no two of these clash.
const SCALE = [523, 587, 659, 784, 880, 1047];

/**
 * @param {number} pitch
 * @param {number} after
 * @returns {Voice}
 */
function note(pitch, after, ms = 90, volume = 0.07) {
  return { wave: "triangle", from: pitch, to: pitch, ms, volume, after };
}

/** @type {Record<Sound, (size: number) => Voice[]>} */
const VOICES = {
  // A larger cascade runs further up the scale.
  open: (size) =>
    SCALE.slice(0, 1 + Math.floor(Math.log2(size) * 0.8)).map((pitch, at) => note(pitch, at * 45)),
  flag: () => [{ wave: "sine", from: 340, to: 720, ms: 80, volume: 0.12 }],
  unflag: () => [{ wave: "sine", from: 560, to: 300, ms: 80, volume: 0.09 }],
  ping: () => [note(1319, 0, 160), note(1760, 110, 260)],
  boom: () => [
    { wave: "noise", from: 1800, to: 80, ms: 700, volume: 0.4 },
    { wave: "sine", from: 130, to: 35, ms: 500, volume: 0.35 },
  ],
  pop: () => [{ wave: "noise", from: 900, to: 120, ms: 180, volume: 0.08 }],
  crackle: () => [{ wave: "noise", from: 4500, to: 300, ms: 420, volume: 0.07 }],
  win: () =>
    [523, 659, 784, 1047].map((pitch, at) => note(pitch, at * 105, at === 3 ? 600 : 180, 0.12)),
};

/** Synthesised, so there is nothing to download. */
export class Sounds {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBuffer | undefined} */
  #noise;
  /** @type {Set<AudioScheduledSourceNode>} */
  #playing = new Set();

  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    return this.#context;
  }

  /**
   * @param {Sound} sound
   * @param {number} delay in milliseconds
   * @param {number} size
   */
  play(sound, delay, size) {
    const context = this.wake();
    for (const voice of VOICES[sound](size)) this.#sing(context, voice, delay);
  }

  hush() {
    for (const source of this.#playing) source.stop();
  }

  /**
   * @param {AudioContext} context
   * @param {Voice} voice
   * @param {number} delay
   */
  #sing(context, { wave, from, to, ms, volume, after = 0 }, delay) {
    const start = context.currentTime + (delay + after) / 1000;
    const end = start + ms / 1000;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: (this.#noise ??= whiteNoise(context)) })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (pitched);
    frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    pitched.connect(loudness).connect(context.destination);
    source.onended = () => this.#playing.delete(source);
    this.#playing.add(source);
    source.start(start);
    source.stop(end);
  }
}

/** @param {AudioContext} context */
function whiteNoise({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
