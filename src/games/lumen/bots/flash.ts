import type { LumenState } from '../rules/LumenState';
import type { LumenCommand } from '../rules/model';

/** Uses Flash once any shadow has covered `share` of the way to the substation. */
export function flashIfPressed({ data, roads }: LumenState, share: number): LumenCommand | undefined {
  return data.flashCharge === 1 &&
    data.shadows.some((shadow) => roads.progressOf(shadow) > roads.length * share)
    ? { type: 'flash' }
    : undefined;
}
