import { Mixer } from '../../src/platform/audio/Mixer';
import { barsOf } from '../../src/platform/audio/music/score';
import { Sequencer } from '../../src/platform/audio/music/Sequencer';
import { layersIn, PIECES } from '../scores';

const RATE = 22_050;
const TAIL_SECONDS = 6;

/** A piece and the start of its repeat, through the real mixer at full volume. The page acts only every `stepSeconds`. */
async function render(name, { stepSeconds = 0.5, layers = layersIn, seconds, meanwhile } = {}) {
  // The room and the drums are made of noise.
  let seed = 1;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const [, piece, loops] = PIECES.find(([own]) => own === name);
  const loopSeconds = barsOf(piece).length * piece.barSeconds;
  const length = seconds ?? loopSeconds + TAIL_SECONDS;
  const context = new OfflineAudioContext(2, Math.ceil(length * RATE), RATE);
  const sequencer = new Sequencer(new Mixer(context, 1));
  let scriptMs = 0;
  const act = () => {
    const began = performance.now();
    if (!meanwhile?.(sequencer, context.currentTime)) sequencer.play(piece, layers(piece), loops);
    scriptMs += performance.now() - began;
  };
  act();
  for (let at = stepSeconds; at < length; at += stepSeconds)
    context.suspend(at).then(() => (act(), context.resume()));
  const buffer = await context.startRendering();
  return {
    channels: [0, 1].map((channel) => buffer.getChannelData(channel)),
    loopSeconds,
    barSeconds: piece.barSeconds,
    msPerFrame: scriptMs / length / 60,
  };
}

const cut = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
const decibels = (samples) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const steepest = (samples) => peakOf(samples.subarray(1).map((sample, index) => sample - samples[index]));

/** Without the lowest bass, which the ear hardly counts. */
function weighted(samples) {
  let low = 0;
  return samples.map((sample) => sample - (low += (sample - low) * ((2 * Math.PI * 100) / RATE)));
}

/** The level in decibels, the peak, and the steepest step across the loop as a ratio of the steepest at any other bar line. */
function measure({ channels, loopSeconds, barSeconds, msPerFrame }) {
  const [left] = channels;
  const stepAt = (seconds) => steepest(cut(left, seconds, seconds + 0.12));
  const barLines = Array.from(
    { length: Math.round(loopSeconds / barSeconds) - 1 },
    (_, index) => (index + 1) * barSeconds,
  );
  return {
    loudness:
      (decibels(weighted(cut(left, 0, loopSeconds))) + decibels(weighted(cut(channels[1], 0, loopSeconds)))) /
      2,
    peak: Math.max(...channels.map(peakOf)),
    seam: stepAt(loopSeconds) / Math.max(...barLines.map(stepAt)),
    afterEnd: decibels(cut(left, loopSeconds + TAIL_SECONDS - 0.5, loopSeconds + TAIL_SECONDS)),
    msPerFrame,
  };
}

Object.assign(window, { music: { render, measure, cut, decibels, Mixer } });
