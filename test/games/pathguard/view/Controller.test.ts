import { describeSeed } from '../../../../src/games/pathguard/view/describeSeed';
import { Controller } from '../../../../src/games/pathguard/view/Controller';
import { Device, openController } from '../../../device';

const newController = (mode = 'classic', seed = 1, device = undefined) =>
  openController(Controller, `#/pathguard/${mode}`, `seed=${seed}`, device);

function finishWave(controller) {
  controller.startWave();
  while (controller.state.data.waveActive && !controller.session.run.over) controller.session.advance(1);
}

test('restarting in the middle of a spawn equals a fresh game, and plays like one', async () => {
  const [used, fresh] = [await newController(), await newController()];
  used.click({ x: 1, y: 1 });
  used.startWave();
  used.session.advance(50);
  used.session.togglePause();
  used.navigation.restart();
  await new Promise(setImmediate);
  expect(used.state.hash()).toBe(fresh.state.hash());
  for (const controller of [used, fresh]) {
    controller.startWave();
    controller.session.runFrame(0.25);
  }
  expect(used.state.summary()).toMatchObject({ tick: 15, alive: 1 });
  expect(used.state.hash()).toBe(fresh.state.hash());
});

test('towers can be built while paused, and starting a wave ends the pause', async () => {
  const controller = await newController();
  controller.session.togglePause();
  controller.click({ x: 1, y: 1 });
  expect([controller.state.summary().towers, controller.session.paused]).toEqual([1, true]);
  controller.startWave();
  expect(controller.session.paused).toBe(false);
});

test('in a paused wave, the start key resumes', async () => {
  const controller = await newController();
  controller.startWave();
  controller.session.togglePause();
  controller.startWave();
  expect([controller.session.paused, controller.session.run.commands.length]).toEqual([false, 1]);
});

test('no tower can be selected while selling is forbidden', async () => {
  const controller = await newController('challenge');
  controller.click({ x: 0, y: 0 });
  controller.startWave();
  controller.click({ x: 0, y: 0 });
  expect(controller.selected).toBeUndefined();
});

test('speed goes round 1, 2 and 4', async () => {
  const controller = await newController();
  expect([1, 2, 3].map(() => (controller.session.cycleSpeed(), controller.session.speed))).toEqual([2, 4, 1]);
});

test('auto-start leaves the first wave to the player, and starts each later one after 3 seconds', async () => {
  const controller = await newController();
  controller.toggleAutoStart();
  controller.session.advance(600);
  expect(controller.state.data.waveActive).toBe(false);
  finishWave(controller);
  controller.session.advance(178);
  expect(controller.state.data.waveActive).toBe(false);
  controller.session.advance(2);
  expect(controller.state.summary()).toMatchObject({ wave: 2, waveActive: true });
});

test('a click on a tower is refused in Classic, and in Challenge selects it for selling', async () => {
  const [classic, challenge] = [await newController(), await newController('challenge')];
  const refusals = [];
  for (const controller of [classic, challenge]) {
    controller.session.onRefused.listen(({ refusal }) => refusals.push(refusal));
    for (let click = 0; click < 6; click++) controller.click({ x: 0, y: 0 });
    expect(controller.state.summary().towers).toBe(1);
  }
  expect(refusals).toEqual(Array(5).fill('occupied'));
  challenge.sellSelected();
  expect(challenge.state.summary()).toMatchObject({ towers: 0, coins: 50 });
});

test('Escape drops a selection before it pauses', async () => {
  const controller = await newController('challenge');
  controller.click({ x: 0, y: 0 });
  controller.click({ x: 0, y: 0 });
  controller.escape();
  expect([controller.selected, controller.session.paused]).toEqual([undefined, false]);
  controller.escape();
  expect(controller.session.paused).toBe(true);
});

test('the best wave is kept for each mode and seed, and a worse run never lowers it', async () => {
  const device = new Device();
  const playWaves = async (count, ...level) => {
    const controller = await newController(...level, device);
    for (let wave = 0; wave < count; wave++) finishWave(controller);
    return [
      ['classic', 9],
      ['challenge', 7],
      ['challenge', 8],
    ].map((board) => controller.campaign.recordsOn(...board).wave);
  };
  await playWaves(2, 'classic', 1);
  await playWaves(1, 'challenge', 7);
  expect(await playWaves(1, 'classic', 2)).toEqual([3, 2, undefined]);
});

test('a seed reads as a date only if it is one', () => {
  expect([20270203, 7, 20271340, 123456].map(describeSeed)).toEqual(['3 Feb', '#7', '#20271340', '#123456']);
});

test('a bot sets no best wave', async () => {
  const controller = await newController();
  controller.session.run.handToBot('expert');
  controller.session.advance(3000);
  expect(controller.state.data.wave).toBeGreaterThan(2);
  expect(controller.campaign.level('classic').records).toEqual({});
});
