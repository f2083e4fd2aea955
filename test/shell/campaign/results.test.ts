import { NO_RESULT } from '../../../src/shell/campaign/results';
import { describeStanding } from '../../../src/shell/hud/describeStanding';
import { bestRuns } from '../../../src/shell/saves/entries';
import { CATALOGS, Device } from '../../device';
import { friendsRun, linkTo } from '../../replaying';

const WHOLE_RUN = 200_000;

async function rewoundWin(address) {
  const tab = await new Device().open(address, 'seed=1');
  tab.play(120);
  await tab.rewindBy(10);
  expect(tab.notices.at(-1)).toContain('Rewound: stars and unlocks still count, but records do not.');
  tab.play(WHOLE_RUN);
  expect(tab.session.state.data.outcome).toBe('won');
  const said = describeStanding(tab.session, true);
  return { tab, said, results: (await tab.reload()).resultsOf(tab.game.id) };
}

test('a rewound win in Magnet Mayhem keeps its stars, and no time or score', async () => {
  const { tab, said, results } = await rewoundWin('#/magnet/2');
  expect([results[2].stars, results[2].records, bestRuns(await tab.runs())]).toEqual([3, {}, []]);
  expect(said).toBe('Rewound: the stars count, but it sets no record');
});

test('a rewound win in Neon Siege keeps its stars, and no best', async () => {
  const { results } = await rewoundWin('#/neon/downtown-easy');
  expect(results).toEqual({ 'downtown-easy': { ...NO_RESULT, stars: 3 } });
  expect(CATALOGS.neon.resultText.describe(results)).toBe('1 mission won, 3 stars');
});

test('a rewound win in Lumen opens the next night', async () => {
  expect((await rewoundWin('#/lumen')).tab.game.campaign.level('2').locked).toBe(false);
});

test.each(['pathguard', 'bastion'])('a rewound run in %s sets no best wave', async (game) => {
  const tab = await new Device().open(`#/${game}`, 'seed=1');
  tab.play(120);
  const before = tab.resultsOf(game);
  await tab.rewindBy(10);
  tab.play(6000);
  expect([tab.session.state.data.wave > 2, tab.resultsOf(game)]).toEqual([true, before]);
});

test("a bot's run that is taken over earns nothing, and says so", async () => {
  const tab = await new Device().open('#/magnet/1');
  await tab.act((game) => game.watchBot(tab.services.tell));
  await tab.act((game) => game.replays.takeOver());
  tab.play(WHOLE_RUN);
  expect([tab.notices.at(-1), describeStanding(tab.session, true), tab.resultsOf('magnet')]).toEqual([
    expect.stringContaining('earns no stars'),
    'A bot played, so nothing is kept',
    {},
  ]);
});

test('a record set in Race it is the best run, and outlasts a dozen later ones', async () => {
  const tab = await new Device().open(await linkTo(friendsRun('magnet', '1', { ticks: 2000 })));
  await tab.act((game) => game.replays.trySeed());
  tab.play(WHOLE_RUN);
  const [record] = await tab.runs();
  for (let retry = 0; retry < 14; retry++) {
    await tab.act((game) => game.restart());
    expect(tab.session.rival.length).toBeGreaterThan(0);
    tab.play(30);
  }
  const runs = await tab.runs();
  expect([bestRuns(runs), runs.length < 15]).toEqual([[record], true]);
});

describe.each([
  ['pathguard', 'classic'],
  ['neon', 'downtown-normal'],
  ['bastion', 'siege'],
])('in %s', (game, level) => {
  const bestNow = (tab) => tab.game.campaign.level(level).records;

  test('a run that has raised the record still has the old one to beat after a reload or a closed rewind', async () => {
    const tab = await new Device().open(`#/${game}/${level}`, 'seed=1');
    tab.play(4000);
    await tab.reload();
    await tab.act((open) => open.rewind());
    await tab.act((open) => open.replays.stopWatching());
    expect(bestNow(tab)).not.toEqual({});
    expect(tab.session.bestBefore).toEqual({});
  });

  test('a record that another run has set meanwhile is the one to beat', async () => {
    const [tab, phone] = [
      await new Device().open(`#/${game}/${level}`, 'seed=1'),
      await new Device().open(`#/${game}/${level}`, 'seed=2'),
    ];
    tab.play(4000);
    phone.play(9000);
    await tab.import(await phone.backup());
    expect((await tab.reload()).session.bestBefore).toEqual(bestNow(phone));
  });
});
