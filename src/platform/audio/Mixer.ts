/** One oscillator, or a burst of filtered noise, with a short attack and an exponential decay. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch, or for noise the centre frequency of the band-pass filter. */
  readonly hz: number;
  readonly toHz?: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  readonly attackSeconds?: number;
}

export interface Sound {
  readonly tones: readonly Tone[];
  /** Repeats closer together than this are dropped, so that a volley of shots does not merge into one loud noise. */
  readonly minGapSeconds?: number;
  /** Random pitch variation for each play, as a fraction of the pitch, so that repeats are not monotonous. */
  readonly wobble?: number;
  /** Pitch offsets in semitones. Each play uses the next one, so that repeats form a melody. */
  readonly steps?: readonly number[];
}

/** Notes one after another. */
export function chime(notes: readonly number[], gapSeconds: number, seconds: number, gain: number): Tone[] {
  return notes.map((hz, index) => ({
    wave: 'triangle',
    hz,
    seconds,
    gain,
    delaySeconds: index * gapSeconds,
  }));
}

const MAX_VOICES = 24;
/** Sounds with a `minGapSeconds` are frequent battle sounds. They leave this many voices free for other sounds. */
const RESERVED_VOICES = 8;
const SILENT = 0.0001;

/**
 * A soft clipper: linear for quiet signals, and never above 0.93, because the shaper holds its end values
 * beyond ±1.
 */
const SOFT_CLIP_CURVE = Float32Array.from({ length: 513 }, (_, index) => {
  const level = index / 256 - 1;
  return level - 0.07 * level ** 7;
});

/** The audio graph: voices, then volume, a limiter and a soft clipper. It also works in an OfflineAudioContext. */
export class Mixer {
  private readonly input: GainNode;
  private readonly noise: AudioBuffer;
  private readonly history = new WeakMap<Sound, { last: number; count: number }>();
  private voiceEnds: number[] = [];
  private drone: { oscillator: OscillatorNode; level: GainNode } | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.input = new GainNode(context, { gain: volume });
    this.input
      .connect(new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20, attack: 0.002 }))
      .connect(new WaveShaperNode(context, { curve: SOFT_CLIP_CURVE }))
      .connect(context.destination);

    const { sampleRate } = context;
    this.noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  setVolume(volume: number): void {
    this.input.gain.setTargetAtTime(volume, this.context.currentTime, 0.015);
  }

  /** One held tone that glides to each new pitch and gain. A gain of 0 silences it. */
  setDrone(hz: number, gain: number): void {
    const { context } = this;
    if (!this.drone) {
      if (gain === 0) return;
      const oscillator = new OscillatorNode(context, { type: 'sawtooth', frequency: hz });
      const level = new GainNode(context, { gain: 0 });
      oscillator
        .connect(new BiquadFilterNode(context, { frequency: 480 }))
        .connect(level)
        .connect(this.input);
      oscillator.start();
      this.drone = { oscillator, level };
    }
    if (gain > 0) this.drone.oscillator.frequency.setTargetAtTime(hz, context.currentTime, 0.06);
    this.drone.level.gain.setTargetAtTime(gain, context.currentTime, 0.03);
  }

  /** Returns false if the sound was dropped, because it repeated too soon or too few voices were free. */
  play(sound: Sound): boolean {
    const now = this.context.currentTime;
    const { tones, minGapSeconds = 0, wobble = 0, steps = [0] } = sound;
    const { last, count } = this.history.get(sound) ?? { last: -Infinity, count: 0 };
    if (now < last + minGapSeconds) return false;
    this.voiceEnds = this.voiceEnds.filter((end) => end > now);
    const voices = MAX_VOICES - (minGapSeconds > 0 ? RESERVED_VOICES : 0);
    if (this.voiceEnds.length + tones.length > voices) return false;

    this.history.set(sound, { last: now, count: count + 1 });
    const pitch = 2 ** ((steps[count % steps.length] ?? 0) / 12) * (1 + (Math.random() * 2 - 1) * wobble);
    for (const tone of tones) this.startVoice(tone, now + (tone.delaySeconds ?? 0), pitch);
    return true;
  }

  private startVoice(tone: Tone, start: number, pitch: number): void {
    const { context } = this;
    const end = start + tone.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain, start + (tone.attackSeconds ?? 0.005))
      .exponentialRampToValueAtTime(SILENT, end);

    let source: AudioScheduledSourceNode;
    let pitched: OscillatorNode | BiquadFilterNode;
    if (tone.wave === 'noise') {
      source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      pitched = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 });
      source.connect(pitched);
    } else {
      source = pitched = new OscillatorNode(context, { type: tone.wave });
    }
    pitched.frequency
      .setValueAtTime(tone.hz * pitch, start)
      .exponentialRampToValueAtTime((tone.toHz ?? tone.hz) * pitch, end);
    pitched.connect(envelope).connect(this.input);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
    this.voiceEnds.push(end);
  }
}
