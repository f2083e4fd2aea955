import type { Bot, BotProfile } from '../../../sim/bots/bot';
import { withoutTrait } from '../../../sim/bots/withoutTrait';
import type { Baseline, Variant } from '../../../sim/state/Rules';
import { SPECIALISTS } from '../content/missions';
import { TOWERS } from '../content/roster';
import { ABILITIES } from '../rules/mission/tuning';
import type { NeonCommand } from '../rules/model';
import type { NeonState } from '../rules/NeonState';
import type { NeonSetup } from '../rules/setup';
import { mouthsOf } from '../rules/track';
import type { EnemyType } from '../rules/tuning';
import { createSiegeBot } from './bots';
import { createMissionBot } from './mission/bot';
import { createMissionRuleBot } from './mission/oneRule';
import { createOneRuleBot } from './oneRule';

export function createBot(state: NeonState, profile: BotProfile, onlyKind?: string): Bot<NeonCommand> {
  return (state.data.mission ? createMissionBot : createSiegeBot)(state, profile, onlyKind);
}

type NeonBaseline = Baseline<NeonState, NeonCommand, NeonSetup>;

/** An expert that plans as if no enemy had this trait. */
function unaware(piece: string, trait: keyof EnemyType): NeonBaseline {
  return {
    name: `unaware-of-${piece}`,
    appliesTo: ({ tuning }) => Boolean(tuning.mission && withoutTrait(tuning.enemies, trait)),
    createBot(state, profile) {
      const { tuning } = state.setup;
      const enemies = withoutTrait(tuning.enemies, trait) ?? tuning.enemies;
      return createMissionBot(state, profile, undefined, { ...tuning, enemies });
    },
  };
}

export const BASELINES: readonly NeonBaseline[] = [
  ...TOWERS.map(({ id }): NeonBaseline => ({
    name: `only-${id}`,
    appliesTo: ({ tuning }) => !tuning.mission || id in tuning.towers,
    createBot: (state, profile) => createBot(state, profile, id),
  })),
  {
    name: 'one-rule',
    createBot: (state, profile) =>
      (state.data.mission ? createMissionRuleBot : createOneRuleBot)(state, profile),
  },
  unaware('flying', 'flies'),
  unaware('cloaks', 'cloaked'),
  unaware('cargo', 'carries'),
  unaware('jamming', 'jamCells'),
  unaware('bosses', 'attack'),
];

function ban(name: string, change: string, isThere: (setup: NeonSetup) => unknown): Variant<NeonSetup> {
  return { name: `no-${name}`, changesFor: (setup) => (isThere(setup) ? [change] : []) };
}

export const VARIANTS: readonly Variant<NeonSetup>[] = [
  ...[...TOWERS, ...SPECIALISTS].map(({ id }) =>
    ban(id, `towers.${id}.available=false`, ({ tuning }) => id in tuning.towers),
  ),
  ban('upgrades', 'maxUpgrades=0', ({ tuning }) => !tuning.mission),
  ...ABILITIES.map((id) =>
    ban(
      id,
      `mission.abilities.${id}.available=false`,
      ({ tuning }) => tuning.mission?.abilities[id].available,
    ),
  ),
  ban('junctions', 'mission.junctions.available=false', ({ track }) => mouthsOf(track, 'junction').length),
  ban('raised', 'mission.raisedRange=1', ({ track }) => track.raised),
  ban('powered', 'mission.poweredRate=1', ({ track }) => track.powered),
];
