import { defineConfig } from '@playwright/test';
import { findBrowser } from './test/findBrowser';

// The headless shell has no browser window to build for each test, which saves a quarter of the time.
const CHROMIUMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** These wait for what they check and time nothing, so they can run beside the other browser tests. */
const UNTIMED = ['text', 'cli', 'leaks', 'workshop', 'metagame', 'music'].map(
  (name) => `test/e2e/${name}.spec.ts`,
);

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e', testIgnore: UNTIMED, workers: 1 },
    { name: 'untimed', testMatch: UNTIMED, workers: 1 },
    { name: 'engines', testDir: 'test/engines', workers: 1 },
    {
      name: 'bench',
      testDir: 'test',
      testMatch: ['bench/*.bench.ts', 'e2e/budgets.spec.ts'],
      use: { draws: true },
      timeout: 900_000,
      workers: 1,
    },
    { name: 'screenshots', testDir: 'test/screenshots', use: { draws: true }, timeout: 900_000, workers: 1 },
  ],
  // Software rendering takes every core, and a frame can take a second, so each project has one worker.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1000, height: 560 },
    actionTimeout: 40_000,
    // Its caching would compete with a test for the cores, and answer requests that a test means to fail.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findBrowser('CHROMIUM_PATH', CHROMIUMS),
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-background-networking',
        // The HUD is painted on the page's own thread. A software graphics card would double the time of most tests.
        '--disable-accelerated-2d-canvas',
      ],
    },
  },
});
