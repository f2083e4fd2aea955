import { latestOpen } from '../../../src/games/lumen/view/progress';
import * as magnet from '../../../src/games/magnet/view/progress';
import * as neon from '../../../src/games/neon/view/progress';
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
  return { tab, said, results: (await tab.reload()).game.results.value };
}

test('a rewound win in Magnet Mayhem keeps its stars, and no time or score', async () => {
  const { tab, said, results } = await rewoundWin('#/magnet/2');
  expect([magnet.totalStars(results), results.levels, bestRuns(await tab.runs())]).toEqual([3, {}, []]);
  expect(said).toBe('Rewound: the stars count, but it sets no record');
  expect(magnet.totalStars(magnet.PROGRESS.merge(magnet.BESTS.initial, results))).toBe(3);
});

test('a rewound win in Neon Siege keeps its stars, and no best', async () => {
  const { results } = await rewoundWin('#/neon/downtown-easy');
  expect([neon.starsOn(results, 'downtown-easy'), results.missions]).toEqual([3, {}]);
  expect(neon.PROGRESS.describe(neon.PROGRESS.merge(neon.BESTS.initial, results))).toBe(
    '1 mission won, 3 stars',
  );
});

test('a rewound win in Lumen opens the next night', async () => {
  expect(latestOpen((await rewoundWin('#/lumen')).results)).toBe(2);
});

test.each(['pathguard', 'bastion'])('a rewound run in %s sets no best wave', async (game) => {
  const tab = await new Device().open(`#/${game}`, 'seed=1');
  tab.play(120);
  const before = tab.game.results.value;
  await tab.rewindBy(10);
  tab.play(6000);
  expect([tab.session.state.data.wave > 2, tab.game.results.value]).toEqual([true, before]);
});

test("a bot's run that is taken over earns nothing, and says so", async () => {
  const tab = await new Device().open('#/magnet/1');
  await tab.act((game) => game.watchBot(tab.services.tell));
  await tab.act((game) => game.replays.takeOver());
  tab.play(WHOLE_RUN);
  expect([tab.notices.at(-1), describeStanding(tab.session, true), tab.game.results.value]).toEqual([
    expect.stringContaining('earns no stars'),
    'A bot played, so nothing is kept',
    magnet.BESTS.initial,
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
  ['pathguard', 'classic', { wave: 0 }],
  ['neon', 'downtown-normal', {}],
  ['bastion', 'siege', { wavesCleared: 0, health: 0 }],
])('in %s', (game, level, none) => {
  const bestNow = (tab) => CATALOGS[game].bestOn(tab.game.results.value, tab.session.run.setup);

  test('a run that has raised the record still has the old one to beat after a reload or a closed rewind', async () => {
    const tab = await new Device().open(`#/${game}/${level}`, 'seed=1');
    tab.play(4000);
    await tab.reload();
    await tab.act((open) => open.rewind());
    await tab.act((open) => open.replays.stopWatching());
    expect(bestNow(tab)).not.toEqual(none);
    expect(tab.session.bestBefore).toEqual(none);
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
