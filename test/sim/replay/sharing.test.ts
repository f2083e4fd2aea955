import fc from 'fast-check';
import { MagnetInput } from '../../../src/games/magnet/view/MagnetInput';
import { Controller } from '../../../src/games/magnet/view/Controller';
import { openController } from '../../device';
import { hashData } from '../../../src/sim/state/hash';
import { DICTIONARY } from '../../../src/sim/replay/codes/dictionary2';
import { DICTIONARY as DICTIONARY_3 } from '../../../src/sim/replay/codes/dictionary3';
import { DICTIONARY as DICTIONARY_4 } from '../../../src/sim/replay/codes/dictionary4';
import { DICTIONARY as DICTIONARY_5 } from '../../../src/sim/replay/codes/dictionary5';
import { isLong } from '../../../src/games/bastion/modes';
import { readFileSync, readdirSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { ALL_RULES } from '../../../src/games/headless';
import { Controller as PuzzleController } from '../../../src/games/magnet/view/puzzle/Controller';
import { magnetRules } from '../../../src/games/magnet/headless';
import { pathguardRules } from '../../../src/games/pathguard/headless';
import { Random } from '../../../src/sim/state/Random';
import { checkLimits, readRecord } from '../../../src/sim/replay/record';
import { encodeRun, readShared } from '../../../src/sim/replay/sharing';
import { verify } from '../../../src/sim/replay/Timeline';
import { busyRun } from '../../games/lumen/busyPlayer';
import { levelOf, rulesOf } from '../../levels';
import { mutatePayload, mutateText, mutateValue, MUTATIONS, UNCLEAN } from '../../mutations';
import { botRun, saved } from '../../replaying';

const LINK = 'https://games.example/pathguard/#/replay/';
const record = ((run) => ({ ...run, checkpoints: run.checkpoints.slice(-1) }))(saved(botRun(pathguardRules)));
const read = (text) => readShared(text, 'That');

function codeOf(json) {
  const data = deflateSync(json).toString('base64url');
  return `1.${data.length}.${data}`;
}

/** A link leaves out all but the last checkpoint. */
const asLinked = (run) => ({ ...run, checkpoints: run.checkpoints.slice(-1) });

// A long siege may take a longer link, and its authors' runs are held to that.
const SHORT_LEVELS = ALL_RULES.flatMap((rules) =>
  rules.levels.filter(({ document }) => !isLong(document)).map((level) => [rules.id, level.id, rules, level]),
);

test.each(SHORT_LEVELS)(
  'a whole skilled run of %s %s comes back from a link that fits a chat message',
  async (_game, _level, rules, level) => {
    const run = botRun(rules, { level, ticks: 200_000 });
    const link = LINK + (await encodeRun(saved(run), rules));
    expect(run.over).toBe(true);
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(await read(link)).toEqual(asLinked(saved(run)));
  },
);

const lumenRules = rulesOf('lumen');

test.each(lumenRules.levels.filter(({ pack }) => pack === 'campaign').map((level) => [level.id, level]))(
  'so does a night of lumen %s with 40 presses at dusk and 30 a minute until dawn',
  async (_id, level) => {
    const run = saved(busyRun(level.createSetup(4_000_000_000)));
    const link = LINK + (await encodeRun(run, lumenRules));
    expect(run.commands.length).toBeGreaterThan(40 + 0.4 * run.setup.dawnSeconds);
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(await read(link)).toEqual(asLinked(run));
  },
);

test.each([
  ['10', Controller],
  ['garden-2', PuzzleController],
])(
  'so do 30 seconds of dragging the magnet on level %s at 120 Hz with a hand that shakes',
  async (level, kind) => {
    const controller = await openController(kind, `#/magnet/${level}`, 'seed=1');
    const { session } = controller;
    const [random, pixelsPerCell] = [new Random(1, 'bot'), 40];
    const surface = { fingerLift: 0, pick: ({ x, y }) => ({ x: x / pixelsPerCell, y: y / pixelsPerCell }) };
    const { pointer } = new MagnetInput({ usingKeys: false }, controller, surface, {});
    // Up to 5 cells a second round the course, with a tremor of a pixel each way.
    const handAt = (seconds) => ({
      id: 1,
      button: 0,
      x: 120 + 90 * Math.sin(1.3 * seconds) + 20 * Math.sin(3.7 * seconds) + random.between(-1, 1),
      y: 200 + 140 * Math.sin(0.7 * seconds) + 15 * Math.sin(4.3 * seconds) + random.between(-1, 1),
    });
    pointer.down(handAt(0));
    for (let sample = 1; sample <= 30 * 120; sample++) {
      pointer.move(handAt(sample / 120));
      if (sample % 2 === 0) session.advance(1);
    }
    const link = LINK + (await encodeRun(saved(session.run), magnetRules));
    expect([session.state.data.tick, session.run.commands.length > 1500]).toEqual([1800, true]);
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(verify(readRecord(await read(link), ALL_RULES))).toMatchObject({
      ok: true,
      hash: session.state.hash(),
    });
  },
);

test('any commands come back from a link, whatever their numbers', async () => {
  const number = fc
    .oneof(
      fc.integer(),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.nat(999).map((steps) => steps / 64),
    )
    .map((value) => value + 0);
  const command = fc.record(
    { type: fc.constantFrom('a', 'b'), x: number, y: number },
    { requiredKeys: ['type'] },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(command), async (commands) => {
      const run = JSON.parse(
        JSON.stringify({
          ...record,
          commands: commands.map((command, index) => ({ tick: index * index, command })),
        }),
      );
      expect(await read(await encodeRun(run, {}))).toEqual(asLinked(run));
    }),
  );
});

