import { readShared } from '../../../src/sim/replay/sharing';
import { readdirSync, readFileSync } from 'node:fs';
import { ALL_RULES } from '../../../src/games/headless';
import { checkLimits, readRecord } from '../../../src/sim/replay/record';
import { verify as verifyRun } from '../../../src/sim/replay/Timeline';
import { botRun, saved } from '../../replaying';

const verify = (record) => (checkLimits(record), verifyRun(readRecord(record, ALL_RULES)));

function recorded(rules = ALL_RULES[0], level = rules.levels[0]) {
  const run = botRun(rules, { level });
  return { record: saved(run), hash: run.state.hash() };
}

test.each(ALL_RULES.flatMap((rules) => rules.levels.map((level) => [rules.id, level.id, rules, level])))(
  'a run of %s %s, saved as JSON, verifies to its own hash',
  (_id, _name, rules, level) => {
    const { record, hash } = recorded(rules, level);
    expect(verify(record)).toMatchObject({ ok: true, hash });
  },
);

const RELEASED = 'test/fixtures/released/runs';
test.each(readdirSync(RELEASED))('the released run %s still plays as it did', (file) => {
  expect(verify(JSON.parse(readFileSync(`${RELEASED}/${file}`, 'utf8')))).not.toHaveProperty('divergence');
});

test('a false claim is named, and the true result is given', () => {
  const { record, hash } = recorded();
  const truth = { ...record.checkpoints.at(-1) };
  record.checkpoints.at(-1).lives = 99;
  expect(verify(record)).toEqual({
    ok: false,
    hash,
    summary: truth,
    divergence: 'At tick 1500, lives is 20, not 99.',
  });
});

test('a run that diverges says at which checkpoint', () => {
  const { record } = recorded();
  record.setup.tuning.killReward++;
  expect(verify(record).divergence).toMatch(/^At tick 600, coins is/);
});

test('a refused command, or one after the end, is a divergence', () => {
  const { record } = recorded();
  const [first] = record.commands;
  expect(verify({ ...record, commands: [first, ...record.commands] }).divergence).toContain(
    'refused: occupied',
  );
  expect(
    verify({ ...record, commands: [...record.commands, { ...first, tick: 1501 }] }).divergence,
  ).toContain('after the final');
});

test.each([
  ['run.game: Missing', (record) => delete record.game],
  ['Unknown game "chess"', (record) => (record.game = 'chess')],
  ['format 2, from a newer release', (record) => (record.format = 2)],
  ['version 9 of the rules, from a newer release', (record) => (record.rulesVersion = 9)],
  [
    'run.setup.tuning.tower.reloadSeconds: Expected a number from 0.05 to 60',
    (record) => (record.setup.tuning.tower.reloadSeconds = 0),
  ],
  ['run.commands.0.command.type', (record) => (record.commands[0].command.type = 'cheat')],
  ['run.commands: The ticks are out of order', (record) => record.commands.reverse()],
  ['at most 500000 commands', (record) => (record.commands = Array(500_001).fill(0))],
  ['at most 5000 commands on one tick', (record) => (record.commands = Array(5001).fill(record.commands[0]))],
  ['at most 6 hours', (record) => (record.checkpoints.at(-1).tick = 6 * 3600 * 60 + 1)],
  ['at least its final checkpoint', (record) => (record.checkpoints = [])],
])('a bad record is refused with "%s"', (message, spoil) => {
  const { record } = recorded();
  spoil(record);
  expect(() => verify(record)).toThrow(message);
});

const fixture = (name) => readShared(readFileSync(`test/fixtures/${name}`, 'utf8'), name);

test.each([
  ['heavy/bastion-storm-oom.json', /enemies could be alive at once, and the limit is 1000/],
  ['heavy/lumen-road200-beacon.json', /The road is \d+ long, and the limit is 300/],
  ['heavy/pathguard-992-towers.link.txt', /1022 towers, and the limit is 400/],
  ['invalid/magnet-gate-beyond.json', /gates\.\d\.at: Move \d+ is beyond the end of the rail/],
  ['invalid/pathguard-route-offboard.json', /board\.route.*off the board/],
])('%s is refused before any of it is played, with the cause', async (name, cause) => {
  const json = await fixture(name);
  expect(() => readRecord(json, ALL_RULES)).toThrow(cause);
});

test('a claim that the summary has no field for is false', async () => {
  expect(verify(await fixture('invalid/false-score.json'))).toMatchObject({
    ok: false,
    divergence: expect.stringContaining('score'),
  });
});
