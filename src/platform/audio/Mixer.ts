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
  /** It gets a low thump and more of the room. A `cue` also ducks the music. */
  readonly weight?: 'heavy' | 'cue';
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
const ROOM_SECONDS = 1.3;
const THUMP: Tone = { wave: 'sine', hz: 96, toHz: 42, seconds: 0.4, gain: 0.2 };
/** A square or a saw starts bright, and its filter closes as it dies away. These are multiples of its pitch. */
const BRIGHTNESS = { start: 14, end: 3 };

/**
 * A soft clipper: linear for quiet signals, and never above 0.93, because the shaper holds its end values
 * beyond ±1.
 */
const SOFT_CLIP_CURVE = Float32Array.from({ length: 513 }, (_, index) => {
  const level = index / 256 - 1;
  return level - 0.07 * level ** 7;
});

/** The audio graph: effects and music, a little room, then volume, a limiter and a soft clipper. It also works in an OfflineAudioContext. */
export class Mixer {
  readonly noise: AudioBuffer;
  /** Its gain is the music's volume. */
  readonly musicInput: GainNode;
  readonly effectsInput: GainNode;
  private readonly input: GainNode;
  private readonly duck: GainNode;
  /** For effects with weight. */
  private readonly roomyInput: GainNode;
  private readonly history = new WeakMap<Sound, { last: number; count: number }>();
  private voiceEnds: number[] = [];
  private drone: { oscillator: OscillatorNode; level: GainNode } | undefined;

  constructor(
    readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.input = new GainNode(context, { gain: volume });
    this.input
      .connect(new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20, attack: 0.002 }))
      .connect(new WaveShaperNode(context, { curve: SOFT_CLIP_CURVE }))
      .connect(context.destination);

    const { sampleRate } = context;
    const noiseOf = (seconds: number, numberOfChannels: number, decay: number): AudioBuffer => {
      const length = Math.round(seconds * sampleRate);
      const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels });
      for (let channel = 0; channel < numberOfChannels; channel++) {
        const samples = buffer.getChannelData(channel);
        for (let at = 0; at < length; at++)
          samples[at] = (Math.random() * 2 - 1) * Math.exp((-decay * at) / length);
      }
      return buffer;
    };
    this.noise = noiseOf(1, 1, 0);
    const room = new BiquadFilterNode(context, { frequency: 3200 });
    room.connect(new ConvolverNode(context, { buffer: noiseOf(ROOM_SECONDS, 2, 7) })).connect(this.input);
    const bus = (roomShare: number): GainNode => {
      const node = new GainNode(context);
      node.connect(this.input);
      node.connect(new GainNode(context, { gain: roomShare })).connect(room);
      return node;
    };
    [this.effectsInput, this.roomyInput, this.duck] = [bus(0.12), bus(0.6), bus(0.6)];
    this.musicInput = new GainNode(context);
    this.musicInput.connect(this.duck);
  }

  setVolumes(master: number, effects: number, music: number): void {
    const set = ({ gain }: GainNode, level: number): unknown =>
      gain.setTargetAtTime(level, this.context.currentTime, 0.015);
    set(this.input, master);
    set(this.effectsInput, effects);
    set(this.roomyInput, effects);
    set(this.musicInput, music);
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
        .connect(this.effectsInput);
      oscillator.start();
      this.drone = { oscillator, level };
    }
    if (gain > 0) this.drone.oscillator.frequency.setTargetAtTime(hz, context.currentTime, 0.06);
    this.drone.level.gain.setTargetAtTime(gain, context.currentTime, 0.03);
  }

  /** False if the sound was dropped, because it repeated too soon or too few voices were free. `locate` gives its pan, from -1 to 1. */
  play(sound: Sound, locate?: () => number): boolean {
    const now = this.context.currentTime;
    const { tones, minGapSeconds = 0, wobble = 0, steps = [0], weight } = sound;
    const { last, count } = this.history.get(sound) ?? { last: -Infinity, count: 0 };
    if (now < last + minGapSeconds) return false;
    this.voiceEnds = this.voiceEnds.filter((end) => end > now);
    const voices = MAX_VOICES - (minGapSeconds > 0 ? RESERVED_VOICES : 0);
    if (this.voiceEnds.length + tones.length > voices) return false;

    this.history.set(sound, { last: now, count: count + 1 });
    const pitch = 2 ** ((steps[count % steps.length] ?? 0) / 12) * (1 + (Math.random() * 2 - 1) * wobble);
    const output = new StereoPannerNode(this.context, { pan: locate?.() ?? 0 });
    output.connect(weight ? this.roomyInput : this.effectsInput);
    for (const tone of tones)
      this.voiceEnds.push(this.startVoice(tone, now + (tone.delaySeconds ?? 0), pitch, output));
    if (weight) this.startVoice(THUMP, now, pitch, output);
    if (weight === 'cue')
      this.duck.gain
        .cancelScheduledValues(now)
        .setTargetAtTime(0.35, now, 0.03)
        .setTargetAtTime(1, now + 0.8, 0.4);
    return true;
  }

  /** Returns when it ends. */
  private startVoice(tone: Tone, start: number, pitch: number, output: AudioNode): number {
    const { context } = this;
    const end = start + tone.seconds;
    // A panner takes 3 dB off a sound in the middle, and this puts it back.
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain * Math.SQRT2, start + (tone.attackSeconds ?? 0.005))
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
    const sweep = ({ frequency }: typeof pitched, from: number, to: number): unknown =>
      frequency
        .setValueAtTime(Math.min(tone.hz * from, 10_000), start)
        .exponentialRampToValueAtTime((tone.toHz ?? tone.hz) * to, end);
    sweep(pitched, pitch, pitch);
    if (tone.wave === 'square' || tone.wave === 'sawtooth') {
      pitched = pitched.connect(new BiquadFilterNode(context, { Q: 3 })) as BiquadFilterNode;
      sweep(pitched, BRIGHTNESS.start, BRIGHTNESS.end);
    }
    pitched.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
    return end;
  }
}
