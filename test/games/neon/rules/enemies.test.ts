import { build, group, newGame, parked, startWave, step, stepUntil, ticksOf, wave } from '../play';

test.each([
  ['drone', 2, 1],
  ['cruiser', 1.4, 1],
  ['tank', 0.85, 2],
  ['speedster', 3.6, 1],
  ['shieldBearer', 1.3, 1],
  ['mutant', 1.25, 1],
  ['boss', 0.7, 6],
])('a %s covers %d cells a second, and costs %i lives at the end', (kind, speed, lives) => {
  const state = newGame([wave(group(1, kind))]);
  startWave(state);
  stepUntil(state, () => state.data.lives < 20);
  expect(Math.abs(state.data.tick - (20 / speed) * 60)).toBeLessThanOrEqual(1);
  expect([state.data.lives, state.data.livesLostByWave]).toEqual([20 - lives, [lives]]);
});

test('a shield takes a hit first, triple from Shock, and refills over 3 s after 1.5 s of calm', () => {
  const state = newGame([wave(group(1, 'shieldBearer'))], parked('shieldBearer', 80));
  build(state, 'shock', 0, 1);
  startWave(state);
  const [bearer] = state.data.enemies;
  state.step();
  expect([bearer.shield, bearer.health]).toEqual([110 - 72, 80]);
  step(state, 60);
  // The last 38 of the shield soak up a third as much of the second hit's 24.
  expect([bearer.shield, bearer.health]).toEqual([0, expect.closeTo(80 - (24 - 38 / 3))]);
  expect(ticksOf(state, 'shieldBroken')).toEqual([61]);
  state.apply({ type: 'sell', x: 0, y: 1 });
  step(state, 90);
  expect(bearer.shield).toBe(0);
  step(state, 90);
  expect(bearer.shield).toBeCloseTo(55);
  step(state, 200);
  expect(bearer.shield).toBe(110);
});

test('a Mutant heals 3% of its health a second, up to full', () => {
  const state = newGame([wave(group(1, 'mutant'))], parked('mutant', 200));
  startWave(state);
  const [mutant] = state.data.enemies;
  mutant.health = 100;
  step(state, 300);
  expect(mutant.health).toBeCloseTo(130);
  step(state, 1200);
  expect(mutant.health).toBe(200);
});

test("health and shield grow with the wave's toughness and the mission's", () => {
  const state = newGame(
    [{ ...wave(group(1, 'shieldBearer')), toughness: 2 }],
    (tuning) => (tuning.toughness = 1.5),
  );
  startWave(state);
  expect(state.data.enemies).toMatchObject([{ health: 240, shield: 330 }]);
});
