import Ajv from 'ajv';
import { levelSchemaOf } from '../../../build/levelSchemas';
import { ALL_RULES } from '../../../src/games/headless';
import { clearOf, encodeLevel, fileNameOf, formatLevel, recordOfClear } from '../../../src/sim/levels/files';
import { customLevel, gameOfLevel, hashOfPlay, readLevel } from '../../../src/sim/levels/validate';
import { readRecord, toRecord } from '../../../src/sim/replay/record';
import { readShared } from '../../../src/sim/replay/sharing';
import { verify } from '../../../src/sim/replay/Timeline';
import { Random } from '../../../src/sim/state/Random';
import { Run } from '../../../src/sim/state/Run';
import { mutatePayload, mutateText, mutateValue, MUTATIONS, UNCLEAN } from '../../mutations';

const LINK = 'https://games.example/pathguard/#/level/';
const plain = (value) => JSON.parse(JSON.stringify(value));
const read = (text) => readShared(text, 'That');
const EXAMPLES = ALL_RULES.map(({ id }) =>
  jest.requireActual(`../../../src/games/${id}/editor/example.json`),
);
const verifyClear = (level) => verify(readRecord(recordOfClear(level, level.document.clear), ALL_RULES));

/** Magnet Mayhem's first puzzle, with a title, an author and their run. */
function cleared() {
  const rules = ALL_RULES.at(-1);
  const document = {
    ...rules.levels.find(({ pack }) => pack === 'campaign').document,
    name: '<b>迷宮</b> "{x}"',
    author: 'ليلى',
  };
  const run = new Run(rules, customLevel(rules, document).createSetup(1), ['custom']);
  run.handToBot('expert');
  while (!run.over) run.step();
  return { rules, document: plain({ ...document, clear: clearOf(toRecord(run), rules) }) };
}

test('every shipped level comes back whole from its link, which fits a chat message', async () => {
  for (const { document } of ALL_RULES.flatMap(({ levels }) => levels)) {
    const link = LINK + (await encodeLevel(document));
    expect([document.id, link.length <= 2000]).toEqual([document.id, true]);
    expect(await read(link)).toEqual(plain(document));
  }
});

test('a link carries the title, the author and their run, which verifies on that level and no other', async () => {
  const { rules, document } = cleared();
  const link = LINK + (await encodeLevel(document));
  for (const text of [
    link,
    `Try this: <${link.replace(/(.{60})/g, '$1\r\n> ')}>.`,
    `\uFEFF${formatLevel(document).replaceAll('\n', '\r\n')}`,
  ])
    expect(await read(text)).toEqual(document);
  expect(verifyClear(customLevel(rules, document))).toMatchObject({ ok: true, summary: { outcome: 'won' } });
  expect(verifyClear(customLevel(rules, { ...document, tuning: { attraction: 1 } })).ok).toBe(false);
  await expect(read(link.slice(0, -9))).rejects.toThrow('cut off');
});

test('a title, an author, a run and a schema do not change which level it is', () => {
  const { rules, document } = cleared();
  const shipped = rules.levels.find(({ id }) => id === document.id);
  expect(hashOfPlay({ ...document, $schema: 'magnet.json' })).toBe(hashOfPlay(shipped.document));
});

test.each([
  ['迷宮 №2', '迷宮 №2.neon.json'],
  ['../a/b:c*?', 'a b c.neon.json'],
  ['safe\u202Enosj.exe', 'safe nosj.exe.neon.json'],
  [' . ', 'level.neon.json'],
])('the title %s is saved as %s', (name, file) => expect(fileNameOf({ name, game: 'neon' })).toBe(file));

test.each(EXAMPLES)(
  'the example of $game has no problems, says what it asks, and is no shipped level',
  (example) => {
    const level = readLevel(gameOfLevel(ALL_RULES, example), example);
    expect([level.pack, level.document, example.problem.length > 20]).toEqual([undefined, example, true]);
  },
);

test.each(ALL_RULES)(
  "the JSON Schema of $id takes every shipped level, and refuses a misspelt field or another game's",
  (rules) => {
    const isValid = new Ajv({ strict: false }).compile(plain(levelSchemaOf(rules)));
    const documents = rules.levels.map(({ document }) => plain(document));
    expect(documents.filter((document) => !isValid(document)).map(({ id }) => id)).toEqual([]);
    const last = documents.at(-1);
    const list = Object.keys(last).find((key) => Array.isArray(last[key]) && last[key].length > 0);
    const wrong = [{ nmae: 'x' }, { game: 'chess' }, { revision: 0 }, { [list]: [7] }];
    expect(wrong.map((change) => isValid({ ...last, ...change }))).toEqual(wrong.map(() => false));
  },
);

test(`${MUTATIONS} mutations of level links and files give only clean refusals or levels that play`, async () => {
  const random = new Random(1, 'course');
  const documents = [
    cleared().document,
    ...EXAMPLES,
    ...ALL_RULES.flatMap(({ levels }) => [levels[0], levels.at(-1)].map(({ document }) => plain(document))),
  ];
  const samples = await Promise.all(
    documents.map(async (document) => ({ document, code: await encodeLevel(document) })),
  );
  const seen = { valid: 0, refused: 0, unclean: [] };
  for (let round = 0; round < MUTATIONS; round++) {
    const { document, code } = random.pick(samples);
    const text = random.pick([
      () => mutateText(random, LINK + code),
      () => mutateText(random, JSON.stringify(document)),
      () => JSON.stringify(mutateValue(random, document)),
      () => JSON.stringify(mutateValue(random, mutateValue(random, document))),
      () => mutatePayload(random, code),
    ])();
    try {
      const json = await read(text);
      const rules = gameOfLevel(ALL_RULES, json);
      const level = readLevel(rules, json);
      const run = new Run(rules, level.createSetup(1));
      run.handToBot('novice');
      for (let tick = 0; tick < 90; tick++) run.step();
      run.state.hash();
      if (level.document.clear) verifyClear(level);
      seen.valid++;
    } catch (error) {
      seen.refused++;
      if (UNCLEAN.test(error.message)) seen.unclean.push(`${document.game}: ${error.message}`);
    }
  }
  expect([...new Set(seen.unclean)]).toEqual([]);
  expect(Math.min(seen.valid, seen.refused)).toBeGreaterThan(MUTATIONS / 20);
}, 600_000);
