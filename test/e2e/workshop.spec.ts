import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Author, friendOf } from './Author';
import { expect, PHONE, test } from './fixtures';

const TITLE = '<i>門</i> & "{gate}"';

async function keepOneWave(author) {
  await author.press('editor-waves');
  for (let wave = 0; wave < 2; wave++) await author.press('editor-remove-wave');
}

/** For each game: how its author changes the new level, and how anyone wins the result. */
const GAMES = {
  pathguard: {
    async make(author) {
      await author.use('water', [5, 0], [5, 4]);
      await keepOneWave(author);
    },
    made: { ground: expect.arrayContaining(['1....~....GV']) },
    async win(player) {
      await player.click(4, 4);
      await player.expectSummary({ towers: 1 });
      await player.page.keyboard.press('Space');
    },
  },
  neon: {
    async make(author) {
      await author.use('junction', [1, 2], [1, 5], [5, 5]);
      await author.use('powered', [2, 4]);
      await keepOneWave(author);
    },
    made: { track: { branches: [{ kind: 'junction' }], plots: expect.arrayContaining(['.#+.o#o.o...']) } },
    async win(player) {
      await player.page.keyboard.press('Digit1');
      await player.click(4, 3);
      await player.expectSummary({ towers: 1 });
      await player.page.keyboard.press('Space');
    },
  },
  bastion: {
    async make(author) {
      await author.use('bog', [0, -4]);
      await author.press('editor-rules');
      await author.press(author.page.getByText('Act 1', { exact: true }));
      for (let stop = 0; stop < 3; stop++) await author.choose('Row 1, stop 1', '–');
      await author.press('editor-waves');
      await author.choose('Fight', 'Act 1: champion');
      await author.press(author.page.getByRole('button', { name: /Brute, at/ }));
      await author.choose('Enemy', 'Hound');
    },
    made: {
      acts: [
        {
          rows: [],
          ground: expect.arrayContaining(['bog']),
          champion: [[{ kind: 'raider' }, { kind: 'hound' }]],
        },
      ],
    },
    win: (player) => player.press('map onward'),
  },
  lumen: {
    async make(author) {
      await author.use('beacon', [0, 9]);
      await author.press('editor-rules');
      await author.type('Dawn at, s', 12);
    },
    made: { dawnSeconds: 12, town: { wiring: { standing: [{ kind: 'beacon' }] } } },
    win: (player) => player.page.keyboard.press('Space'),
  },
  magnet: {
    async make(author) {
      await author.use('rail', [4, 4], [6, 4]);
      await author.use('pad', [0, 2]);
      await author.use('gate', [3, 4]);
    },
    made: {
      pieces: [{ kind: 'ball' }, { kind: 'hole', x: 6 }, { kind: 'pad', wire: 1 }, { kind: 'gate', wire: 1 }],
    },
    async win(player) {
      await player.hover(1, 5);
      await player.page.mouse.down();
      await player.advance(5);
      await player.hover(7, 4);
      await player.advance(10);
      await player.page.mouse.up();
    },
  },
};

for (const [game, { make, made, win }] of Object.entries(GAMES)) {
  test(`a level of ${game} is made, cleared and shared, and a friend plays it and keeps it`, async ({
    page,
    player,
  }) => {
    const author = new Author(player);
    const finish = async (someone) => {
      await win(someone);
      await someone.advanceUntil(({ tick }) => tick > 10_000);
      await someone.expectSummary({ outcome: 'won' });
    };
    await player.open(`editor/${game}`);
    await make(author);
    const level = await author.draft();
    expect(level).toMatchObject(made);

    await author.press('editor-test');
    await author.expectMode('test');
    await finish(player);
    await author.press('editor-stop');
    expect(await author.draft()).toEqual(level);
    await author.press('editor-share');
    await author.type('Title', TITLE);
    await author.type('Your name', 'Ада');
    await expect(page.locator('#editor-clear')).toContainText('You cleared it');
    const link = await author.link();
    await expect(page.locator('#share-qr')).toBeVisible();

    const friend = await friendOf(player);
    await friend.open(link.split('#/')[1]);
    await expect(friend.page.locator('#level-title')).toHaveText(TITLE);
    await expect(friend.page.locator('#level-author')).toContainText('Ада');
    await expect(friend.page.locator('#level-clear')).toContainText('verified');
    await friend.page.locator('#level-play').click();
    await friend.ready();
    // Their briefing.
    if (['pathguard', 'neon', 'lumen'].includes(game)) {
      await friend.waitOutDoublePress();
      await friend.page.keyboard.press('Escape');
    }
    await friend.waitOutDoublePress();
    await finish(friend);
    await friend.page.goto(`${player.site}?debug#/workshop`);
    await expect(friend.page.locator('#workshop-shelf li').first()).toContainText(/<i>門<\/i>.*Your best/s);
    expect(friend.faults).toEqual([]);
    await friend.page.context().close();
  });
}

