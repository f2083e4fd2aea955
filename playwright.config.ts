import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM_PATH to its executable.');
  return found;
}

export default defineConfig({
  testDir: 'test/e2e',
  // Software rendering takes every core, and a frame can take a second.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1000, height: 560 },
    actionTimeout: 40_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH ?? findChromium(),
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
    },
  },
});
