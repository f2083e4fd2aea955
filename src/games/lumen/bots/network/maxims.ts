import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { Shadow } from '../../rules/model';
import { giantsIn, shadeOver } from '../../rules/shadows';
import type { WiredWorld } from '../../rules/World';
import type { Maxims } from './Habit';

/** The lighthouse goes on when this many shadows are out, and stays on until half of them are gone. */
const CROWD = 10;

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

/** Mind the door most, ignore what the tide will take or a giant shades, and light the lighthouse for a crowd or on empty roads. */
export function maximsFor(world: WiredWorld): Maxims {
  return {
    ignores: (shadow) => willDrown(world, shadow) || !!shadeOver(world, shadow, giantsIn(world)),
    urgency: (progress) => 0.05 + 6 * progress * progress * progress * progress,
    worthOf({ kind }, isOn) {
      if (kind !== 'lighthouse') return undefined;
      const count = world.data.shadows.filter(({ at }) => !at).length;
      if (count >= (isOn ? CROWD / 2 : CROWD)) return 'urgent';
      return count === 0 ? 'chore' : 'least';
    },
  };
}
