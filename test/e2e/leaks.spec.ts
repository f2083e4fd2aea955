import config from '../../playwright.config';
import { expect, test } from './fixtures';

// Without a JIT, since its machine code counts as heap and goes on growing for hundreds of visits.
const { launchOptions } = config.use;
test.use({
  viewport: { width: 280, height: 150 },
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--js-flags=--no-opt --no-maglev --no-sparkplug'],
  },
});

const GAMES = ['neon', 'bastion', 'lumen', 'magnet/10', 'magnet/garden-1', 'pathguard/challenge'];

test.setTimeout(420_000);

test('50 restarts and 50 visits to other games leave the same resources, and the heap within 10%', async ({
  page,
  player,
}) => {
  const devtools = await page.context().newCDPSession(page);
  async function churn(rounds) {
    for (let round = 0; round < rounds; round++) {
      await page.evaluate(
        async (game) => {
          for (const hash of ['#/', `#/${game}`, '#/pathguard']) {
            location.hash = hash;
            await pathguard.ready();
          }
        },
        GAMES[round % GAMES.length],
      );
    }
    for (let round = 0; round < rounds; round++) {
      await player.send({ type: 'build', x: 1, y: 1 }, { type: 'startWave' });
      await player.advance(1);
      await page.keyboard.press('r');
    }
    await player.ready();
    // Each restart saved a run. Writes that are still under way hold listeners and memory, and are no leak.
    let last;
    const isQuiet = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      const before = last;
      last = (await devtools.send('Memory.getDOMCounters')).jsEventListeners;
      return last === before;
    };
    await expect.poll(isQuiet, { intervals: [4000], timeout: 90_000 }).toBe(true);
    await devtools.send('HeapProfiler.collectGarbage');
    const heap = (await devtools.send('Runtime.getHeapUsage')).usedSize;
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const counts = await page.evaluate(() => {
      const { scene } = pathguard;
      const engine = scene.getEngine();
      const observers = (owner) =>
        Object.values(owner).reduce((sum, field) => sum + (field?.observers?.length ?? 0), 0);
      const lists = [
        engine.scenes,
        engine.getLoadedTexturesCache(),
        scene.meshes,
        scene.materials,
        scene.textures,
      ];
      return [...lists.map((list) => list.length), observers(scene), observers(engine)];
    });
    return { heap, counts: [...counts, jsEventListeners] };
  }

  await player.open('pathguard');
  // Muted, since each sound has a listener until it ends.
  await page.keyboard.press('m');
  const first = await churn(GAMES.length);
  const last = await churn(50);
  console.log(`The heap went from ${first.heap} to ${last.heap} bytes`);
  expect(last.counts).toEqual(first.counts);
  expect(last.heap).toBeLessThanOrEqual(first.heap * 1.1);
});
