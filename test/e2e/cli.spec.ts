import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const cli = (...args) => spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

for (const game of ['pathguard', 'neon', 'bastion', 'lumen', 'magnet']) {
  test(`record, verify and the browser's autoplay agree on a run of ${game}`, async ({
    page,
    player,
  }, info) => {
    const file = info.outputPath('run.json');
    expect(cli('record', game, '--skill', 'casual', '--seed', '7', '--out', file).status).toBe(0);
    const { ok, hash, summary } = JSON.parse(cli('verify', file, '--json').stdout);
    expect(ok).toBe(true);

    // Pathguard TD is what autoplay opens from the launcher.
    await player.open(game === 'pathguard' ? '' : game, 'clock=manual&seed=7');
    await page.evaluate(() => pathguard.autoplay('casual'));
    await player.advance(3600);
    expect(await player.summary()).toEqual(summary);
    expect(await page.evaluate(() => pathguard.state.hash())).toBe(hash);
  });
}

test('review finds the turning point of a defeat and writes its rescue, and exits with 1 if there is nothing to rescue', () => {
  const [file, out] = ['run.json', 'rescue.json'].map((name) => test.info().outputPath(name));
  cli(
    'record',
    'neon',
    '--level',
    'docks-2',
    '--skill',
    'novice',
    '--seed',
    '1',
    '--set',
    'startingLives=3',
    '--out',
    file,
  );
  const { points, turningTick } = JSON.parse(cli('review', file, '--json', '--out', out).stdout);
  const falls = points.slice(1).map(({ chance }, index) => points[index].chance - chance);
  expect([points[0].tick, points.at(-1).chance]).toEqual([0, 0]);
  expect(turningTick).toBe(points[falls.lastIndexOf(Math.max(...falls))].tick);
  expect(JSON.parse(cli('verify', out, '--json').stdout)).toMatchObject({
    ok: true,
    summary: { outcome: 'won' },
  });
  expect(cli('review', 'test/fixtures/released/runs/magnet-10.json', '--out', out)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/turning point.*nothing to rescue/s),
  });
});

test('verify reads a file that an editor saved again, exits with 1 on a false claim and 2 on a broken file', () => {
  const file = test.info().outputPath('run.json');
  const record = JSON.parse(readFileSync('test/fixtures/released/runs/magnet-10.json', 'utf8'));
  const verifyText = (text) => (writeFileSync(file, text), cli('verify', file));
  expect(verifyText(`\uFEFF${JSON.stringify(record, undefined, '\t').replaceAll('\n', '\r\n')}`).status).toBe(
    0,
  );
  record.checkpoints.at(-1).score = 9999;
  expect(verifyText(JSON.stringify(record))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not 9999'),
  });
  expect(verifyText('{"format":1,"ga')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });
  expect(verifyText(' '.repeat(10_000_001))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('10 MB'),
  });
});

test('verify says that a backup is a backup, and where to open it', () => {
  for (const file of ['backup-1.json', 'backup-1-full.json']) {
    expect(cli('verify', `test/fixtures/released/${file}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/is a backup.*Replays and backup/),
    });
  }
});

test('balance runs on threads, and passes on their errors', () => {
  const report = JSON.parse(cli('balance', 'magnet', '--runs', '12', '--course', '2', '--json').stdout);
  expect(report).toMatchObject({
    game: 'magnet',
    runs: 12,
    seconds: expect.any(Number),
    skills: { expert: { winRate: 1 } },
  });
  const stuck = cli('balance', 'magnet', '--runs', '1', '--skill', 'novice', '--set', 'attraction=0');
  expect(stuck).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('has not ended') });
  expect(cli('balance', 'magnet', '--rnus', '3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--rnus'),
  });
});

test('with no command it serves the games, and a taken port gets a clear message', async ({ request }) => {
  const server = spawn(process.execPath, ['dist/cli.js', '--port', '0']);
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    expect(await (await request.get(url)).text()).toContain('<title>Pathguard</title>');
    expect(cli('--port', port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Port ${port} is taken`),
    });
  } finally {
    server.kill();
  }
});