test.each(readdirSync('test/fixtures/pasted'))('a link pasted as in %s opens', async (file) => {
  expect(
    verify(readRecord(await read(readFileSync(`test/fixtures/pasted/${file}`, 'utf8')), ALL_RULES)).ok,
  ).toBe(true);
});

test("each game's link in code 2 still opens", async () => {
  const links = readFileSync('test/fixtures/released/links-2.txt', 'utf8').trim().split('\n');
  const runs = await Promise.all(links.map(async (link) => readRecord(await read(link), ALL_RULES)));
  expect(runs.map((run) => [run.rules.id, verify(run).ok])).toEqual(ALL_RULES.map(({ id }) => [id, true]));
});

test("each town's link in code 3 still opens", async () => {
  const links = readFileSync('test/fixtures/released/links-3.txt', 'utf8').trim().split('\n');
  const runs = await Promise.all(links.map(async (link) => readRecord(await read(link), ALL_RULES)));
  expect(runs.map((run) => [run.setup.town.name, verify(run).ok])).toEqual(
    ['quay', 'stairfoot', 'saltmere', 'orla', 'ferryden', 'cape'].map((town) => [town, true]),
  );
});

test('the dictionaries are as they were released', () => {
  expect([DICTIONARY, DICTIONARY_3, DICTIONARY_4, DICTIONARY_5].map((text) => hashData(text))).toEqual([
    '568c0c735b8f2515',
    'ae4a3962776e359b',
    'c7e06317ec30bbf0',
    '7c53a48f078d86ad',
  ]);
});

test('a run of an original level is still written in code 2, which earlier releases read', async () => {
  const codes = ALL_RULES.flatMap((rules) =>
    rules.levels
      .filter(({ pack }) => pack === 'original')
      .map((level) => encodeRun(saved(botRun(rules, { level, ticks: 0 })), rules)),
  );
  expect(new Set((await Promise.all(codes)).map((code) => code[0]))).toEqual(new Set('2'));
});

