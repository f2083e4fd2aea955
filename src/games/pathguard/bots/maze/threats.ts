import { flightBetween } from '../../rules/maze/enemies';
import type { Island } from '../../rules/maze/Island';
import { bridgesOpen, enemyType, type EnemyType, type MazeSetup, type Wave } from '../../rules/maze/setup';
import type { Gait } from '../../rules/maze/Ways';

/** A pack that a layout must stop, as a bot reckons it. */
export interface Threat {
  readonly kind: string;
  readonly type: EnemyType;
  /** A pack that follows a breaker takes the breaker's way. */
  readonly gait: Gait;
  readonly spawn: number;
  readonly bridgesOpen: boolean;
  readonly count: number;
  readonly gapSeconds: number;
  readonly toughness: number;
  /** Less than 1 for a later wave, which there will be more coins to meet. */
  readonly weight: number;
  readonly wavesAhead: number;
}

/** Of the packs in these waves, the worst of each kind from each spawn. `worth` is the player's coins and all that they have bought. */
export function threatsIn(
  setup: MazeSetup,
  waves: readonly Wave[],
  firstWave: number,
  worth: number,
): Threat[] {
  const worst = new Map<string, Threat>();
  const sizeOf = ({ count, toughness, weight }: Threat): number => Math.sqrt(count) * toughness * weight;
  let worthThen = Math.max(1, worth);
  for (const [wavesAhead, { packs, toughness, reward }] of waves.entries()) {
    const share = Math.max(1, worth) / worthThen;
    const weight = wavesAhead === 0 ? 1 : 0.9 * share * Math.sqrt(share);
    for (const { kind, spawn, count, gapSeconds, seconds } of packs) {
      const type = enemyType(setup.tuning, kind);
      const ahead = packs.find((pack) => pack.seconds < seconds && enemyType(setup.tuning, pack.kind).breaks);
      const breaks = type.breaks ?? (ahead && enemyType(setup.tuning, ahead.kind).breaks);
      const open = bridgesOpen(setup, firstWave + wavesAhead);
      const gait = { leaps: type.leaps, breaks };
      const threat = {
        kind,
        type,
        gait,
        spawn,
        bridgesOpen: open,
        count,
        gapSeconds,
        toughness,
        weight,
        wavesAhead,
      };
      const key = [kind, spawn, open, breaks?.towers].join();
      const known = worst.get(key);
      if (!known || (known.wavesAhead > 0 && sizeOf(threat) > sizeOf(known))) worst.set(key, threat);
      else if (wavesAhead === 0 && count > known.count) worst.set(key, threat);
    }
    worthThen += reward;
  }
  return [...worst.values()];
}

/** The cell under a flier after each cell of its flight. */
export function flightPath(island: Island, spawn: number): number[] {
  return island.stops.flatMap((stop, leg) => {
    const start = [island.spawns[spawn], ...island.stops][leg] as number;
    const [from, to] = [island.cellAt(start), island.cellAt(stop)];
    const steps = Math.ceil(flightBetween(island, start, stop));
    return Array.from({ length: steps }, (_, step) =>
      island.indexOf({
        x: Math.round(from.x + ((to.x - from.x) * step) / steps),
        y: Math.round(from.y + ((to.y - from.y) * step) / steps),
      }),
    );
  });
}
