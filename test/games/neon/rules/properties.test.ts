import { neonRules } from '../../../../src/games/neon/headless';
import { forRandomPlay } from '../../randomPlay';
import { anyCommand } from '../commands';
import { stepUntil } from '../play';

test('no sequence of building, upgrading and selling makes money', () => {
  const shopping = anyCommand.filter(({ type }) => type !== 'startWave');
  const each = ({ state: { data, setup } }) =>
    expect(data.towers.reduce((sum, { spent }) => sum + spent, data.credits)).toBe(
      setup.tuning.startingCredits,
    );
  forRandomPlay(neonRules, shopping, { each, maxTicks: 2 });
});

test('every wave ends, and each of its enemies is killed or leaks, never both', () => {
  forRandomPlay(neonRules, anyCommand, {
    last: (run) => {
      const { state } = run;
      stepUntil(state, () => run.over || !state.waveActive);
      const events = state.drainEvents().map(({ event }) => event);
      const gone = events
        .filter(({ type }) => type === 'killed' || type === 'leaked')
        .map(({ enemyId }) => enemyId);
      expect(new Set(gone).size).toBe(gone.length);
      expect(gone.length + state.data.enemies.length).toBe(
        events.filter(({ type }) => type === 'spawned').length,
      );
      expect(state.data.livesLostByWave.reduce((sum, lost) => sum + lost, state.data.lives)).toBe(20);
      expect(state.data.credits).toBeGreaterThanOrEqual(0);
    },
  });
});
