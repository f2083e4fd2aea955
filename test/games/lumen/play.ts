import { setupOf } from '../../levels';
import { LumenState } from '../../../src/games/lumen/rules/LumenState';

export * from '../../stepping';

/** A straight road of 30 paces, with a socket one pace beside it at 10, 12, 20 and 22. */
const STRAIGHT = {
  name: 'gullhaven',
  road: [
    { x: 0, y: 0 },
    { x: 30, y: 0 },
  ],
  sockets: [10, 12, 20, 22].map((x) => ({ x, y: 1 })),
};

/** The fixtures stand on the sockets in order, with five spare slots. Shadows are `[seconds, kind]`, at toughness 1. */
export function newNight(fixtures, shadows = [], edit = undefined) {
  const setup = JSON.parse(JSON.stringify(setupOf('lumen', 1, 1)));
  Object.assign(setup, {
    town: STRAIGHT,
    gifts: [...fixtures, ...Array(5).fill('slot')].map((kind) => ({ seconds: 0, kind })),
    arrivals: shadows.map(([seconds, kind]) => ({ seconds, kind, toughness: 1 })),
  });
  setup.tuning.toughness = 1;
  edit?.(setup);
  const state = new LumenState(setup);
  state.keepEvents();
  fixtures.forEach((_, socket) => state.apply({ type: 'place', socket }));
  return state;
}

export function power(state, to, slots = 1) {
  return Array.from({ length: slots }, () => state.apply({ type: 'power', to })).at(-1);
}

/** The stretches of road that burn, as `[from, to]` to the nearest tenth of a pace. */
export function litStretches({ lights }) {
  const lit = Array.from({ length: 481 }, (_, sample) => lights.some(({ burn }) => burn[sample] > 0));
  const edges = lit.flatMap((on, sample) =>
    on !== (lit[sample - 1] ?? false) ? [Math.round(sample / 1.6) / 10] : [],
  );
  return edges.flatMap((edge, index) => (index % 2 ? [] : [[edge, edges[index + 1]]]));
}
