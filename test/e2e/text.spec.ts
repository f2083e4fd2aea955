import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { drawnText } from './drawnText';
import { expect, test } from './fixtures';

// The pseudo-locale gives every vowel an accent, and is about a third longer than English.

const SIZES = [
  [1280, 720],
  [800, 450],
  [844, 390],
  [390, 844],
];

/** `LANGUAGES=es,fr` checks just those, and saves a picture of each screen's HUD. */
const CHECKED = process.env.LANGUAGES?.split(',');
const SIZES_BY_LANGUAGE = {
  ...(!CHECKED && { pseudo: SIZES, en: SIZES.slice(-2) }),
  ...Object.fromEntries((CHECKED ?? ['de', 'ru', 'ja']).map((language) => [language, SIZES.slice(-1)])),
};

/** These stand over other text by design, on a backing of their own. */
const COVERING = ['toast', 'hand', 'game over'];

const autoplayUntil = (skill, done) => async (player) => {
  await player.page.evaluate((skill) => pathguard.autoplay(skill), skill);
  await player.advanceUntil(done);
};
const press = (name) => (player) => player.press(name);
const key = (name) => (player) => player.page.keyboard.press(name);
const shows = (name) => (player) => player.centreOf(name);
const never = () => false;

/** Each step is a list of actions that leads to another screen. */
const TOURS = {
  'pathguard/challenge': [
    [],
    [(player) => player.send({ type: 'build', x: 0, y: 0 }), (player) => player.click(0, 0), shows('sell')],
    [key('o')],
    [press('menu settings')],
    [press('close settings'), key('Escape'), key('h')],
    [key('Escape'), autoplayUntil('novice', never), shows('play again')],
  ],
  'pathguard/campaign': [
    [],
    [press('endless'), shows('to the island')],
    [press('handbook')],
    [
      press('close handbook'),
      press('to the island'),
      (player) => player.send(...[7, 8, 9].map((x) => ({ type: 'build', x, y: 5 }))),
      key('Digit1'),
      shows('fuse'),
    ],
    [autoplayUntil('novice', never), shows('play again')],
  ],
  neon: [
    [],
    [press('deploy'), shows('start wave')],
    [
      (player) => player.send({ type: 'build', kind: 'shock', x: 3, y: 2 }),
      (player) => player.click(3, 2),
      shows('upgrade'),
    ],
    [key('Escape'), autoplayUntil('expert', ({ wave }) => wave === 19)],
    [key('h')],
    [key('Escape'), (player) => player.advanceUntil(() => false), shows('play again')],
  ],
  'neon/campaign': [
    [],
    [press('mission docks-2'), press('play mission'), shows('to the roof')],
    [
      press('to the roof'),
      (player) => player.send({ type: 'build', kind: 'rapid', x: 6, y: 3 }, { type: 'upgrade', x: 6, y: 3 }),
      (player) => player.click(6, 3),
      shows('upgrade'),
    ],
    [key('u'), shows('specialisation 2')],
    [press('close specialise'), key('b'), press('handbook')],
    [press('close handbook'), press('to the roof'), autoplayUntil('expert', never), shows('endless')],
  ],
  bastion: [
    [],
    [press('start'), (player) => player.advance(8)],
    [(player) => player.advanceUntil(({ phase }) => phase === 'reward'), shows('skip')],
    [
      (player) =>
        player.page.evaluate(() =>
          pathguard.state.data.drawPile.push(
            ...Array.from({ length: 17 }, (_, type) => ({ id: 900 + type, type })),
          ),
        ),
      press('remove card'),
    ],
    [press('close deck'), press('skip'), key('h')],
    [key('Escape'), autoplayUntil('novice', never), shows('play again')],
  ],
  'bastion/campaign': [
    [],
    [press('campaign handbook')],
    [press('handbook card 3')],
    [press('close detail'), press('close handbook'), press('keep greywall'), press('stop 8 1')],
    [
      (player) => player.page.evaluate(() => (pathguard.state.data.map[0][0].kind = 'trader')),
      (player) => player.send({ type: 'go', column: 0 }),
      shows('offer 6'),
    ],
    [
      autoplayUntil('expert', ({ stop, wave, alive }) => stop === 8 && wave === 2 && alive > 1),
      shows('champion'),
    ],
    [
      (player) => player.page.evaluate(() => (pathguard.state.data.health = 0)),
      (player) => player.advance(1),
      shows('tally'),
    ],
  ],
  lumen: [
    [],
    [
      (player) => player.send({ type: 'place', socket: 0 }, { type: 'power', to: 0 }),
      (player) => player.advance(15),
    ],
    [key('h')],
    [key('Escape'), key('o'), press('menu nights')],
    [key('Escape'), autoplayUntil('novice', never), shows('play again')],
  ],
  'lumen/campaign': [
    [],
    [press('town quay')],
    [press('night quay-1'), shows('briefing onward')],
    [press('briefing onward')],
    [press('briefing handbook')],
  ],
  magnet: [
    [],
    [press('help')],
    [press('back'), press('levels')],
    [press('level 1')],
    [press('pause')],
    [press('resume'), autoplayUntil('expert', never), shows('next')],
  ],
  'magnet/campaign': [
    [],
    [press('handbook')],
    [press('close handbook'), press('puzzle 2')],
    [key('h')],
    [key('Escape'), autoplayUntil('expert', never), shows('results home')],
  ],
};

