import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { readLevel } from '../../../../src/sim/levels/validate';
import { Device } from '../../../device';
import { botRun, friendsRun, linkTo, saved } from '../../../replaying';
import { levelOn } from './play';

// The campaign loads apart from Classic, so each way of reaching a run must find the right one of the two.

const modeOf = (tab) => tab.session.run.setup.mode;

test('the bare address is Classic, and each side keeps its run through the other', async () => {
  const tab = await new Device().open('#/pathguard');
  const classic = tab.play(100);
  await tab.visit('#/pathguard/meadow-1');
  const maze = tab.play(400, 'novice');
  expect((await tab.visit('#/pathguard')).moment).toBe(classic);
  expect((await tab.travel(-1)).moment).toBe(maze);
  expect([(await tab.reload()).moment, tab.hash]).toEqual([maze, '#/pathguard/meadow-1']);
});

test.each([
  ['pathguard/peak-6', '#/pathguard/campaign'],
  ['lumen/cape-3', '#/lumen/campaign'],
])('the locked %s leads to its map, and the notice goes when the player moves on', async (route, map) => {
  const tab = await new Device().open(`#/${route}`);
  expect([tab.hash, tab.notices]).toEqual([map, ['That level is locked. Win the one before it first.']]);
  await tab.visit('#/');
  expect(tab.withdrawn).toEqual(tab.notices);
});

test.each([
  ['#/pathguard', 'meadow-1', 'maze'],
  ['#/pathguard/campaign', 'challenge', 'challenge'],
])('at %s, a link to a run of %s plays, and so does the same run from Replays', async (hash, level, mode) => {
  const tab = await new Device().open(hash);
  await tab.visit(await linkTo(friendsRun('pathguard', level)));
  expect([tab.session.mode, modeOf(tab)]).toEqual(['watching', mode]);
  await tab.act((game) => (game.session.seek(150), game.replays.takeOver()));
  tab.play(30, 'novice');
  const [entry] = await tab.runs();
  await tab.visit(hash);
  tab.app.watchSaved(entry, (message) => tab.notices.push(message));
  await tab.settle();
  expect([tab.session.mode, modeOf(tab), tab.hash]).toEqual(['watching', mode, `#/pathguard/${level}`]);
});

test('a friend’s own island can be taken over, and resumes after a reload', async () => {
  const level = readLevel(mazeRules, levelOn(['1.....G', '.......', '.......']));
  const tab = await new Device().open(
    await linkTo({ ...saved(botRun(mazeRules, { level, skill: 'novice', ticks: 200 })), labels: [] }),
  );
  await tab.act((game) => game.replays.takeOver());
  const moment = tab.play(200, 'novice');
  expect(tab.hash).toMatch(/^#\/pathguard\/custom-/);
  expect([(await tab.reload()).moment, modeOf(tab)]).toEqual([moment, 'maze']);
});
