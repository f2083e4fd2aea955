import { setupOf } from '../levels';
import { flashIfPressed } from '../../src/games/lumen/bots/flash';
import { lumenRules } from '../../src/games/lumen/headless';
import { Random } from '../../src/sim/state/Random';
import { Run } from '../../src/sim/state/Run';

// A layout gives each fixture, in the order handed out, a socket, and each slot a fixture. Nothing ever moves.

const { gifts, town } = setupOf('lumen', 1, 1);
const kinds = gifts.map(({ kind }) => kind).filter((kind) => kind !== 'slot');
const powered = [...kinds.keys()].filter((index) => kinds[index] !== 'mirror');

function play({ sockets, slots }, seed) {
  const run = new Run(lumenRules, setupOf('lumen', 1, seed));
  const { state } = run;
  const waiting = [...slots];
  while (!run.over) {
    const { crate, fixtures, spareSlots } = state.data;
    if (crate.length > 0) run.send({ type: 'place', socket: sockets[fixtures.length] });
    // A slot is kept back until its own fixture comes, unless the night is waiting for a first light.
    const due =
      spareSlots > 0 ? waiting.findIndex((index) => index < fixtures.length || !state.data.begun) : -1;
    if (due >= 0)
      run.send({ type: 'power', to: sockets[Math.min(waiting.splice(due, 1)[0], fixtures.length - 1)] });
    const flash = flashIfPressed(state, 0.97);
    if (flash) run.send(flash);
    for (let tick = 0; tick < 9; tick++) state.step();
  }
  return state.data;
}

const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/** The seconds that it lasts, and a bonus for each district kept. */
function rate(layout, seeds) {
  return (
    seeds
      .map((seed) => play(layout, seed))
      .reduce((sum, { nightTicks, districts }) => sum + nightTicks / 60 + 30 * districts, 0) / seeds.length
  );
}

/** Tries random layouts, climbs from the best few, and returns the winner's record on seeds that it has not met. */
export function searchFixedPower(layouts = 5000) {
  const random = new Random(1, 'bot');
  const anyLayout = () => ({
    sockets: random.shuffled([...town.sockets.keys()]),
    slots: gifts.filter(({ kind }) => kind === 'slot').map(() => random.pick(powered)),
  });
  function nudge(layout) {
    const [sockets, slots] = [[...layout.sockets], [...layout.slots]];
    const [a, b] = [random.integer(0, kinds.length - 1), random.integer(0, sockets.length - 1)];
    if (random.chance(0.6)) [sockets[a], sockets[b]] = [sockets[b], sockets[a]];
    else slots[random.integer(0, slots.length - 1)] = random.pick(powered);
    return { sockets, slots };
  }
  const rated = (layout, seeds) => ({ layout, score: rate(layout, seedsFrom(1, seeds)) });
  const best = (entries) => entries.sort((a, b) => b.score - a.score);

  const starts = best(Array.from({ length: layouts }, () => rated(anyLayout(), 1))).slice(0, 3);
  const [{ layout, score }] = best(
    starts.map((start) => {
      let top = rated(start.layout, 6);
      for (let step = 0; step < 150; step++) [top] = best([top, rated(nudge(top.layout), 6)]);
      return top;
    }),
  );
  const wins = seedsFrom(1001, 120).filter((seed) => play(layout, seed).outcome === 'won').length;
  return { layout, score, winRate: wins / 120 };
}