test('by keys: a road is drawn, undone and redone, and a test returns to the same edit by Back', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await player.open('editor/neon');
  const first = await author.draft();
  // The cursor starts at (6, 4), and the stroke leaves the road for a new core.
  await keys('Digit3', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'Enter');
  const edited = await author.draft();
  expect(edited.track.route.slice(-3)).toEqual([
    [6, 5],
    [6, 7],
    [5, 7],
  ]);
  await keys('t');
  await author.expectMode('test');
  await keys('Space');
  await player.advance(5);
  await page.goBack();
  await author.expectMode('preview');
  await keys('Control+z');
  expect(await author.draft()).toEqual(first);
  await keys('Control+y');
  await player.reload();
  expect([await author.draft(), await page.evaluate(() => pathguard.state.setup.track.route.at(-1))]).toEqual(
    [edited, { x: 5, y: 7 }],
  );
  await author.press('editor-home');
  await author.press('workshop-home');
  await expect(page.locator('#play-neon')).not.toContainText('Continue');
});

test('a test from a later wave can be rewound and restarted, and none of it is saved or clears the level', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await player.open('editor/pathguard');
  await author.press('editor-waves');
  await author.press(page.getByLabel('Wave 3', { exact: true }));
  await author.press('editor-test-wave');
  await player.expectSummary({ coins: 140 });
  await page.keyboard.press('Space');
  await player.advance(8);
  await page.keyboard.press('z');
  await author.expectMode('watching');
  await author.press('replay-take-over');
  await author.expectMode('test');
  await player.expectSummary({ tick: 180 });
  await page.keyboard.press('o');
  await player.press('menu restart');
  await player.expectSummary({ tick: 0, coins: 140 });
  await page.keyboard.press('Space');
  await player.advance(60);
  await player.expectText('ending note', 'Only a whole run');
  await player.press('next island');
  await author.expectMode('preview');
  await author.press('editor-share');
  await expect(page.locator('#editor-clear')).toContainText('Win a test');
  await expect(page).toHaveURL(/#\/editor\/pathguard$/);
  await player.open('');
  await page.click('#open-library');
  await expect(page.locator('#library-runs li')).toHaveCount(0);
});

test('bots rate a draft, one of their runs is watched, and a problem stops them', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await player.open('editor/bastion');
  await author.press('editor-rate');
  await expect(page.locator('#editor-rating.complete')).toContainText(/Difficulty [1-5] of 5/);
  await expect(page.locator('#editor-solver')).toContainText('Par, by the solver');
  await author.press(page.locator('#editor-runs button').first());
  await author.expectMode('watching');
  await author.press('replay-close');
  await author.expectMode('preview');
  await expect(page.locator('#editor-runs button')).toHaveCount(30);
  await author.press('editor-rules');
  await author.press(page.getByText('Act 1', { exact: true }));
  await author.type('Different fights', 0);
  await author.press('editor-rate');
  await expect(page.locator('#editor-status')).toContainText('The map has a fight');
  await expect(page.locator('#editor-runs')).toHaveCount(0);
});

test('Remix in the menu exports the level unchanged, and a wrong file names its fault and harms no draft', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  const exported = test.info().outputPath('exported.json');
  execFileSync(process.execPath, [
    'dist/cli.js',
    'export',
    'magnet',
    '--level',
    'garden-1',
    '--out',
    exported,
  ]);
  await player.open('magnet/garden-1');
  await page.keyboard.press('o');
  await player.press('menu remix');
  await author.expectMode('preview');
  await player.waitOutDoublePress();
  await author.press('editor-share');
  const [download] = await Promise.all([page.waitForEvent('download'), author.press('editor-file')]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(text).toBe(readFileSync(exported, 'utf8'));

  await author.type('Title', 'Mine');
  const draft = await author.draft();
  await author.press('editor-home');
  const open = (content) =>
    page
      .locator('#workshop-picker')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  await open(text.replace('"garden"', '"moon"'));
  await expect(page.locator('#workshop-note')).toContainText(/world: .*moon/);
  await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await expect(page.locator('#level-title')).toHaveText(JSON.parse(text).name);
  expect(await author.draft()).toEqual(draft);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger draws, two only move the view, a pack is dragged in time, and nothing is cut off', async ({
    page,
    player,
  }) => {
    const author = new Author(player, true);
    await player.open('editor/pathguard');
    await author.use('rock', [5, 0], [5, 6]);
    await expect(page.locator('#editor-status')).toContainText('has no way to the goal');
    const walled = await author.draft();
    const at = await player.point(3, 3);
    await author.slide([0, 20, 40].map((gap) => [at, { x: at.x + 40 + gap, y: at.y }]));
    await expect(page.locator('#editor-frame')).toBeVisible();
    expect(await author.draft()).toEqual(walled);

    await author.press('editor-waves');
    const { x, y } = await page.locator('.pack').boundingBox();
    await author.slide([0, 30, 60].map((dx) => [{ x: x + 20 + dx, y: y + 20 }]));
    await expect.poll(async () => (await author.draft()).waves[0].packs[0].seconds).toBe(5);
    await player.waitOutDoublePress();
    for (const tab of ['build', 'waves', 'rules', 'rate', 'share', 'levels']) {
      await author.press(`editor-${tab}`);
      const faults = await page
        .locator('#workshop-screen :is(button, a, select, textarea):visible')
        .evaluateAll((controls) =>
          controls.flatMap((control) => {
            const { width, height, right } = control.getBoundingClientRect();
            return Math.min(width, height) < 44 || right > innerWidth ? [control.textContent] : [];
          }),
        );
      expect(faults, tab).toEqual([]);
    }
  });
});
