import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../findBrowser';

// Playwright drives only its own patched WebKit and Firefox. These drive the system's, behind one small interface.
// Neither has WebGL 2 without a display, so each gets a virtual one.

const WINDOW = { width: 900, height: 600 };

async function stop(child) {
  child.kill();
  await once(child, 'exit');
}

/** An X display and an empty home folder, so that nothing is stored from one launch to the next. */
async function openDesktop() {
  const xvfb = spawn(findBrowser('XVFB_PATH', ['Xvfb']), ['-displayfd', '1', '-screen', '0', '1280x800x24']);
  const display = String(await once(xvfb.stdout, 'data')).trim();
  const home = mkdtempSync(path.join(tmpdir(), 'pathguard-'));
  return {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}` },
    async close() {
      await stop(xvfb);
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit() {
  const desktop = await openDesktop();
  const port = await freePort();
  const driver = spawn(findBrowser('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']), [`--port=${port}`], {
    env: desktop.env,
    stdio: 'ignore',
  });
  async function call(method, route, body) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  const post = (route, body = {}) => call('POST', session + route, body);
  await post('/timeouts', { script: 120_000 });
  await post('/window/rect', WINDOW);
  const mouse = (...actions) => post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate: (script, ...args) =>
      post('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (point) => mouse(moveTo(point), down, up),
    hold: (point) => mouse(moveTo(point), down),
    release: () => mouse(up),
    key: (value) =>
      post('/actions', {
        actions: [
          { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) },
        ],
      }),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', session);
      await stop(driver);
      await desktop.close();
    },
  };
}

async function launchFirefox() {
  const desktop = await openDesktop();
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX_PATH', ['firefox', 'firefox-esr']),
    headless: false,
    env: desktop.env,
    defaultViewport: WINDOW,
  });
  const page = await firefox.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    hold: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
    release: () => page.mouse.up(),
    key: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    async close() {
      await firefox.close();
      await desktop.close();
    },
  };
}

export const BROWSERS = { WebKit: launchWebKit, Firefox: launchFirefox };
