import { expect, test } from '../e2e/fixtures';
import { Player } from '../e2e/Player';
import { buildRelease, FIRST_RELEASE } from '../releasedBuild';
import { serve } from '../serve';

// One program, written to the first release's docs/interfaces.md, must get the same answers from that build and from today's.

test.use({ draws: false });

const CONTROLS =
  `play pathguard, play neon, play bastion, play lumen, play magnet, start wave, auto start, speed, pause, frame,
  restart, mute, menu, home, mode classic, mode challenge, stats, track downtown, difficulty hard, deploy, card blaster, card ice,
  preview, start, card 1, card 3, deck, discard, flash, play, levels, help, back, level 1, level 10, menu rewind, menu share,
  menu runs, menu restart, menu help, menu settings, menu home`.split(/,\s+/);

const build = { type: 'build', x: 3, y: 3 };
const PROGRAMS = {
  '': [],
  pathguard: [build, build, { type: 'startWave' }],
  'pathguard/challenge': [{ ...build, x: 0, y: 0 }, { type: 'startWave' }, build],
  neon: [],
  'neon/skyway-hard': [{ type: 'upgrade', x: 0, y: 0 }, { type: 'startWave' }],
  'neon/downtown-normal': [{ type: 'build', kind: 'blaster', x: 3, y: 2 }, { type: 'startWave' }],
  bastion: [{ type: 'skip' }, { type: 'start' }],
  lumen: [{ type: 'place', socket: 0 }, { type: 'power', to: 0 }, { type: 'flash' }],
  magnet: [],
  'magnet/levels': [],
  'magnet/help': [],
  'magnet/3': [{ type: 'release' }, { type: 'press', x: 0, y: 2 }],
};

async function runProgram(browser, site, route, commands) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 560 }, serviceWorkers: 'block' });
  const player = new Player(page, site);
  const showing = () => page.evaluate((names) => names.filter(pathguard.controlRect), CONTROLS);
  await player.open(route, 'clock=manual&quality=low&seed=7');
  const answers = { controls: await showing(), refusals: await player.send(...commands), summary: {} };
  if (commands.length > 0) {
    await player.advance(30);
    answers.summary = await player.summary();
    await page.keyboard.press('o');
    await player.ready();
    answers.controls.push(...(await showing()).filter((name) => name.startsWith('menu ')));
  }
  expect(player.faults).toEqual([]);
  await page.close();
  return answers;
}

test('the first release’s routes, commands and controls answer as they did', async ({ browser, site }) => {
  const release = await serve(buildRelease(FIRST_RELEASE));
  for (const [route, commands] of Object.entries(PROGRAMS)) {
    const then = await runProgram(browser, release.url, route, commands);
    const now = await runProgram(browser, site, route, commands);
    expect(then.controls, route).not.toEqual([]);
    expect.soft(now, route).toMatchObject({ ...then, controls: expect.arrayContaining(then.controls) });
  }
  release.close();
});
