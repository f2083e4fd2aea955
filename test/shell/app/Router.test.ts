import { Device } from '../../device';

async function inGame() {
  return (await new Device().open('#/')).visit('#/pathguard');
}

test('Back closes the top dialog, then the one under it, and only then leaves the game', async () => {
  const tab = await inGame();
  const dialogs = [tab.openDialog(), tab.openDialog()];
  const afterBack = async () => [(await tab.travel(-1)).hash, ...dialogs.map(({ isOpen }) => isOpen)];
  await tab.settle();
  expect([await afterBack(), await afterBack(), await afterBack()]).toEqual([
    ['#/pathguard', true, false],
    ['#/pathguard', false, false],
    ['#/', false, false],
  ]);
});

test('a dialog pauses the game, and closing it leaves no entry for Back to stop at', async () => {
  const tab = await inGame();
  const dialog = tab.openDialog();
  expect((await tab.settle()).session.running).toBe(false);
  dialog.dismiss();
  expect((await tab.settle()).session.running).toBe(true);
  expect((await tab.travel(-1)).hash).toBe('#/');
});

test.each([1, 2, 3])(
  'leaving from under %i dialogs closes them, and one Back returns to the game',
  async (count) => {
    const tab = await inGame();
    const dialogs = Array.from({ length: count }, () => tab.openDialog());
    await tab.settle();
    tab.app.router.go({ game: 'neon' });
    expect([(await tab.settle()).hash, dialogs.some(({ isOpen }) => isOpen)]).toEqual(['#/neon', false]);
    expect([(await tab.travel(-1)).hash, (await tab.travel(-1)).hash]).toEqual(['#/pathguard', '#/']);
  },
);

test.each([
  ['a typed address', async (tab) => (await tab.visit('#/neon')).travel(-1)],
  ['a reload', (tab) => tab.reload()],
])('after %s with a dialog open, Back does not stop at its entry', async (_, interrupt) => {
  const tab = await inGame();
  tab.openDialog();
  await interrupt(await tab.settle());
  expect([tab.hash, (await tab.travel(-1)).hash]).toEqual(['#/pathguard', '#/']);
});

test('Back closes a rewind, and the run is as it was', async () => {
  const tab = await inGame();
  const own = tab.play(600);
  await tab.act((game) => game.rewind());
  expect([(await tab.travel(-1)).moment, tab.session.mode, tab.hash]).toEqual([
    own,
    'playing',
    '#/pathguard',
  ]);
});

test('of two addresses asked for at once, the second opens', async () => {
  const tab = await inGame();
  for (const game of ['neon', 'bastion']) tab.app.router.go({ game });
  expect([(await tab.settle()).game.id, tab.hash, tab.services.input.layers.hasModal]).toEqual([
    'bastion',
    '#/bastion',
    false,
  ]);
});

test.each([
  ['#/chess', '#/', 'There is no game called “chess”.'],
  ['#/magnet/99', '#/magnet', 'This game has no “99”.'],
  ['#/replay/1.99.abc', '#/', 'cut off'],
])('%s leads to %s, with the reason', async (typed, hash, reason) => {
  const tab = await new Device().open(typed);
  expect([tab.hash, tab.notices, tab.browser.entries.length]).toEqual([
    hash,
    [expect.stringContaining(reason)],
    1,
  ]);
});
