import fc from 'fast-check';
import { decodeCommands } from '../../../../src/games/magnet/levels/authorRuns/format';
import { puzzleRules } from '../../../../src/games/magnet/puzzleRules';
import { gapSquared, TOUCHING_SQUARED } from '../../../../src/games/magnet/rules/puzzle/knocks';
import { PuzzleState } from '../../../../src/games/magnet/rules/puzzle/PuzzleState';
import { playback } from '../../../../src/games/magnet/view/Ghost';
import { readAuthorRuns } from '../authorRuns';
import { hold, letGo, step } from './play';

const AUTHOR_RUNS = readAuthorRuns('gems');
const offset = fc.integer({ min: -24, max: 24 }).map((steps) => steps / 16);

/** The magnet is kept near a ball, since a press at random on the board would seldom move one far. */
const anyGesture = fc.record({
  ball: fc.nat(1),
  x: offset,
  y: offset,
  ticks: fc.integer({ min: 1, max: 50 }),
  releases: fc.boolean(),
});

/** Follows the author for a while, to get deep into a level, and then flails. `check` sees each tick's data and the last's. */
function forWildPlay(numRuns, check, last = undefined) {
  const inputs = [
    fc.constantFrom(...puzzleRules.levels),
    fc.nat(100),
    fc.array(anyGesture, { minLength: 20, maxLength: 30 }),
  ];
  const property = fc.property(...inputs, (level, percent, gestures) => {
    const state = new PuzzleState(level.createSetup(1));
    const { ticks, commands } = AUTHOR_RUNS[level.id];
    const follow = playback(state, decodeCommands(commands));
    while (state.data.timerTicks < (ticks * percent) / 101) follow();
    state.keepEvents();
    for (const { ball, x, y, ticks, releases } of gestures) {
      for (let tick = 0; tick < ticks && state.data.outcome === 'playing'; tick++) {
        const near = state.data.balls[ball] ?? state.data.balls[0];
        hold(state, near.x + x, near.y + y);
        const before = {
          balls: state.data.balls.map((one) => ({ ...one })),
          machines: [...state.data.machines],
        };
        state.step();
        const fault = check(state, before);
        if (fault) throw new Error(`${level.id}, tick ${state.data.tick}: ${fault}`);
      }
      if (releases) state.apply({ type: 'release' });
    }
    last?.(state);
  });
  fc.assert(property, { numRuns });
}

test('no ball tunnels, or leaves the graph other than by a fall', () => {
  const seen = new Set();
  forWildPlay(250, (state, before) => {
    const { course, data, tuning } = state;
    const events = state.drainEvents().map(({ event }) => event);
    for (const { type, cause } of events) seen.add(cause ?? type);
    const said = (type, ball) => events.some((event) => event.type === type && event.ball === ball);
    for (const [index, ball] of data.balls.entries()) {
      const was = before.balls[index];
      const [from, track] = [course.tracks[was.track], course.tracks[ball.track]];
      if (!(ball.along >= 0 && ball.along <= track.length)) return 'off the end of its track';
      if (ball.status !== 'rolling' && ball.ticks > 60) return 'more than a second in the air';
      if (
        was.status === 'rolling' &&
        ball.status !== 'rolling' &&
        !said('fell', index) &&
        !said('sunk', index)
      )
        return 'gone without a fall';
      if (was.status !== 'rolling' || ball.status !== 'rolling') continue;
      // A change of branch shifts it sideways a little.
      if (
        Math.hypot(ball.x - was.x, ball.y - was.y) > tuning.maxSpeed / 60 + 0.18 ||
        Math.abs(ball.z - was.z) > 0.8
      )
        return 'a leap';
      if (from === track || (from.cell === track.cell && from.branches[0].length > 0)) continue;
      const link = from.links.flat().find((candidate) => candidate.track.cell === track.cell);
      if (!link) return 'on a track that is not linked';
      const isShut = ({ needs }) =>
        needs.some(({ machine, position }) => Math.abs(before.machines[machine] - position) > 0.5);
      if (
        from.links
          .flat()
          .filter(
            (other) => other.track.cell === track.cell && (from.cell !== track.cell || other.track === track),
          )
          .every(isShut)
      )
        return 'through a shut gate or a missing track';
    }
    if (data.balls.length < 2) return undefined;
    const [gap, gapBefore] = [gapSquared(...data.balls), gapSquared(...before.balls)];
    return gapBefore < Infinity && gap < Math.min(gapBefore, 0.8 * TOUCHING_SQUARED) - 1e-9
      ? 'one ball inside the other'
      : undefined;
  });
  // Otherwise the play was too tame to show anything.
  expect([...seen]).toEqual(
    expect.arrayContaining(['gap', 'corner', 'ledge', 'lead', 'knocked', 'landed', 'flipped', 'bounced']),
  );
});

test('no ball sticks for ever: the magnet can still move it, unless it is home or has yet to be knocked out from under lead', () => {
  function canMove(state, index, way) {
    const start = { ...state.data.balls[index] };
    for (let tick = 0; tick < 240 && state.data.outcome === 'playing'; tick++) {
      const { x, y, headingX, headingY, status } = state.data.balls[index];
      if (status !== 'rolling' || Math.hypot(x - start.x, y - start.y) > 0.15) return true;
      hold(state, x + 0.4 * way * headingX, y + 0.4 * way * headingY);
      state.step();
    }
    return state.data.outcome === 'won';
  }
  forWildPlay(
    120,
    () => undefined,
    (state) => {
      letGo(state);
      const snapshot = structuredClone(state.data);
      for (const [index, { status, track, checkpoint }] of snapshot.balls.entries()) {
        const { cell } = state.course.tracks[track];
        if (status === 'home' || (cell === checkpoint && state.course.nodes[cell].underLead)) continue;
        expect([-1, 1].some((way) => (state.restore(snapshot), canMove(state, index, way)))).toBe(true);
      }
    },
  );
});

test('a puzzle restored from any tick goes on exactly as the original does', () => {
  forWildPlay(
    12,
    () => undefined,
    (whole) => {
      const restored = new PuzzleState(whole.setup);
      restored.restore(JSON.parse(JSON.stringify(whole.data)));
      for (const state of [whole, restored])
        for (const way of [1, -1]) {
          hold(state, state.data.balls[0].x + way, state.data.balls[0].y + way);
          step(state, 60);
          state.apply({ type: 'release' });
          step(state, 60);
        }
      expect(restored.hash()).toBe(whole.hash());
    },
  );
});
