import { roadRules } from '../../../../src/games/pathguard/roadRules';
import { forRandomPlay } from '../../randomPlay';
import { anyCommand } from '../commands';
import { stepUntil } from '../play';

const afterRandomPlay = (last) => forRandomPlay(roadRules, anyCommand, { last, numRuns: 25, maxTicks: 300 });

test('every coin, life and enemy is accounted for', () => {
  afterRandomPlay(({ state }) => {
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
  afterRandomPlay((run) => {
    stepUntil(run.state, () => run.over || !run.state.data.waveActive);
    expect(run.over || run.state.data.enemies.length === 0).toBe(true);
  });
});
