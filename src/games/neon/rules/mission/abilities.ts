import { isOnBoard, type Cell } from '../../../../sim/geometry/board';
import { toTicks } from '../../../../sim/state/ticks';
import type { Enemy, Refusal, Tower, World } from '../model';
import { interrupt } from './bosses';
import type { EnemyStatus, Mission, TowerStatus } from './model';
import { isInside } from './status';
import { ABILITIES, type Ability } from './tuning';

export type Cast = Cell & { readonly ability: Ability };

/** An EMP reaches enemies, cloaked or under a dome, but not in a tunnel. Overdrive reaches towers. */
export function targetsOf({ data, mission }: World, { ability, x, y }: Cast): (Enemy | Tower)[] {
  const circle = { x, y, radiusCells: mission?.tuning.abilities[ability].radiusCells ?? 0 };
  const all = ability === 'emp' ? data.enemies.filter(({ status }) => !status?.inTunnel) : data.towers;
  return all.filter((target) => isInside(target, circle));
}

export function checkAbility(world: World, cast: Cast): Refusal | undefined {
  const { mission, track, data } = world;
  if (!mission?.tuning.abilities[cast.ability].available) return 'noAbility';
  if (mission.data.abilityTicks[cast.ability] > 0) return 'coolingDown';
  if (data.openWaves.length === 0) return 'noWave';
  return isOnBoard(track, cast) && targetsOf(world, cast).length > 0 ? undefined : 'noTarget';
}

export function useAbility(world: World, mission: Mission, { ability, x, y }: Cast): void {
  const { cooldownSeconds, radiusCells, seconds } = mission.tuning.abilities[ability];
  const until = world.data.tick + toTicks(seconds);
  mission.data.abilityTicks[ability] = toTicks(cooldownSeconds);
  world.emit({ type: 'abilityUsed', ability, x, y, radiusCells });
  for (const target of targetsOf(world, { ability, x, y })) {
    if ('health' in target) {
      Object.assign(target, { shield: 0, hitTick: world.data.tick });
      (target.status as EnemyStatus).stunned = until;
      interrupt(world, target);
    } else {
      Object.assign(target.status as TowerStatus, { boostedUntil: until, darkUntil: 0, offline: false });
    }
  }
}

export function coolDown({ data }: World, { data: { switchTicks, abilityTicks } }: Mission): void {
  const isWaveOn = data.openWaves.length > 0;
  for (const [branch, ticks] of switchTicks.entries())
    switchTicks[branch] = isWaveOn ? Math.max(0, ticks - 1) : 0;
  if (isWaveOn)
    for (const ability of ABILITIES) abilityTicks[ability] = Math.max(0, abilityTicks[ability] - 1);
}
