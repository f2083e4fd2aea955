import fc from 'fast-check';
import { pathguardRules } from '../../../../src/games/pathguard/headless';
import { createSetup } from '../../../../src/games/pathguard/rules/setup';
import { Run } from '../../../../src/sim/Run';
import { step, stepUntil } from '../play';

const cell = { x: fc.integer({ min: -1, max: 14 }), y: fc.integer({ min: -1, max: 10 }) };
const command = fc.oneof(
  fc.record({ type: fc.constantFrom('build', 'build', 'sell'), ...cell }),
  fc.constant({ type: 'startWave' }),
);
const setups = fc
  .tuple(fc.constantFrom('classic', 'challenge'), fc.nat(1000))
  .map(([mode, seed]) => createSetup(mode, seed));
const scripts = fc.array(fc.tuple(command, fc.nat(300)), { maxLength: 40, size: 'max' });

function forRandomPlay(check, beforeCommand = undefined) {
  fc.assert(
    fc.property(setups, scripts, (setup, script) => {
      const run = new Run(pathguardRules, setup);
      run.state.keepEvents();
      for (const [next, ticks] of script) {
        beforeCommand?.(run.state, next);
        run.send(next);
        step(run, ticks);
      }
      check(run);
    }),
    { numRuns: 25 },
  );
}

test('a refused command changes nothing, and check foretells the refusal', () => {
  let refusals = 0;
  forRandomPlay(
    () => undefined,
    (state, next) => {
      const before = state.hash();
      const refusal = state.check(next);
      if (refusal) {
        refusals++;
        expect(state.apply(next)).toBe(refusal);
      }
      expect(state.hash()).toBe(before);
    },
  );
  expect(refusals).toBeGreaterThan(100);
});

test('every coin, life and enemy is accounted for', () => {
  forRandomPlay(({ state }) => {
    const events = state.drainEvents().map(({ event }) => event);
    const of = (type) => events.filter((event) => event.type === type);
    const total = (type, field) => of(type).reduce((sum, event) => sum + event[field], 0);
    const gone = [...of('killed'), ...of('leaked')].map(({ enemyId }) => enemyId);
    const { coins, lives, alive, wave } = state.summary();

    expect(new Set(gone).size).toBe(gone.length);
    expect(alive).toBe(of('spawned').length - gone.length);
    expect(lives).toBe(20 - of('leaked').length);
    expect(coins).toBe(
      50 + 5 * of('killed').length + 10 * (wave - 1) + total('sold', 'refund') - total('built', 'cost'),
    );
    expect(Math.min(coins, lives)).toBeGreaterThanOrEqual(0);
  });
});

test('every wave ends', () => {
  forRandomPlay((run) => {
    stepUntil(run.state, () => run.over || !run.state.data.waveActive);
    expect(run.over || run.state.data.enemies.length === 0).toBe(true);
  });
});

test('the setup and the recorded commands, saved as JSON, replay to the same hash', () => {
  forRandomPlay((run) => {
    const { setup, commands } = JSON.parse(JSON.stringify({ setup: run.setup, commands: run.commands }));
    const again = new Run(pathguardRules, setup);
    again.replay(commands, run.state.data.tick);
    expect(again.state.hash()).toBe(run.state.hash());
  });
});
