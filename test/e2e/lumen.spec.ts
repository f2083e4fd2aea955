import { expect, PHONE, test } from './fixtures';

test.use(PHONE);

const socket = (page, index) =>
  page.evaluate((index) => {
    const { x, y } = pathguard.state.setup.town.sockets[index];
    return pathguard.screenPoint(x, y - 0.3);
  }, index);

async function tapSockets(page, ...indices) {
  for (const index of indices) await socket(page, index).then(({ x, y }) => page.touchscreen.tap(x, y));
}

/** Draws a frame, and gives the mean luminance of a square round each point of the painting. */
function luminance(page, points, half = 0.1) {
  return page.evaluate(
    ([points, half]) => {
      pathguard.advance(0);
      const canvas = document.querySelector('#canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return points.map(({ x, y }) => {
        const [from, to] = [
          pathguard.screenPoint(x - half, y - half),
          pathguard.screenPoint(x + half, y + half),
        ];
        const { data } = copy.getImageData(
          from.x,
          from.y,
          Math.ceil(to.x - from.x),
          Math.ceil(to.y - from.y),
        );
        return (
          data.reduce((sum, value, index) => sum + value * [0.3, 0.59, 0.11, 0][index % 4], 0) /
          (data.length / 4)
        );
      });
    },
    [points, half],
  );
}

/** Replaces what is in hand, so that a test need not wait for the night to hand it out. */
const handOut = (page, crate, spareSlots) =>
  page.evaluate((gifts) => Object.assign(pathguard.state.data, gifts).tick, { crate, spareSlots });

test('by touch: place, power, move power by taps and by a drag, use Flash, and reach dawn', async ({
  page,
  player,
}) => {
  const slots = () => page.evaluate(() => pathguard.state.data.fixtures.map(({ slots }) => slots.length));
  await player.open('lumen', 'clock=manual&quality=low&seed=1');
  await player.expectText('toast title', 'Tap a socket');
  await tapSockets(page, 0, 0, 0);
  await player.advance(15);
  await player.expectText('toast title', 'Set this lamp');
  await tapSockets(page, 5);
  await player.expectText('toast title', 'Power has to follow');
  await tapSockets(page, 0, 5);
  expect(await slots()).toEqual([1, 1]);
  await player.touch([[await socket(page, 5)], [await socket(page, 0)]]);
  expect(await slots()).toEqual([2, 0]);

  await player.advance(6);
  await player.tap('flash');
  await player.expectText('toast title', 'Burn more shadows');
  await page.evaluate(() => (pathguard.state.data.flashCharge = 1));
  await player.expectSummary({ alive: 3 });
  await player.tap('flash');
  await player.advance(2);
  await player.expectSummary({ alive: 0 });
  expect(await player.drawCalls()).toBeLessThanOrEqual(50);

  await page.evaluate(() => (pathguard.state.data.nightTicks = 17_990));
  await player.advance(1);
  await player.tap('next night');
  await player.expectSummary({ night: 2, tick: 0 });
});

