import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { SOUNDS as BASTION_SOUNDS } from '../../src/games/bastion/view/sounds';
import { SOUNDS as LUMEN_SOUNDS } from '../../src/games/lumen/view/sounds';
import { SHOTS, SOUNDS as NEON_SOUNDS } from '../../src/games/neon/view/sounds';
import { MUSIC, SOUNDS as MAGNET_SOUNDS } from '../../src/games/magnet/view/sounds';
import { SOUNDS } from '../../src/games/pathguard/view/sounds';
import { expect, test } from './fixtures';

/** Plays the sounds at one instant through the real mixer, at full volume, offline. */
async function render(page, sounds) {
  const options = { compilerOptions: { target: 'ES2022', module: 'ESNext' } };
  const source = ts.transpileModule(readFileSync('src/platform/Mixer.ts', 'utf8'), options).outputText;
  return page.evaluate(
    async ([source, sounds]) => {
      const { Mixer } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
      const context = new OfflineAudioContext(1, 4 * 44_100, 44_100);
      const mixer = new Mixer(context, 1);
      const voices = sounds.filter((sound) => mixer.play(sound)).flatMap(({ tones }) => tones).length;
      const samples = (await context.startRendering()).getChannelData(0);
      const last = samples.findLast((sample) => Math.abs(sample) > 1e-6) ?? 0;
      return { voices, last, peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) };
    },
    [source, sounds],
  );
}

test('each sound can be heard, and none is loud or ends in a click', async ({ page }) => {
  for (const [name, sound] of [
    SOUNDS,
    NEON_SOUNDS,
    SHOTS,
    BASTION_SOUNDS,
    LUMEN_SOUNDS,
    MAGNET_SOUNDS,
    MUSIC,
  ].flatMap(Object.entries)) {
    const { peak, last } = await render(page, [sound]);
    // A sound that stopped short of silence would click.
    expect(Math.abs(last), name).toBeLessThan(0.002);
    expect.soft(peak, name).toBeGreaterThan(0.015);
    expect(peak, name).toBeLessThan(0.7);
  }
});

test('200 sounds in one tick use at most 24 voices and peak below full scale', async ({ page }) => {
  const loud = { tones: [{ wave: 'square', hz: 220, seconds: 0.5, gain: 1 }] };
  const all = Object.values(SOUNDS);
  for (const pick of [() => loud, (_, index) => all[index % all.length]]) {
    const { voices, peak } = await render(page, Array.from({ length: 200 }, pick));
    expect(voices).toBe(24);
    expect(peak).toBeLessThan(1);
  }
});

test('the game is silent until the first input, and while muted or hidden', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.voices = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.voices.push(this);
      start.call(this, when);
    };
  });
  const voices = () => player.ready().then(() => page.evaluate(() => window.voices.length));
  await player.open('pathguard');
  await player.send({ type: 'build', x: 1, y: 1 });
  expect(await voices()).toBe(0);
  await page.keyboard.press('Space');
  expect(await voices()).toBe(SOUNDS.waveStarted.tones.length);
  await page.keyboard.press('m');
  await player.advance(3);
  expect(await voices()).toBe(SOUNDS.waveStarted.tones.length);
  await player.setHidden(true);
  await expect.poll(() => page.evaluate(() => window.voices[0].context.state)).toBe('suspended');
});
