import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { commandSchema, type NeonCommand } from './rules/model';
import { NeonState } from './rules/NeonState';
import { createSetup, missionName, MISSIONS, setupSchema, type NeonSetup } from './rules/setup';
import { TOWER_KINDS } from './rules/tuning';

export const neonRules: Rules<NeonSetup, NeonCommand, NeonState> = {
  id: 'neon',
  version: 1,
  setupSchema,
  commandSchema,
  levels: MISSIONS.map((mission, index) => ({
    name: missionName(mission),
    onRequest: index > 0,
    createSetup: (seed) => createSetup(mission, seed),
  })),
  createState: (setup) => new NeonState(setup),
  createBot,
  marks: { wave: 'wave', life: 'lives' },
  baselines: TOWER_KINDS.map((kind) => ({
    name: `only-${kind}`,
    createBot: (state, profile) => createBot(state, profile, [kind]),
  })),
  variants: [
    ...TOWER_KINDS.map((kind) => ({ name: `no-${kind}`, changes: [`towers.${kind}.available=false`] })),
    { name: 'no-upgrades', changes: ['maxUpgrades=0'] },
  ],
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wavesStarted },
    { name: 'lives', kind: 'mean', of: ({ data }) => data.lives },
    { name: 'towers', kind: 'median', of: ({ data }) => data.towers.length },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};