for (const [signal, code] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
]) {
  test(`${signal} ends balance with ${code}, and leaves the terminal's wrapping and cursor on`, async () => {
    test.skip(process.platform !== 'linux', "The terminal comes from util-linux's script.");
    const command = `echo pid $$; exec "${process.execPath}" dist/cli.js balance neon --runs 10000`;
    const terminal = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
      env: { ...process.env, SHELL: '/bin/sh' },
    });
    let screen = '';
    let exitCode;
    terminal.stdout.on('data', (text) => (screen += text));
    terminal.on('close', (status) => (exitCode = status));
    try {
      await expect.poll(() => screen).toContain('s left');
      if (signal === 'SIGINT') terminal.stdin.write('\x03');
      else process.kill(Number(/pid (\d+)/.exec(screen)[1]), signal);
      await expect.poll(() => exitCode, { timeout: 5000 }).toBe(code);
    } finally {
      terminal.kill();
    }
    for (const [name, mode] of Object.entries({ wrapping: 7, cursor: 25 })) {
      const isOff = screen.lastIndexOf(`\x1B[?${mode}l`) > screen.lastIndexOf(`\x1B[?${mode}h`);
      expect(isOff, `${name} is off`).toBe(false);
    }
  });
}

test.describe('output that cannot be written', () => {
  test.skip(process.platform !== 'linux', 'These need /dev/full and ulimit.');
  const RUN = 'test/fixtures/released/runs/magnet-10.json';
  const inShell = (script, args) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, 'dist/cli.js', ...args], {
      encoding: 'utf8',
      timeout: 30_000,
    });

  for (const command of [
    '--help',
    '--port 0',
    'balance magnet --runs 1 --course 1',
    'balance lumen --runs 1 --variants --json',
    'record magnet --skill expert --seed 1 --out /dev/null',
    `verify ${RUN}`,
  ]) {
    test(`on a full disk, "${command}" exits with 2 and names the cause`, () => {
      expect(inShell('exec "$@" > /dev/full', command.split(' '))).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^pathguard: .*no space left on device.*\n$/),
      });
    });
  }

  test('a report that only partly fits in its file is an error', () => {
    const script = `ulimit -f 1; exec "$@" > "${test.info().outputPath('report.json')}"`;
    expect(inShell(script, ['balance', 'magnet', '--runs', '1', '--json'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('file too large'),
    });
  });

  test('a closed pipe is quiet, and does not change the exit code', () => {
    const falseClaim = test.info().outputPath('run.json');
    const record = JSON.parse(readFileSync(RUN, 'utf8'));
    record.checkpoints.at(-1).score = 9999;
    writeFileSync(falseClaim, JSON.stringify(record));
    const script = '{ "$@"; echo "exit $?" >&2; } | true';
    expect(inShell(script, ['balance', 'magnet', '--runs', '1']).stderr).toBe('exit 0\n');
    expect(inShell(script, ['verify', falseClaim]).stderr).toBe('exit 1\n');
  });
});

/** For each game, a level to export and a change that makes it a player's own. */
const EDITS = {
  pathguard: [
    'classic',
    (level) =>
      Object.assign(level, {
        board: {
          columns: 8,
          rows: 6,
          route: [
            [0, 1],
            [5, 1],
            [5, 4],
            [0, 4],
          ],
        },
        tuning: {
          waves: { last: 3, pattern: ['hopper', 'ogre'] },
          enemies: { ogre: { like: 'hopper', toughness: 2 } },
        },
      }),
  ],
  neon: [
    'coil-easy',
    (level) =>
      Object.assign(level, {
        towers: ['zapper', 'ice'],
        waves: level.waves.slice(0, 2),
        tuning: { toughness: 0.5, towers: { zapper: { like: 'shock', name: 'Zapper' } } },
      }),
  ],
  bastion: [
    'siege',
    (level) =>
      Object.assign(level, {
        waves: [{ ...level.waves[0], weights: { imp: 1 } }],
        tuning: { enemies: { imp: { like: 'raider', radius: 0.2 } } },
      }),
  ],
  lumen: [
    '1',
    (level) =>
      Object.assign(level, {
        dawnSeconds: 60,
        gifts: ['torch', 'slot', 'slot'].map((kind) => ({ seconds: 0, kind })),
        tuning: { fixtures: { torch: { like: 'beacon', name: 'Torch' } } },
      }),
  ],
  magnet: ['4', (level) => Object.assign(level, { path: 'U8 L5 D7 R3 U4' })],
};

