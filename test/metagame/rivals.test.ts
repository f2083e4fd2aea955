import { ALL_RULES } from '../../src/games/headless';
import { describeComparison } from '../../src/metagame/ranking';
import { cleanName, tableOf } from '../../src/metagame/rivals/RivalTables';
import { isPlayedByBot } from '../../src/sim/bots/recognise';
import { readRecord, toRecord } from '../../src/sim/replay/record';
import { encodeRun, readShared } from '../../src/sim/replay/sharing';
import { botRun } from '../blunders';
import RELEASED from '../fixtures/released/metagame-1.json';
import { earnedIn, HomeDevice, playAlong, watch } from './home';

/** A bot's moves, a tick late, which no bot makes. */
async function personsRun(skill, player, level = '#/magnet/2') {
  const tab = await new HomeDevice().open(level);
  tab.session.advance(1);
  tab.play(Infinity, skill);
  return { ...toRecord(tab.session.run), player };
}

async function open(tab, record) {
  const timeline = await watch(tab, record);
  await tab.metagame.tables.add(timeline, tab.game.catalog);
  return rowsIn(tab);
}

const rowsIn = ({ metagame, session, game }) =>
  metagame.tables
    .rows(tableOf(session.run, game.catalog))
    .map(({ name, isOwn, marks }) => [isOwn ? 'you' : name, ...marks].join(' '));

test('a name travels in a link, stays with the run when it is passed on, and not when it is taken over', async () => {
  const record = await personsRun('casual', '<b>李 & Ann</b>');
  const tab = await new HomeDevice().open('#/');
  const timeline = await watch(tab, await readShared(await encodeRun(record, {}), 'That'));
  expect(timeline.toRecord().player).toBe('<b>李 & Ann</b>');
  await tab.act((game) => game.replays.takeOver());
  expect(toRecord(tab.session.run).player).toBeUndefined();
});

test('a name loses what would hide it or turn the text around it', () => {
  expect(cleanName(' \u202eAnn\n\tLee\u0000 ')).toBe('Ann Lee');
});

test('a table has each name’s best run, the best first, and the player’s own', async () => {
  const tab = await new HomeDevice().open('#/magnet/2');
  tab.play(Infinity, 'skilled');
  expect(await open(tab, await personsRun('novice', 'Ann'))).toEqual(['you', 'Ann']);
  expect(await open(tab, await personsRun('casual', 'Bo'))).toEqual(['you', 'Bo', 'Ann']);
  expect(await open(tab, await personsRun('expert', 'Ann'))).toEqual(['Ann', 'you', 'Bo']);
  expect(await open(tab, await personsRun('novice', 'Ann'))).toEqual(['Ann', 'you', 'Bo']);
  expect(await open(tab, await personsRun('novice', 'Cy', '#/magnet/1'))).toEqual(['Cy']);
});

test('a run on an easier setup that claims a level’s id does not join that level’s table', async () => {
  const [tab, cheat] = [await new HomeDevice().open('#/'), await new HomeDevice().open('#/')];
  await open(tab, await personsRun('novice', 'Ann'));
  const honest = await personsRun('expert');
  await watch(cheat, {
    ...honest,
    setup: { ...honest.setup, tuning: { ...honest.setup.tuning, attraction: 20 } },
  });
  (await cheat.act((game) => game.replays.trySeed())).play(Infinity);
  expect(await open(tab, { ...toRecord(cheat.session.run), labels: [], player: 'Eve' })).toEqual(['Eve']);
});

test('rewound runs are marked, and so are bots’ runs whose label has been taken off', async () => {
  const tab = await new HomeDevice().open('#/');
  await open(tab, { ...(await personsRun('novice', 'Ann')), labels: ['rewound'] });
  const bots = { ...toRecord(botRun('magnet', '2', 'expert', 4)), labels: [], player: 'Eve' };
  expect(await open(tab, bots)).toEqual(['Eve bot', 'Ann rewound']);
});

