import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { Shadow } from '../../rules/model';
import { fixtureType } from '../../rules/setup';
import { giantsIn, shadeOver } from '../../rules/shadows';
import type { WiredWorld } from '../../rules/World';
import { WORTH, type Maxims } from './Habit';

/** The lighthouse goes on when this many shadows are out, and stays on until half of them are gone. */
const CROWD = 14;
/** A lantern is left to its battery while that holds more than this share. */
const CHARGED = 0.15;
/** Feeding a battery or a marker counts for this many times what habit makes of it. */
const DILIGENCE = 4;

/** Whether the shadow, at its own pace, will be on the causeway when the water next rises. */
function willDrown({ data, roads, tides, town }: WiredWorld, shadow: Shadow): boolean {
  const { tidalRoad } = town;
  if (!tides || tidalRoad === undefined) return false;
  const { next, route } = roads.under(shadow);
  if (shadow.road !== tidalRoad && !next.includes(tidalRoad)) return false;
  const pacesToStart = (shadow.road === tidalRoad ? 0 : route.length) - shadow.distance;
  const pacesToEnd = pacesToStart + roads.under({ road: tidalRoad, distance: 0 }).route.length;
  return tides.some(({ seconds }) => {
    const paces = (seconds * TICKS_PER_SECOND - data.nightTicks) * shadow.pacesPerTick;
    return paces > Math.max(0, pacesToStart) && paces < pacesToEnd;
  });
}

/**
 * Mind the door most, and be slow to switch. Ignore what the tide will take or a giant shades, do chores early, leave a
 * charged lantern to its battery, and light the lighthouse for a crowd or on empty roads.
 */
export function maximsFor(world: WiredWorld): Maxims {
  return {
    ignores: (shadow) => willDrown(world, shadow) || !!shadeOver(world, shadow, giantsIn(world)),
    urgency: (progress) => 0.3 + 6 * progress * progress * progress * progress,
    margin: 1.7,
    worthOf({ kind, charge = 0 }, isOn, burn, need) {
      const { battery } = fixtureType(world.tuning, kind);
      const isCharged = battery && !battery.vital && charge > CHARGED * battery.seconds * TICKS_PER_SECOND;
      if (kind !== 'lighthouse') return (isCharged ? 0 : burn) + DILIGENCE * need;
      const count = world.data.shadows.filter(({ at }) => !at).length;
      if (count >= (isOn ? CROWD / 2 : CROWD)) return WORTH.urgent;
      return count === 0 ? WORTH.chore : WORTH.least;
    },
  };
}
