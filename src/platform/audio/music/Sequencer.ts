import type { Mixer } from '../Mixer';
import type { Instrument } from './instruments';
import { barsOf, notesIn, type Bar, type Note, type Piece } from './score';

/** A bar is handed to the audio thread this long before it begins, so the page may stall as long without a gap. */
const LOOKAHEAD_SECONDS = 1.2;
const START_SECONDS = 0.06;
const RELEASE_SECONDS = 0.08;
const FADE_SECONDS = 0.04;
/** A decay has fallen by 60 dB after this many of its time constants. */
const UNTIL_SILENT = 7;

/** Plays pieces on the audio clock, a whole bar at a time. It also works in an OfflineAudioContext. */
export class Sequencer {
  /** Undefined while it is silent. */
  private output: { level: GainNode; pans: Map<Instrument, AudioNode> } | undefined;
  private playing: { piece: Piece; bars: Bar[] } | undefined;
  private bar = 0;
  private nextBarAt = 0;

  constructor(readonly mixer: Mixer) {}

  /** Whether the piece's last bar has been scheduled. */
  get isAtEnd(): boolean {
    return this.bar === this.playing?.bars.length;
  }

  /** Call several times a second. Another piece, or a change of layers, comes in on the next bar that is not yet scheduled. */
  play(piece: Piece, layers: readonly string[], loops = true): void {
    const { context, musicInput } = this.mixer;
    if (piece !== this.playing?.piece) [this.playing, this.bar] = [{ piece, bars: barsOf(piece) }, 0];
    if (!this.output) {
      this.output = { level: new GainNode(context), pans: new Map() };
      this.output.level.connect(musicInput);
    }
    // After a silence or a long stall, it carries on from the present.
    if (this.nextBarAt < context.currentTime) this.nextBarAt = context.currentTime + START_SECONDS;
    if (this.nextBarAt > context.currentTime + LOOKAHEAD_SECONDS || (this.isAtEnd && !loops)) return;
    if (this.isAtEnd) this.bar = 0;
    for (const note of notesIn(piece, this.playing.bars[this.bar] as Bar, this.bar++, layers))
      this.startNote(note, piece.gain, this.inputFor(note.instrument, this.output));
    this.nextBarAt += piece.barSeconds;
  }

  /** Fades out all that is scheduled. The same piece later carries on from the next bar, unless it is `forgotten`. */
  stop(forgotten = false): void {
    const { level } = this.output ?? {};
    level?.gain.setTargetAtTime(0, this.mixer.context.currentTime, FADE_SECONDS);
    if (level) setTimeout(() => level.disconnect(), 1000 * UNTIL_SILENT * FADE_SECONDS);
    [this.output, this.nextBarAt] = [undefined, -1];
    if (forgotten) this.playing = undefined;
  }

  private inputFor(instrument: Instrument, { level, pans }: NonNullable<Sequencer['output']>): AudioNode {
    const panner =
      pans.get(instrument) ?? new StereoPannerNode(this.mixer.context, { pan: instrument.pan ?? 0 });
    pans.set(instrument, panner);
    panner.connect(level);
    return panner;
  }

  private startNote(
    { instrument, midi, atSeconds, seconds }: Note,
    loudness: number,
    output: AudioNode,
  ): void {
    const { context, noise } = this.mixer;
    const { wave, overtone, attackSeconds, decaySeconds, sustain, filterHz, resonance, drumHz } = instrument;
    const [start, gain] = [this.nextBarAt + atSeconds, loudness * instrument.gain];
    const released = start + Math.max(seconds, attackSeconds);
    const end = sustain ? released + UNTIL_SILENT * RELEASE_SECONDS : start + UNTIL_SILENT * decaySeconds;
    const sweep = (param: AudioParam, [from, to]: readonly [number, number], time: number): unknown =>
      param.setValueAtTime(from, start).setTargetAtTime(to, start, time);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attackSeconds)
      .setTargetAtTime(gain * sustain, start + attackSeconds, decaySeconds);
    if (sustain) envelope.gain.setTargetAtTime(0, released, RELEASE_SECONDS);
    envelope.connect(output);

    const filter =
      filterHz &&
      new BiquadFilterNode(context, { type: wave === 'noise' ? 'bandpass' : 'lowpass', Q: resonance ?? 1 });
    if (filter) {
      // Working out a filter afresh for every sample is most of a note's cost.
      filter.frequency.automationRate = 'k-rate';
      sweep(filter.frequency, filterHz, decaySeconds);
      filter.connect(envelope);
    }
    const hz = 440 * 2 ** ((midi - 69) / 12);
    for (const [ratio, share] of [[1, 1] as const, ...(overtone ? [overtone] : [])]) {
      const source =
        wave === 'noise'
          ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
          : new OscillatorNode(context, { type: wave, frequency: hz * ratio });
      if (drumHz && 'frequency' in source) sweep(source.frequency, drumHz, decaySeconds / 3);
      (share === 1 ? source : source.connect(new GainNode(context, { gain: share }))).connect(
        filter ?? envelope,
      );
      source.onended = () => envelope.disconnect();
      source.start(start);
      source.stop(end);
    }
  }
}
