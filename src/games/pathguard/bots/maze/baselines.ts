import { withoutTrait } from '../../../../sim/bots/withoutTrait';
import type { Baseline, Variant } from '../../../../sim/state/Rules';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { MACHINE_LOOKS, type EnemyType, type MazeSetup } from '../../rules/maze/setup';
import { createDiagonalBot } from './diagonalRule';
import { createGreedyBot } from './greedyRule';
import { createRuleBot } from './oneRule';
import { createPlanner } from './planner';

type MazeBaseline = Baseline<MazeState, MazeCommand, MazeSetup>;

/**
 * An expert that plans as if the level lacked something, which is how a thing that the player cannot refuse is banned.
 * `without` gives the level as it believes it to be, or undefined if the level lacks that thing anyway.
 */
function unaware(piece: string, without: (setup: MazeSetup) => MazeSetup | undefined): MazeBaseline {
  return {
    name: `unaware-of-${piece}`,
    appliesTo: (setup) => without(setup) !== undefined,
    createBot: (state, profile) => createPlanner(state, profile, without(state.setup)),
  };
}

function unawareOfTrait(piece: string, trait: keyof EnemyType): MazeBaseline {
  return unaware(piece, (setup) => {
    const enemies = withoutTrait(setup.tuning.enemies, trait);
    return enemies && { ...setup, tuning: { ...setup.tuning, enemies } };
  });
}

export const BASELINES: readonly MazeBaseline[] = [
  { name: 'one-rule', createBot: createRuleBot },
  { name: 'greedy-rule', createBot: createGreedyBot },
  { name: 'diagonal-rule', createBot: createDiagonalBot },
  unawareOfTrait('sprinting', 'sprints'),
  unawareOfTrait('flying', 'flies'),
  unawareOfTrait('splitting', 'splits'),
  unawareOfTrait('armour', 'armour'),
  unawareOfTrait('leaping', 'leaps'),
  unawareOfTrait('breaking', 'breaks'),
  unawareOfTrait('dropping', 'drops'),
  // It sees a bridge once that is down.
  unaware('bridges', (setup) =>
    setup.bridgeWave ? { ...setup, bridgeWave: setup.waves.length + 1 } : undefined,
  ),
];

function ban(piece: string, changesFor: (setup: MazeSetup) => string[]): Variant<MazeSetup> {
  return { name: `no-${piece}`, changesFor };
}

/** Each takes away one thing that the player can use. */
export const VARIANTS: readonly Variant<MazeSetup>[] = [
  ...MACHINE_LOOKS.map((kind) =>
    ban(kind, ({ tuning }) => (tuning.machines[kind] ? [`machines.${kind}.available=false`] : [])),
  ),
  ban('upgrades', ({ tuning }) =>
    Object.keys(tuning.machines).map((kind) => `machines.${kind}.tiers.1.cost=1000000`),
  ),
  ban('high-ground', ({ ground }) => (ground.join().includes('^') ? ['highGroundCells=0'] : [])),
  ban('mud', ({ ground }) => (ground.join().includes('m') ? ['mudSpeed=1'] : [])),
];