test.each([
  ['pathguard', 'meadow-1', 'casual'],
  ['neon', 'docks-1', 'one-rule'],
  ['bastion', 'siege', 'novice'],
  ['lumen', '1', 'skilled'],
  ['magnet', 'garden-1', 'one-rule'],
])(
  'a bot’s run of %s is known by its moves, and is not once one of them is late',
  async (game, level, player) => {
    const record = await readShared(await encodeRun(toRecord(botRun(game, level, player, 3)), {}), 'That');
    expect(isPlayedByBot(readRecord(record, ALL_RULES))).toBe(true);
    record.commands.at(-1).tick++;
    expect(isPlayedByBot(readRecord(record, ALL_RULES))).toBe(false);
  },
);

test('the ending compares with the rival last opened, and offers the reply', async () => {
  const [tab, anns, own] = [
    await new HomeDevice().open('#/'),
    await personsRun('novice', 'Ann'),
    await personsRun('expert'),
  ];
  await open(tab, anns);
  playAlong(await tab.act((game) => game.replays.trySeed()), own);
  const [theirs, mine] = [anns, own].map(({ checkpoints }) => checkpoints.at(-1).seconds);
  const [, lead] = /^([\d.]+) s faster than Ann$/.exec(tab.session.extras.note);
  expect(Number(lead)).toBeCloseTo(theirs - mine, 1);
  tab.session.extras.reply.send();
  expect(JSON.stringify(tab.metagame.shared[0].commands)).toBe(JSON.stringify(own.commands));
  expect([rowsIn(tab), earnedIn(tab)]).toEqual([['you', 'Ann'], ['rival-beaten']]);
});

test.each([
  [{ outcome: 'won', lives: 3 }, { outcome: 'lost', wave: 9 }, 'You won where Ann lost'],
  [{ outcome: 'lost', wave: 9 }, { outcome: 'won', lives: 3 }, 'Ann won this one'],
  [{ outcome: 'won', lives: 3 }, { outcome: 'won', lives: 4 }, '1 life fewer than Ann'],
  [{ outcome: 'lost', wave: 12 }, { outcome: 'lost', wave: 9 }, '3 waves further than Ann'],
  [{ outcome: 'won', lives: 3 }, { outcome: 'won', lives: 3 }, 'A tie with Ann'],
])('%j against %j is “%s”', (own, theirs, words) => {
  expect(describeComparison({ won: 'lives', lost: ['wave'] }, own, theirs, 'Ann')).toBe(words);
});

describe('a backup', () => {
  const kept = ({ player, daily, rivals, achievements }) => ({ player, daily, rivals, achievements });

  test('from the release that added them brings the name, medals, rivals and achievements, once however often it is opened', async () => {
    const tab = await new HomeDevice().open('#/');
    for (let times = 0; times < 2; times++) await tab.import(RELEASED);
    expect(kept(await (await tab.reload()).backup())).toEqual(kept(RELEASED));
    expect([tab.metagame.daily.medalsOn('2027-02-03').at(-1), earnedIn(tab)]).toEqual([
      'gold',
      ['daily-gold', 'rival-beaten'],
    ]);
    await tab.visit('#/magnet/2');
    expect(rowsIn(tab)).toEqual(['you', 'Ann']);
  });

  test('lowers nothing, and counts what it cannot read', async () => {
    const tab = await new HomeDevice().open('#/');
    await tab.import(RELEASED);
    const worse = {
      ...RELEASED,
      player: 'Other',
      daily: RELEASED.daily.map((day) => ({ ...day, outcome: 'lost', figure: -99 })),
      rivals: [...RELEASED.rivals.map((row) => ({ ...row, rank: [0, 0] })), { id: 7 }],
    };
    expect(await tab.import(worse)).toContain('1 of its medals, rivals and achievements could not be read');
    expect(kept(await tab.backup())).toEqual(kept(RELEASED));
  });
});
