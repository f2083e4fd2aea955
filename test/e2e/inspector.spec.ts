import Server from 'webpack-dev-server';
import webpack from 'webpack';
import configure from '../../webpack.config';
import { expect, test } from './fixtures';

// The one test that runs on the development server, since no other build has the Inspector.
test.use({ viewport: { width: 1400, height: 440 } });
test.setTimeout(480_000);

let server;
test.afterAll(() => server?.stop());

test('the Inspector opens beside the game, shows its state, and leaves picking and typing intact', async ({
  page,
  player,
}) => {
  const config = { ...configure({}, { mode: 'development' })[0], mode: 'development' };
  server = new Server({ ...config.devServer, host: '127.0.0.1', port: 0 }, webpack(config));
  await server.start();
  player.site = `http://127.0.0.1:${server.server.address().port}/`;
  page.setDefaultNavigationTimeout(360_000);
  // A click waits for two frames, and here a frame can take many seconds.
  page.setDefaultTimeout(120_000);
  await player.open('pathguard', 'quality=low');

  const canvasWidth = () => page.evaluate(() => document.querySelector('#canvas')?.width);
  await page.keyboard.press('Backquote');
  await expect(page.getByText('Scene Explorer')).toBeVisible({ timeout: 120_000 });
  await expect.poll(canvasWidth).toBeLessThan(1000);

  await page.getByRole('img', { name: 'Game', exact: true }).click();
  const pane = page.getByRole('region', { name: 'Game state' });
  await pane.getByRole('button', { name: 'Pause' }).click();
  const { tick } = await player.summary();
  await pane.getByRole('button', { name: 'Step' }).click();
  await expect(pane.getByRole('row', { name: `tick ${tick + 1}`, exact: true })).toBeVisible();

  await player.click(11, 7);
  await expect(pane.getByRole('row', { name: 'coins 25' })).toBeVisible();
  expect(await player.instances('tower bases')).toMatchObject([{ x: 4.5, z: -2.5 }]);

  const filter = page.getByPlaceholder('Filter').first();
  await filter.pressSequentially('tower p`');
  await expect(filter).toHaveValue('tower p`');
  await player.expectSummary({ tick: tick + 1, towers: 1, waveActive: false });

  for (const name of ['menu', 'menu settings']) await player.press(name);
  await player.press('inspector');
  await expect(page.getByText('Scene Explorer')).toBeHidden();
  await expect.poll(canvasWidth).toBe(1400);
});
