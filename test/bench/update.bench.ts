import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '../e2e/fixtures';
import { Player } from '../e2e/Player';
import { buildRelease, FIRST_RELEASE } from '../releasedBuild';
import { serve } from '../serve';

test.use({ serviceWorkers: 'allow', draws: false });

// Here and not in CI, since it needs the git history and a second build.
test('an update from the first release leaves its open run alone, and then resumes it', async ({
  page,
  context,
}) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'pathguard-'));
  cpSync(buildRelease(FIRST_RELEASE), folder, { recursive: true });
  const server = await serve(folder);
  const hashOf = (tab) => tab.evaluate(() => pathguard.state.hash());
  try {
    const old = new Player(page, server.url);
    await old.open('');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await old.reload();
    await old.open('neon/downtown-normal');
    await old.press('card blaster');
    await old.click(3, 2);
    await page.keyboard.press('Space');
    await old.advance(5);

    rmSync(folder, { recursive: true });
    cpSync('dist/web', folder, { recursive: true });
    const worker = await page.evaluateHandle(() => navigator.serviceWorker.ready.then((it) => it.update()));
    await expect.poll(() => worker.evaluate(({ waiting }) => waiting?.state)).toBe('installed');
    await old.advance(5);
    await old.expectSummary({ towers: 1, tick: 600 });
    const hash = await hashOf(page);
    // That release has no Update button, so the new one arrives when its last tab has closed.
    await page.goto('about:blank');

    const tab = await context.newPage();
    const player = new Player(tab, server.url);
    await expect(async () => {
      await tab.goto('about:blank');
      await tab.waitForTimeout(500);
      await player.open('');
      expect(await tab.locator('#update').count()).toBe(1);
    }).toPass({ timeout: 30_000 });
    server.close();
    await tab.getByRole('link', { name: /The three tracks.*Continue/ }).click();
    await player.ready();
    expect(await hashOf(tab)).toBe(hash);
    expect(old.faults).toEqual([]);
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});
