import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { SOUNDS as LONG_SOUNDS } from '../../src/games/bastion/view/long/sounds';
import { SOUNDS as BASTION_SOUNDS } from '../../src/games/bastion/view/sounds';
import { SOUNDS as LUMEN_SOUNDS } from '../../src/games/lumen/view/sounds';
import { SHOTS, SOUNDS as NEON_SOUNDS } from '../../src/games/neon/view/sounds';
import { PUZZLE_SOUNDS } from '../../src/games/magnet/view/puzzle/sounds';
import { SOUNDS as MAGNET_SOUNDS } from '../../src/games/magnet/view/sounds';
import { ATTACK_SOUNDS, BOSS_SOUND, SOUNDS as MAZE_SOUNDS } from '../../src/games/pathguard/view/maze/sounds';
import { SOUNDS } from '../../src/games/pathguard/view/sounds';
import { expect, test } from './fixtures';

const mixerSource = ts.transpile(readFileSync('src/platform/audio/Mixer.ts', 'utf8'), {
  target: 'ES2022',
  module: 'ESNext',
});
const MIXER_URL = `data:text/javascript,${encodeURIComponent(mixerSource)}`;
const EVERY_SOUND = [
  SOUNDS,
  MAZE_SOUNDS,
  ATTACK_SOUNDS,
  { BOSS_SOUND },
  NEON_SOUNDS,
  SHOTS,
  BASTION_SOUNDS,
  LONG_SOUNDS,
  LUMEN_SOUNDS,
  MAGNET_SOUNDS,
  PUZZLE_SOUNDS,
]
  .flatMap(Object.entries)
  .filter(([, sound]) => sound);

/** Plays the sounds at one instant through the real mixer, at full volume, offline. */
async function render(page, sounds) {
  return page.evaluate(
    async ([url, sounds]) => {
      const { Mixer } = await import(url);
      let seed = 1;
      Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
      const context = new OfflineAudioContext(1, 4 * 44_100, 44_100);
      const mixer = new Mixer(context, 1);
      const voices = sounds.filter((sound) => mixer.play(sound)).flatMap(({ tones }) => tones).length;
      const samples = (await context.startRendering()).getChannelData(0);
      const last = samples.findLast((sample) => Math.abs(sample) > 1e-6) ?? 0;
      return { voices, last, peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) };
    },
    [MIXER_URL, sounds],
  );
}

test('each sound can be heard, and none is loud or ends in a click', async ({ page }) => {
  for (const [name, sound] of EVERY_SOUND) {
    const { peak, last } = await render(page, [sound]);
    // A sound that stopped short of silence would click.
    expect(Math.abs(last), name).toBeLessThan(0.002);
    expect.soft(peak, name).toBeGreaterThan(0.015);
    expect(peak, name).toBeLessThan(0.7);
  }
});

test('a sound that can come twice in a second is not the same twice running', async ({ page }) => {
  const chatter = EVERY_SOUND.filter(([, { minGapSeconds }]) => minGapSeconds < 1);
  const unvaried = await page.evaluate(
    async ([url, chatter]) => {
      const { Mixer } = await import(url);
      const pitches = [];
      const { setValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 0) pitches.push(value);
        return setValueAtTime.call(this, value, time);
      };
      return chatter.flatMap(([name, sound]) => {
        const [mixer, again] = [
          new Mixer(new OfflineAudioContext(1, 128, 44_100), 1),
          { ...sound, minGapSeconds: 0 },
        ];
        const [first, second] = [1, 2].map(() => mixer.play(again) && String(pitches.splice(0)));
        return first === second ? [name] : [];
      });
    },
    [MIXER_URL, chatter],
  );
  expect([chatter.length > 20, unvaried]).toEqual([true, []]);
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
    localStorage['pathguard.settings'] ??= JSON.stringify({
      version: 1,
      volume: 0.8,
      musicVolume: 0,
      muted: false,
      quality: 'auto',
      motion: 'system',
    });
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
  // Its notes, and the thump under them.
  const fanfare = SOUNDS.waveStarted.tones.length + 1;
  expect(await voices()).toBe(fanfare);
  await page.keyboard.press('m');
  await player.advance(3);
  expect(await voices()).toBe(fanfare);
  await player.setHidden(true);
  await expect.poll(() => page.evaluate(() => window.voices[0].context.state)).toBe('suspended');
});

test('the next press replaces an audio context that says it is running while its clock stands still', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
      get currentTime() {
        return this.stoppedAt ?? super.currentTime;
      }
    };
  });
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  const pressLater = () => page.waitForTimeout(1200).then(() => page.keyboard.press('ArrowUp'));
  await player.open('pathguard');
  await page.keyboard.press('ArrowUp');
  await expect.poll(states).toEqual(['running']);
  await pressLater();
  expect(await states()).toEqual(['running']);
  await page.evaluate(() => (window.contexts[0].stoppedAt = window.contexts[0].currentTime));
  await pressLater();
  await expect.poll(states).toEqual(['closed', 'running']);
});
