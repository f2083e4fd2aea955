import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './fixtures';

test.use({ locale: 'de-AT' });

const languageOf = (page) => page.locator('html').getAttribute('lang');
const hashOf = (page) => page.evaluate(() => pathguard.state.hash());

test('the browser’s language is the only one fetched, and another is chosen in mid-run without touching the run', async ({
  page,
  player,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/locales\/([\w-]+)/.exec(request.url())?.[1]));
  await player.open('neon/downtown-easy');
  await player.expectText('start wave text', 'Welle');
  expect([await languageOf(page), [...fetched].filter(Boolean)]).toEqual(['de', ['de']]);

  await player.send({ type: 'build', kind: 'shock', x: 3, y: 2 }, { type: 'startWave' });
  await player.advance(4);
  const hash = await hashOf(page);
  await page.keyboard.press('o');
  await player.press('menu settings');
  await player.waitOutDoublePress();
  await player.press('settings language');
  await player.waitOutDoublePress();
  await page.click('#language-ru');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  for (const step of [() => player.ready(), () => player.reload()]) {
    await step();
    await page.keyboard.press('o');
    await player.expectText('menu title', 'Меню');
    expect(await hashOf(page)).toBe(hash);
  }
  const isCyrillicLoaded = ({ family, unicodeRange, status }) =>
    family === 'Rajdhani' && unicodeRange.includes('400') && status === 'loaded';
  expect(await page.evaluate(`[...document.fonts].some(${isCyrillicLoaded})`)).toBe(true);

  await player.open('', 'lang=ja');
  await expect(page.locator('#open-languages')).toHaveText('言語');
  await page.click('#open-languages');
  await player.waitOutDoublePress();
  await page.click('#language-auto');
  await expect(page.locator('#open-languages')).toHaveText('Sprache');
  await expect(page.locator('#campaign-pathguard')).toContainText('Kampagne');
});

test('if a language cannot be downloaded, the game says so and plays in English', async ({
  page,
  player,
}) => {
  await page.route('**/locales/**', (route) => route.abort());
  await player.open('neon/downtown-easy');
  await expect(page.locator('.notice')).toContainText('could not be downloaded');
  await player.expectText('start wave text', 'Start Wave');
  player.faults = player.faults.filter((fault) => !fault.includes('ERR_FAILED'));
});

test('the single file has every language', async ({ page, player }) => {
  await page.goto(
    `${pathToFileURL(path.resolve('dist/pathguard.html'))}?debug&quality=low&lang=zh#/editor/neon`,
  );
  await player.ready();
  await expect(page.locator('#editor-test')).toContainText(/\p{Script=Han}/u);
  expect(await languageOf(page)).toBe('zh-Hans');
});

test('the test of a draft offers no other language, since that would end it', async ({ page, player }) => {
  await player.open('editor/pathguard');
  await page.click('#editor-test');
  await player.ready();
  await player.waitOutDoublePress();
  await page.keyboard.press('o');
  await player.press('menu settings');
  await player.centreOf('music volume');
  expect(await player.rect('settings language')).toBeUndefined();
});