function faultsIn(drawn, [width, height], language) {
  const pseudo = language === 'pseudo';
  const clash = (a, b) =>
    a.text !== b.text &&
    (a.group === b.group ? a.group !== 'hand' : !COVERING.includes(a.group) && !COVERING.includes(b.group)) &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0 &&
    // An accent may touch the line above.
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return drawn.flatMap((one, index) =>
    [
      // A date's month comes from the browser, and a road's letter is a sign and not a word.
      pseudo && /[aeiou]/i.test(one.text.replace(/\d+ [A-Z][a-z]+$|^A$/, '')) && 'is in no catalogue',
      one.text.endsWith('…') && !pseudo && language !== 'en' && 'is cut short',
      one.squeeze < ({ pseudo: 0.55, en: 0.9 }[language] ?? 0.6) &&
        `is squeezed to ${one.squeeze.toFixed(2)}`,
      (one.left < 0 || one.top < 0 || one.right > width || one.bottom > height) && 'leaves the screen',
      ...drawn.slice(0, index).map((other) => clash(one, other) && `runs into “${other.text}”`),
    ]
      .filter(Boolean)
      .map((fault) => `${width}×${height} ${one.group}: “${one.text}” ${fault}`),
  );
}

async function saveHud(page, file) {
  const url = await page.evaluate(() =>
    pathguard.scene.getTextureByName('HUD').getContext().canvas.toDataURL(),
  );
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, url.split(',')[1], 'base64');
}

test.use({ reducedMotion: 'reduce' });

for (const [route, tour] of Object.entries(TOURS)) {
  for (const [language, sizes] of Object.entries(SIZES_BY_LANGUAGE)) {
    test(`the text of ${route} fits the screen in ${language}`, async ({ page, player }) => {
      if (sizes.length === 1) await page.setViewportSize({ width: sizes[0][0], height: sizes[0][1] });
      await player.open(route, `clock=manual&quality=low&seed=3&lang=${language}`);
      const faults = new Set();
      for (const [step, actions] of tour.entries()) {
        for (const action of actions) {
          await player.waitOutDoublePress();
          await action(player);
        }
        for (const size of sizes) {
          await page.setViewportSize({ width: size[0], height: size[1] });
          await player.framesDrawnIn(3);
          let drawn;
          // A backdrop that is fading away still counts as covering the HUD.
          await expect.poll(async () => (drawn = await page.evaluate(drawnText)).length).toBeGreaterThan(1);
          for (const fault of faultsIn(drawn, size, language)) faults.add(fault);
        }
        if (CHECKED) await saveHud(page, `screenshots/${language}/${route.replace('/', '-')}-${step}.png`);
      }
      expect([...faults]).toEqual([]);
    });
  }
}

test("the page's own text is all in the catalogue, and fits a phone", async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const faultsOnPage = () =>
    page.evaluate(() => ({
      english: document.body.innerText
        .split('\n')
        .filter((line) => /[aeiou]/.test(line.replace(/[A-Z][a-z]{2} \d+/, ''))),
      tooWide: [document.documentElement, ...document.querySelectorAll('dialog[open], button')]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ id, textContent }) => id || textContent),
    }));
  const none = { english: [], tooWide: [] };

  await player.open('pathguard', 'clock=manual&lang=pseudo');
  await player.send({ type: 'startWave' });
  await player.advance(3);
  for (const [entry, id] of [
    ['share', '#share-copy'],
    ['runs', '#library-runs li'],
    ['rewind', '#replay-close'],
  ]) {
    await player.waitOutDoublePress();
    await page.keyboard.press('o');
    await player.press(`menu ${entry}`);
    await expect(page.locator(id)).toBeVisible();
    expect(await faultsOnPage()).toEqual(none);
    await page.goBack();
    await player.ready();
  }
  for (const route of ['', 'achievements']) {
    await player.open(route, 'lang=pseudo');
    expect(await faultsOnPage()).toEqual(none);
  }
  await player.open('daily', 'lang=pseudo');
  // The browser words the dates.
  await page.addStyleTag({ content: '#daily-day, #daily-calendar :is(h2, p) { visibility: hidden }' });
  expect(await faultsOnPage()).toEqual(none);
});
