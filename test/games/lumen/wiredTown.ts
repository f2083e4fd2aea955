import { lumenRules } from '../../../src/games/lumen/headless';
import { LumenState } from '../../../src/games/lumen/rules/LumenState';
import { readSetup } from '../../../src/sim/levels/level';

export * from '../../stepping';

// A small town with round figures of its own, so that retuning the campaign changes no test.

export const WARM = 60;
export const line = (...points) => points.map(([x, y]) => ({ x, y }));

/** One pace from the road, a radius of 1.25 lights 0.75 paces of it each way. */
const POOL = { available: true, light: 'pool', radius: [1.25, 1.25, 1.25], burn: [1, 2, 3] };
const NO_LIGHT = { available: true, light: 'none', radius: [0, 0, 0], burn: [0, 0, 0] };
const WALKER = { health: 100, pacesPerSecond: 1 };

const TUNING = {
  toughness: 1,
  districts: 4,
  graceSeconds: 5,
  warmUpSeconds: WARM / 60,
  refitSeconds: 4,
  recovery: { delaySeconds: 1, share: 0 },
  flash: { shadows: 100, pacesPerSecond: 30, chargeAtDusk: 0 },
  forkPaces: 3,
  overload: { seconds: 2, burn: 4, tripSeconds: 10 },
  beamLength: [3, 3, 3],
  prismSpacing: 2,
  neighbourPaces: 3,
  fixtures: {
    lamp: POOL,
    mirror: { ...POOL, light: 'reflected' },
    sodium: { ...POOL, slow: 0.5 },
    tar: { ...POOL, slow: 0.75 },
    lantern: { ...POOL, battery: { seconds: 6, fillSeconds: 2, vital: false } },
    searchlight: {
      ...POOL,
      light: 'tracking',
      radius: [0.5, 0.5, 0.5],
      tracking: { reachPaces: 4, pacesPerSecond: 6 },
    },
    hospital: { ...NO_LIGHT, fixedSlots: 4, battery: { seconds: 10, fillSeconds: 2, vital: true } },
    marker: { ...NO_LIGHT, fixedSlots: 2, guidesFerry: true },
    lighthouse: { ...POOL, radius: [0, 0, 20], burn: [0, 0, 1], fixedSlots: 6, warmUpSeconds: 5 },
  },
  shadows: {
    walker: WALKER,
    runner: { health: 10, pacesPerSecond: 2 },
    giant: { health: 200, pacesPerSecond: 0.5, shadePaces: 2 },
    snuffer: { ...WALKER, cutSeconds: 8 },
    moth: { health: 1, pacesPerSecond: 2, smotherSeconds: 5 },
    splitter: { ...WALKER, splits: { burn: 3, into: 'runner', count: 3 } },
  },
};

/** From the substation to box 2, on to box 1, and on to box 0. The last two cross the road at x = 21 and x = 11. */
export const chain = (...slots) =>
  [{ to: 2 }, { from: 2, to: 1 }, { from: 1, to: 0 }].map((cable, index) => ({
    ...cable,
    slots: slots[index],
  }));

/** A fork at x = 4: straight on by road 1, or round by road 2. Both come to road 3 at x = 28. */
export const FORK = {
  road: line([0, 0], [4, 0]),
  moreRoads: [line([4, 0], [28, 0]), line([4, 0], [4, -8], [28, -8], [28, 0]), line([28, 0], [30, 0])],
};

/**
 * A straight road of 30 paces. Box 0 has the sockets beside it at x = 5 and 7, box 1 those at 15 and 17, and box 2
 * those at 25 and 27. `standing` gives kinds by socket, and shadows are `[seconds, kind, road]`.
 */
export function wiredSetup({
  standing = {},
  crate = [],
  shadows = [],
  cables = chain(12, 12, 12),
  slots = 6,
  spareCable = 0,
  fuses = 0,
  town = {},
  edit = undefined,
  ...fields
} = {}) {
  const setup = structuredClone({
    seed: 1,
    origin: { id: 'test', revision: 1 },
    night: 1,
    dawnSeconds: 100,
    town: {
      name: 'quay',
      road: line([0, 0], [30, 0]),
      sockets: [5, 7, 15, 17, 25, 27].map((x) => ({ x, y: 1 })),
      wiring: {
        substation: { x: 30, y: 3 },
        boxes: line([6, 3], [16, -3], [26, 3]).map((at, box) => ({ ...at, sockets: [2 * box, 2 * box + 1] })),
        cables,
        standing: Object.entries(standing).map(([socket, kind]) => ({ kind, socket: Number(socket) })),
      },
      ...town,
    },
    gifts: crate.map((kind) => ({ seconds: 0, kind })),
    supply: { slots, spareCable, fuses },
    arrivals: shadows.map(([seconds, kind, road = 0]) => ({ seconds, kind, toughness: 1, road })),
    tuning: TUNING,
    ...fields,
  });
  edit?.(setup);
  return readSetup(lumenRules, setup, 'setup');
}

export function atDusk(options = {}) {
  const state = new LumenState(wiredSetup(options));
  state.keepEvents();
  return state;
}

/** Throws if a command is refused. */
export function send(state, ...commands) {
  for (const command of commands) {
    const refusal = state.apply(command);
    if (refusal) throw new Error(`${JSON.stringify(command)} is refused: ${refusal}`);
  }
}

export const switchOn = (state, ...boxes) => send(state, ...boxes.map((box) => ({ type: 'switchOn', box })));
export const switchOff = (state, box) => send(state, { type: 'switchOff', box });

/** The night begins at tick `WARM`, with the boxes in `on` switched on in that order, and their lamps warm. */
export function atNight({ on = [], ...options }) {
  const state = atDusk(options);
  switchOn(state, ...on);
  for (let tick = 0; tick < WARM; tick++) state.step();
  send(state, { type: 'begin' });
  state.drainEvents();
  return state;
}

/** Steps until the night is this many seconds old, or is over. */
export function stepTo(state, seconds) {
  while (state.data.nightTicks < Math.round(seconds * 60) && state.data.outcome === 'playing') state.step();
}

/** Drains the events, and returns when in the night those of one type happened, to the nearest tenth of a second. */
export function secondsOf(state, type) {
  const dusk = state.data.tick - state.data.nightTicks;
  return state
    .drainEvents()
    .filter(({ event }) => event.type === type)
    .map(({ tick }) => Math.round((tick - dusk) / 6) / 10);
}

/** For each fixture, in the order of their sockets. */
const bySocket = ({ data }) => data.fixtures.toSorted((a, b) => a.socket - b.socket);
export const slotsOf = (state) => bySocket(state).map(({ slots }) => slots.length);
export const litOf = (state) => bySocket(state).map(({ lit }) => lit);

/** The damage a second at this distance along road 0, from all but the tracking lights. */
export function burnAt({ lights }, distance) {
  return lights.reduce((sum, { burn }) => sum + burn[distance * 16], 0);
}