for (const [game, [id, edit]] of Object.entries(EDITS)) {
  test(`a level of ${game} is listed, exported, edited, solved, balanced, and then watched and won in the browser`, async ({
    page,
    player,
  }, info) => {
    const [levelFile, runFile] = [info.outputPath('level.json'), info.outputPath('run.json')];
    expect(JSON.parse(cli('levels', game, '--json').stdout)).toContainEqual({
      id,
      pack: 'original',
      name: expect.any(String),
      revision: 1,
    });
    cli('export', game, '--level', id, '--out', levelFile);
    const level = {
      ...edit(JSON.parse(readFileSync(levelFile, 'utf8'))),
      id: 'mine',
      name: 'My {own} <i>level',
    };
    writeFileSync(levelFile, JSON.stringify(level));
    expect(cli('solve', levelFile, '--out', runFile)).toMatchObject({ status: 0, stderr: '' });
    const report = JSON.parse(
      cli('balance', game, '--level', levelFile, '--runs', '2', '--skill', 'expert', '--json').stdout,
    );
    expect(report.skills.expert.courses.mine).toMatchObject({ winRate: 1, topRate: expect.any(Number) });

    await player.open('');
    await page.setInputFiles('#library-picker', runFile);
    await expect(page.locator('#replay')).toBeVisible();
    await player.ready();
    for (const seconds of [5, 5, 600]) await player.advance(seconds);
    expect(await page.evaluate(() => pathguard.state.hash())).toBe(
      JSON.parse(cli('verify', runFile, '--json').stdout).hash,
    );

    await page.getByText(/Try seed|Race it/).click();
    await expect(page).toHaveURL(/custom-/);
    await page.evaluate(() => pathguard.autoplay('expert'));
    await player.advanceUntil(() => false);
    await player.expectSummary({ outcome: 'won' });
    await player.centreOf(game === 'magnet' ? 'retry' : 'play again');
  });
}

test('solve exits with 1 if there is no win, and with 2 and the cause if the level is broken', () => {
  const file = test.info().outputPath('level.json');
  cli('export', 'pathguard', '--level', 'classic', '--out', file);
  expect(cli('solve', file, '--out', `${file}.run`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('endless'),
  });
  writeFileSync(file, readFileSync(file, 'utf8').replace('"columns": 14', '"columns": 9'));
  expect(cli('solve', file, '--out', `${file}.run`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('off the board'),
  });
});

test('rate gives a difficulty and each skill, and exits with 1 on a level that has problems', () => {
  const file = test.info().outputPath('level.json');
  expect(cli('export', 'magnet', '--level', '1', '--out', file).status).toBe(0);
  const rated = cli('rate', file, '--json');
  expect([rated.status, JSON.parse(rated.stdout)]).toMatchObject([
    0,
    { problems: [], difficulty: 1, skills: { expert: { winRate: 1 }, 'one-rule': { runs: 6 } } },
  ]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('+U12', 'U3 R D L2'));
  const refused = cli('rate', file, '--json');
  expect([refused.status, JSON.parse(refused.stdout).problems]).toMatchObject([
    1,
    [{ path: 'path', place: { x: 0, y: 2 } }],
  ]);
  expect(JSON.parse(readFileSync('dist/schemas/magnet.json', 'utf8')).properties.game).toEqual({
    const: 'magnet',
  });
});