test.describe('in pixels', () => {
  test.use({ draws: true });

  test('light leaves the sea unchanged, and the road is lit exactly where it burns, with no dark band', async ({
    page,
    player,
  }) => {
    await player.open('lumen', 'clock=manual&quality=low');
    const road = await page.evaluate(() =>
      Array.from({ length: 70 }, (_, step) => pathguard.state.roads.locate({ distance: 1 + step / 5 })),
    );
    // The first is within the pool of a lamp at the cliff, and the second is the skyline.
    const sea = [
      { x: 4.3, y: 7.4 },
      { x: 3, y: 3.95 },
    ];
    await handOut(page, ['lamp', 'lamp'], 6);
    await page.evaluate(() => (pathguard.state.data.arrived = 1000));
    await player.send(
      ...[1, 3].flatMap((to) => [{ type: 'place', socket: to }, ...Array(3).fill({ type: 'power', to })]),
    );
    await player.advance(2);
    // The fixtures' own sprites stand over parts of the road.
    await page.evaluate(() =>
      pathguard.scene.meshes.forEach((mesh) =>
        mesh.setEnabled(/^(sky|shore|land|pools of light)$/.test(mesh.name)),
      ),
    );
    await player.settle();
    const [litRoad, litSea] = [await luminance(page, road), await luminance(page, sea)];

    const burns = await page.evaluate(() =>
      Array.from({ length: 70 }, (_, step) =>
        pathguard.state.lights.some(({ burn }) => burn[Math.floor((1 + step / 5) * 16)] > 0),
      ),
    );
    // A moved fixture is dark at once, so this is the same moment of the night without their light.
    await player.send({ type: 'move', from: 1, to: 8 }, { type: 'move', from: 3, to: 9 });
    await player.settle();
    const [darkRoad, darkSea] = [await luminance(page, road), await luminance(page, sea)];
    expect(litSea).toEqual(darkSea);

    const clear = [...burns.keys()].filter(
      (step) => burns[step - 1] === burns[step] && burns[step + 1] === burns[step],
    );
    expect(clear.filter((step) => litRoad[step] - darkRoad[step] > 40 !== burns[step])).toEqual([]);
    // The second lamp's pool lies over a patch of blue shade.
    const inPools = clear.filter((step) => burns[step]).map((step) => litRoad[step]);
    expect(inPools.length).toBeGreaterThan(20);
    expect(Math.min(...inPools)).toBeGreaterThan(0.7 * Math.max(...inPools));
  });

  for (const quality of ['low', 'high'])
    test(`on ${quality} a lamp models what it lights: paint that rises away from it is brighter than paint that falls`, async ({
      page,
      player,
    }) => {
      await player.open('lumen', `clock=manual&quality=${quality}`);
      await handOut(page, ['lamp'], 3);
      await player.send({ type: 'place', socket: 0 }, ...Array(3).fill({ type: 'power', to: 0 }));
      await player.advance(2);
      const lamp = await page.evaluate(() => pathguard.state.setup.town.sockets[0]);
      const bar = { x: lamp.x + 0.7, y: lamp.y };
      // Plain ground with one pale bar, which runs down the painting to the right of the lamp.
      await page.evaluate(({ x }) => {
        pathguard.scene.meshes.forEach((mesh) =>
          mesh.setEnabled(/^(sky|shore|land|pools of light)$/.test(mesh.name)),
        );
        const painting = pathguard.scene.getTextureByName('painting');
        const [canvas, { width, height }] = [painting.getContext(), painting.getSize()];
        const fade = canvas.createLinearGradient(((x + 6.8) * width) / 14, 0, ((x + 7.2) * width) / 14, 0);
        for (const [at, grey] of ['#222', '#666', '#222'].entries()) fade.addColorStop(at / 2, grey);
        canvas.fillStyle = fade;
        canvas.fillRect(0, 0, width, height);
        painting.update();
      }, bar);
      const flanks = [-0.1, 0.1].map((dx) => ({ x: bar.x + dx, y: bar.y }));
      const [facing, turnedAway] = await luminance(page, flanks, 0.03);
      expect(facing).toBeGreaterThan(turnedAway + 25);
    });

  test('lamps on opposite verges face opposite ways, and a selected one is drawn larger', async ({
    page,
    player,
  }) => {
    await player.open('lumen', 'clock=manual&quality=low');
    await handOut(page, ['lamp', 'lamp'], 2);
    await page.evaluate(() => (pathguard.state.data.arrived = 1000));
    await tapSockets(page, 1, 1, 4, 4);
    await player.advance(2);
    await player.settle();
    const sockets = await page.evaluate(() => pathguard.state.setup.town.sockets);
    const lanterns = ({ x, y }, swell = 1) =>
      [-1, 1].map((side) => ({ x: x + side * 0.35 * swell, y: y - 0.7 * swell }));
    const [eastLeft, eastRight, westLeft, westRight, above] = await luminance(
      page,
      [...lanterns(sockets[1]), ...lanterns(sockets[4]), lanterns(sockets[1], 1.4)[0]],
      0.05,
    );
    expect([eastLeft > eastRight + 50, westRight > westLeft + 50]).toEqual([true, true]);
    await tapSockets(page, 1);
    await player.settle();
    expect((await luminance(page, [lanterns(sockets[1], 1.4)[0]], 0.05))[0]).toBeGreaterThan(above + 25);
  });

  test('at defeat the road goes dark from the substation up, and only then the skyline, from right to left', async ({
    page,
    player,
  }) => {
    await player.open('lumen', 'clock=manual&quality=low');
    await handOut(page, ['lamp', 'lamp'], 2);
    await tapSockets(page, 0, 0, 8, 8);
    await player.advance(2);
    await player.settle();
    const order = await page.evaluate(async () => {
      const spots = { foot: [1.1, 14.9], top: [0.1, 8], core: [3.1, 3.5], waterfront: [-3, 3.94] };
      const canvas = document.querySelector('#canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
        willReadFrequently: true,
      });
      const red = ([x, y]) => {
        const at = pathguard.screenPoint(x, y);
        return copy
          .getImageData(at.x - 12, at.y - 2, 24, 4)
          .data.reduce((sum, value, index) => sum + (index % 4 ? 0 : value), 0);
      };
      const look = () => (pathguard.advance(0), copy.drawImage(canvas, 0, 0), Object.values(spots).map(red));
      const before = look();
      Object.assign(pathguard.state.data, { districts: 0 });
      pathguard.advance(0.1);
      const darkAt = {};
      for (let frame = 0; Object.keys(darkAt).length < 4 && frame < 500; frame++) {
        await new Promise(requestAnimationFrame);
        look().forEach(
          (now, index) => now < before[index] * 0.5 && (darkAt[Object.keys(spots)[index]] ??= frame),
        );
      }
      return Object.keys(spots).map((name) => darkAt[name]);
    });
    expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
    expect(order).not.toContain(undefined);
    await player.expectText('ending title', 'The city stays dark');
  });
});
