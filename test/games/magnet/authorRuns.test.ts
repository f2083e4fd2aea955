import { decodeCommands, encodeCommands } from '../../../src/games/magnet/levels/authorRuns/format';
import { railRules } from '../../../src/games/magnet/railRules';
import { Controller } from '../../../src/games/magnet/view/Controller';
import { Device } from '../../device';
import { readAuthorRuns, replay } from './authorRuns';
import { lead, newRun, step } from './play';

const RUNS = readAuthorRuns('original');

test.each(railRules.levels.map((level) => [level.id, level]))(
  'the author’s run of level %s is quicker than any steady pull',
  (id, level) => {
    const { state, commands } = replay(level, RUNS[id]);
    expect([state.summary().stars, state.data.timerTicks, encodeCommands(commands)]).toEqual([
      3,
      RUNS[id].ticks,
      RUNS[id].commands,
    ]);

    // The magnet is placed exactly on every tick, from every start in the cycle of the gates, which no hand could do.
    const pulled = [0.5, 0.7, 0.9].flatMap((cells) =>
      [0, 40, 80, 120, 160].map((wait) => {
        const { state } = newRun(id);
        step(state, wait);
        while (state.data.outcome === 'playing' && state.data.timerTicks <= RUNS[id].ticks)
          lead(state, cells);
        return state.data.outcome;
      }),
    );
    expect(pulled).not.toContain('won');
  },
);

test('once a level is won, the author’s ghost is raced, with a split at each third', async () => {
  const tab = await new Device().open('#/magnet');
  const controller = new Controller(tab.context);
  const splits = [];
  controller.race.onSplit.listen(({ ticksBehind }) => splits.push(ticksBehind));
  for (const lap of [1, 2]) {
    await tab.act(() => (lap === 1 ? controller.play({ id: '1' }) : controller.retry()));
    for (const { tick, command } of decodeCommands(RUNS[1].commands)) {
      tab.session.advance(tick - tab.session.state.data.tick);
      tab.session.send(command);
    }
    expect(controller.race.ghostsNow.some(({ isAuthor }) => isAuthor)).toBe(lap === 2);
    tab.session.advance(300);
  }
  expect(splits).toEqual([0, 0]);
});
