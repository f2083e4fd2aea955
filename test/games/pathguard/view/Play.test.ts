import { createSetup } from '../../../../src/games/pathguard/rules/setup';
import { Play } from '../../../../src/games/pathguard/view/Play';
import { BEST_WAVES } from '../../../../src/games/pathguard/view/progress';
import { memoryVault } from '../../../memoryStorage';

const newPlay = (mode = 'classic', seed = 1, items = undefined) =>
  new Play(createSetup(mode, seed), memoryVault(items).vault.open(BEST_WAVES));

function finishWave(play) {
  play.startWave();
  while (play.state.data.waveActive && !play.session.run.over) play.session.advance(1);
}

test('restarting in the middle of a spawn equals a fresh game, and plays like one', () => {
  const [used, fresh] = [newPlay(), newPlay()];
  used.click({ x: 1, y: 1 });
  used.startWave();
  used.session.advance(50);
  used.session.togglePause();
  used.session.restart();
  expect(used.state.hash()).toBe(fresh.state.hash());
  for (const play of [used, fresh]) {
    play.startWave();
    play.session.play(0.25);
  }
  expect(used.state.summary()).toMatchObject({ tick: 15, alive: 1 });
  expect(used.state.hash()).toBe(fresh.state.hash());
});

test('towers can be built while paused, and starting a wave ends the pause', () => {
  const play = newPlay();
  play.session.togglePause();
  play.click({ x: 1, y: 1 });
  expect([play.state.summary().towers, play.session.paused]).toEqual([1, true]);
  play.startWave();
  expect(play.session.paused).toBe(false);
});

test('in a paused wave, the start key resumes', () => {
  const play = newPlay();
  play.startWave();
  play.session.togglePause();
  play.startWave();
  expect([play.session.paused, play.session.run.commands.length]).toEqual([false, 1]);
});

test('no tower can be selected while selling is forbidden', () => {
  const play = newPlay('challenge');
  play.click({ x: 0, y: 0 });
  play.startWave();
  play.click({ x: 0, y: 0 });
  expect(play.selected).toBeUndefined();
});

test('speed goes round 1, 2 and 4', () => {
  const play = newPlay();
  expect([1, 2, 3].map(() => (play.session.cycleSpeed(), play.session.speed))).toEqual([2, 4, 1]);
});

test('auto-start leaves the first wave to the player, and starts each later one after 3 seconds', () => {
  const play = newPlay();
  play.toggleAutoStart();
  play.session.advance(600);
  expect(play.state.data.waveActive).toBe(false);
  finishWave(play);
  play.session.advance(178);
  expect(play.state.data.waveActive).toBe(false);
  play.session.advance(2);
  expect(play.state.summary()).toMatchObject({ wave: 2, waveActive: true });
});

test('a click on a tower is refused in Classic, and in Challenge selects it for selling', () => {
  const [classic, challenge] = [newPlay(), newPlay('challenge')];
  const refusals = [];
  for (const play of [classic, challenge]) {
    play.session.onRefused.listen(({ refusal }) => refusals.push(refusal));
    for (let click = 0; click < 6; click++) play.click({ x: 0, y: 0 });
    expect(play.state.summary().towers).toBe(1);
  }
  expect(refusals).toEqual(Array(5).fill('occupied'));
  challenge.sellSelected();
  expect(challenge.state.summary()).toMatchObject({ towers: 0, coins: 50 });
});

test('Escape drops a selection before it pauses', () => {
  const play = newPlay('challenge');
  play.click({ x: 0, y: 0 });
  play.click({ x: 0, y: 0 });
  play.escape();
  expect([play.selected, play.session.paused]).toEqual([undefined, false]);
  play.escape();
  expect(play.session.paused).toBe(true);
});

test('the best wave is kept for each mode and seed, and a worse run never lowers it', () => {
  const items = new Map();
  const playWaves = (count, ...course) => {
    const play = newPlay(...course, items);
    for (let wave = 0; wave < count; wave++) finishWave(play);
    return play.best.value;
  };
  playWaves(2, 'classic', 1);
  playWaves(1, 'challenge', 7);
  expect(playWaves(1, 'classic', 2)).toEqual({ version: 1, classic: 3, challenge: { 7: 2 } });
});

test('a bot sets no best wave', () => {
  const play = newPlay();
  play.session.run.handToBot('expert');
  play.session.advance(3000);
  expect(play.state.data.wave).toBeGreaterThan(2);
  expect(play.best.value.classic).toBe(0);
});
