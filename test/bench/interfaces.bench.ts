import { spawnSync } from 'node:child_process';
import { expect, test } from '../e2e/fixtures';
import { Player } from '../e2e/Player';
import { buildRelease, buildReleasedCommand, FIRST_RELEASE } from '../releasedBuild';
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

const COMMAND_LINES = [
  ...['pathguard', 'neon', 'bastion', 'lumen', 'magnet'].map((game) => `balance ${game} --runs 1`),
  'balance pathguard --runs 1 --course challenge --set tower.cost=30 --set tuning.tower.costStep=5',
  'balance magnet --runs 2 --seed 9 --course 10 --set level.drift=2 --skill pull-only',
  'balance lumen --runs 1 --course all --skill expert',
  'balance neon --runs 1 --course all --skill novice',
  'balance neon --runs 1 --course coil-hard --variants',
  'balance pathguard --set tower.nothing=1',
  'balance chess',
  'verify nowhere.json',
  'verify test/fixtures/released/link-1.txt',
];

/** Bots have got smarter, so only a report's fields and their types are compared. */
function shapeOf(value) {
  if (typeof value !== 'object' || value === null) return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]));
}

test('the first release’s command lines exit and report as they did, and its runs verify to the same hash', () => {
  const [then, now] = [buildReleasedCommand(FIRST_RELEASE), 'dist/cli.js'].map((command) => (line) => {
    const { status, stdout } = spawnSync(process.execPath, [command, ...line.split(' ')], {
      encoding: 'utf8',
    });
    return { status, ...(status === 0 && line.endsWith('--json') && { report: JSON.parse(stdout) }) };
  });
  for (const line of COMMAND_LINES.map((line) => `${line} --json`)) {
    const [before, after] = [then(line), now(line)];
    expect.soft([after.status, shapeOf(after)], line).toMatchObject([before.status, shapeOf(before)]);
  }
  const file = test.info().outputPath('run.json');
  for (const game of [
    'pathguard --course challenge',
    'neon',
    'bastion',
    'lumen',
    'magnet --set level.drift=2',
  ])
    for (const record of [now, then]) {
      expect(record(`record ${game} --skill casual --seed 3 --out ${file}`).status, game).toBe(0);
      const verified = now(`verify ${file} --json`);
      expect(verified.report.ok, game).toBe(true);
      if (record === then) expect(verified, game).toMatchObject(then(`verify ${file} --json`));
    }
});