test('a link or a file reads the same however it was pasted or saved', async () => {
  const code = await encodeRun(record, pathguardRules);
  const wrapped = code.replace(/.{60}/g, '$&\r\n  ');
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(record).sort()), undefined, '\t');
  for (const text of [
    code,
    ` ${LINK}${wrapped}\n`,
    `See <${LINK}${code}>.`,
    `On 3.12.2026 I wrote: [${LINK}${code.slice(0, 30)}…](${LINK}${code})`,
    `<a href="${LINK}${code.replaceAll('_', '&#95;')}">my run</a>`,
    `https://scanner.example/?url=${encodeURIComponent(encodeURIComponent(LINK + code))}&id=7`,
    (LINK + code).replace(/.{70}/g, '$&=\r\n'),
    (LINK + code).replace(/.{50}/g, '$&\u00ad'),
    JSON.stringify([LINK + wrapped]),
    `${LINK}${code}thanks`,
    LINK + wrapped.replaceAll('\r\n  ', '%20'),
    `\uFEFF${sorted.replaceAll('\n', '\r\n')}`,
  ]) {
    expect(await read(text)).toEqual(record);
  }
});

test('each kind of bad link says what is wrong with it', async () => {
  const code = await encodeRun(record, pathguardRules);
  const swapped = code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41);
  for (const length of [0, 3, 20, code.length - 1])
    await expect(read(LINK + code.slice(0, length))).rejects.toThrow('cut off');
  await expect(read(swapped)).rejects.toThrow('damaged');
  await expect(read(`9${code.slice(1)}`)).rejects.toThrow('newer release');
  await expect(read(`// My run\n${JSON.stringify(record)}`)).rejects.toThrow('not JSON');
  await expect(read('hello')).rejects.toThrow('not a run');
});

test('a link that would unpack past a limit is refused, naming it', async () => {
  const columns = (rows) => ({ shapes: [[]], rows: Array(rows).fill(0), columns: [] });
  await expect(read(codeOf(' '.repeat(10_000_001)))).rejects.toThrow('10 MB');
  await expect(
    read(codeOf(JSON.stringify({ commands: columns(500_001), checkpoints: columns(1) }))),
  ).rejects.toThrow('500000 commands');
});

test(`${MUTATIONS} mutations of links and files give only clean refusals or valid runs`, async () => {
  const random = new Random(1, 'course');
  const samples = [];
  for (const rules of ALL_RULES) {
    const run = saved(botRun(rules, { ticks: 300 }));
    samples.push({ run, code: await encodeRun(run, rules) });
  }
  for (const level of ['saltmere-3', 'ferryden-3', 'cape-3']) {
    const run = saved(busyRun({ ...levelOf('lumen', level).createSetup(1), dawnSeconds: 20 }));
    samples.push({ run, code: await encodeRun(run, lumenRules) });
  }
  const oldCodes = readFileSync('test/fixtures/released/links-1.txt', 'utf8').trim().split('\n');
  const oldPacked = oldCodes.map((link) =>
    JSON.parse(String(inflateSync(Buffer.from(link.split('.').at(-1), 'base64url')))),
  );

  const seen = { valid: 0, refused: 0, unclean: [] };
  for (let round = 0; round < MUTATIONS; round++) {
    const { run, code } = random.pick(samples);
    const text = random.pick([
      () => mutateText(random, code),
      () => mutateText(random, JSON.stringify(run)),
      () => JSON.stringify(mutateValue(random, run)),
      () => JSON.stringify({ ...run, setup: mutateValue(random, run.setup) }),
      () => codeOf(JSON.stringify(mutateValue(random, random.pick(oldPacked)))),
      () => mutatePayload(random, code),
    ])();
    try {
      const json = await read(text);
      checkLimits(json);
      verify(readRecord(json, ALL_RULES));
      seen.valid++;
    } catch (error) {
      seen.refused++;
      if (UNCLEAN.test(error.message)) seen.unclean.push(`${run.game}: ${error.message}`);
    }
  }
  expect([...new Set(seen.unclean)]).toEqual([]);
  expect(Math.min(seen.valid, seen.refused)).toBeGreaterThan(MUTATIONS / 20);
}, 600_000);
