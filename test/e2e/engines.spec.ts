import { readdirSync, readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { bundle } from '../bundle';
import { findBrowser } from '../findBrowser';
import { expect, test } from './fixtures';
import './verifyPage';

const RELEASED = 'test/fixtures/released/runs';

test('every released run ends on the same hash in Node, Chromium and Firefox', async ({ page }) => {
  const runs = readdirSync(RELEASED).map((file) => readFileSync(`${RELEASED}/${file}`, 'utf8'));
  const inNode = runs.map((text) => verifyRun(text));
  expect(new Set(runs.map((text) => JSON.parse(text).game)).size).toBe(5);
  expect(inNode.filter(({ ok }) => !ok)).toEqual([]);

  const script = await bundle('test/e2e/verifyPage.ts');
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX_PATH', ['firefox', 'firefox-esr', 'firefox.exe']),
  });
  try {
    for (const tab of [page, await firefox.newPage()]) {
      await tab.addScriptTag({ content: script });
      expect(await tab.evaluate((runs) => runs.map((text) => verifyRun(text)), runs)).toEqual(inNode);
    }
  } finally {
    await firefox.close();
  }
});
