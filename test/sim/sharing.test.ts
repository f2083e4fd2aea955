import { deflateSync } from 'node:zlib';
import { ALL_RULES } from '../../src/games/headless';
import { magnetRules } from '../../src/games/magnet/headless';
import { neonRules } from '../../src/games/neon/headless';
import { pathguardRules } from '../../src/games/pathguard/headless';
import { Random } from '../../src/sim/state/Random';
import { checkLimits, readRecord } from '../../src/sim/replay/record';
import { encodeRun, readShared } from '../../src/sim/replay/sharing';
import { verify } from '../../src/sim/replay/Timeline';
import { botRun, saved } from '../replaying';

const LINK = 'https://games.example/pathguard/#/replay/';
const record = saved(botRun(pathguardRules));
const read = (text) => readShared(text, 'That');

function codeOf(json) {
  const data = deflateSync(json).toString('base64url');
  return `1.${data.length}.${data}`;
}

test.each([
  ['Pathguard TD', pathguardRules, pathguardRules.levels[1], 'casual'],
  ['Neon Siege', neonRules, neonRules.levels[0], 'casual'],
  ["Magnet Mayhem's last level", magnetRules, magnetRules.levels[9], 'skilled'],
])('a whole run of %s comes back from a link of under 6,000 characters', async (_, rules, level, skill) => {
  const run = botRun(rules, { level, skill, ticks: 60_000 });
  const link = LINK + (await encodeRun(saved(run)));
  expect([run.over, link.length < 6000]).toEqual([true, true]);
  expect(await read(link)).toEqual(saved(run));
});

test('a link or a file reads the same however it was pasted or saved', async () => {
  const code = await encodeRun(record);
  const wrapped = code.replace(/.{60}/g, '$&\r\n  ');
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(record).sort()), undefined, '\t');
  for (const text of [
    code,
    ` ${LINK}${wrapped}\n`,
    `See <${LINK}${code}>.`,
    LINK + wrapped.replaceAll('\r\n  ', '%20'),
    `\uFEFF${sorted.replaceAll('\n', '\r\n')}`,
  ]) {
    expect(await read(text)).toEqual(record);
  }
});

test('each kind of bad link says what is wrong with it', async () => {
  const code = await encodeRun(record);
  const swapped = code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41);
  for (const length of [0, 3, 20, code.length - 1])
    await expect(read(LINK + code.slice(0, length))).rejects.toThrow('cut off');
  await expect(read(swapped)).rejects.toThrow('damaged');
  await expect(read(`2${code.slice(1)}`)).rejects.toThrow('newer release');
  await expect(read('hello')).rejects.toThrow('not a run');
});

test('a link that would unpack past a limit is refused, naming it', async () => {
  const columns = (rows) => ({ shapes: [[]], rows: Array(rows).fill(0), columns: [] });
  await expect(read(codeOf(' '.repeat(10_000_001)))).rejects.toThrow('10 MB');
  await expect(
    read(codeOf(JSON.stringify({ commands: columns(500_001), checkpoints: columns(1) }))),
  ).rejects.toThrow('500000 commands');
});

const MUTATIONS = Number(process.env.MUTATIONS ?? 200);
const ODD_VALUES = [null, -1, 0, 0.5, 3, 1e9, 1e308, '', '__proto__', 'x'.repeat(300), true, [], {}, [[]]];

function mutateText(random, text) {
  const at = random.integer(0, text.length - 1);
  return (
    text.slice(0, at) +
    random.pick(['', 'A', '9', '"', '}', '-', '\0']) +
    text.slice(at + random.pick([0, 1, 1, 7, text.length]))
  );
}

function mutateValue(random, value) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (typeof value === 'number' && random.chance(0.6)) return value + random.pick([-1, 1, value]);
  if (keys.length === 0 || random.chance(0.08)) return random.pick(ODD_VALUES);
  const key = random.pick(keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: random.chance(0.04) ? undefined : mutateValue(random, value[key]),
  });
}

test(`${MUTATIONS} mutations of links and files give only clean refusals or valid runs`, async () => {
  const random = new Random(1, 'course');
  const samples = [];
  for (const rules of ALL_RULES) {
    const run = saved(botRun(rules, { ticks: 300 }));
    const code = await encodeRun(run);
    const bytes = Buffer.from(code.split('.')[2], 'base64url');
    const packed = JSON.parse(
      await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text(),
    );
    samples.push({ run, code, packed });
  }
  const seen = { valid: 0, refused: 0, unclean: [] };
  for (let round = 0; round < MUTATIONS; round++) {
    const { run, code, packed } = random.pick(samples);
    const text = random.pick([
      () => mutateText(random, code),
      () => mutateText(random, JSON.stringify(run)),
      () => JSON.stringify(mutateValue(random, run)),
      () => JSON.stringify({ ...run, setup: mutateValue(random, run.setup) }),
      () => codeOf(JSON.stringify(mutateValue(random, packed))),
    ])();
    try {
      const json = await read(text);
      checkLimits(json);
      verify(readRecord(json, ALL_RULES));
      seen.valid++;
    } catch (error) {
      seen.refused++;
      // The engine's own complaints, and a state gone to NaN, mean that a check is missing.
      const unclean =
        /Cannot (read|set|destructure)|is not (iterable|a function)|Invalid (typed )?array|call stack|^data\b/.test(
          error.message,
        );
      if (unclean) seen.unclean.push(`${run.game}: ${error.message}`);
    }
  }
  expect([...new Set(seen.unclean)]).toEqual([]);
  expect(Math.min(seen.valid, seen.refused)).toBeGreaterThan(MUTATIONS / 20);
}, 600_000);
