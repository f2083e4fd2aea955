import { Random } from '../../../../../sim/state/Random';
import { toTicks } from '../../../../../sim/state/ticks';
import { fromTower } from '../../crowd';
import { fightAt, currentStop } from '../journey/map';
import { foundEnemy, noteFound } from '../journey/offers';
import { claimSpoils } from '../journey/stops';
import type { Arrival, World } from '../model';
import { directionOf } from '../sectors';
import type { Pack } from '../setup';
import { wear } from './building';
import { dealHand, shuffleDeck } from './piles';
import { kindNamed } from './spawning';
import { resetPowers } from './triggers';

/** As tangents: how far a pack may be from its sector's middle, and each member from the pack's. */
const SPREAD = { pack: 0.12, member: 0.3 };

function arrivalsOf(world: World, { kind, count, sector, at }: Pack, random: Random): Arrival[] {
  const { data, tuning, arenaRadius } = world;
  const { leadSeconds, gapSeconds } = tuning.waves;
  const along = directionOf(sector);
  const middle = random.between(-SPREAD.pack, SPREAD.pack);
  return Array.from({ length: count }, (_, index) => {
    const side = middle + random.between(-SPREAD.member, SPREAD.member);
    const way = { x: along.x + side * along.y, y: along.y - side * along.x };
    const scale = arenaRadius / fromTower(way);
    const tick = data.tick + Math.round(toTicks(leadSeconds + at + index * gapSeconds));
    return { kind: kindNamed(world, kind), sector, tick, x: way.x * scale, y: way.y * scale };
  });
}

function startWave(world: World, packs: readonly Pack[]): void {
  const { data, tuning } = world;
  data.wave++;
  for (const { kind } of packs) noteFound(world, foundEnemy(kind));
  data.arrivals = Random.resume(data.luck.course, (random) =>
    packs.flatMap((pack) => arrivalsOf(world, pack, random)),
  ).sort((a, b) => b.tick - a.tick);
  data.rageTick = (data.arrivals[0]?.tick ?? data.tick) + toTicks(tuning.waves.rageAfterSeconds);
  data.barrier = 0;
  data.energy = Math.max(data.energy, tuning.energy.start);
  dealHand(world);
  world.emit({ type: 'waveStarted' });
  world.notify('waveStarted');
}

export function startFight(world: World): void {
  const { data } = world;
  data.phase = 'fight';
  data.fights++;
  data.wave = data.energy = 0;
  data.damageTaken.fill(0);
  shuffleDeck(world);
  world.notify('fightStarted');
  startWave(world, fightAt(world, currentStop(data))[0] ?? []);
}

function endFight(world: World): void {
  const { data, tuning } = world;
  world.notify('fightWon');
  data.phase = 'choice';
  [data.drawPile, data.hand, data.discards] = [[], [], []];
  data.barrier = 0;
  resetPowers(world);
  for (const structure of data.structures) wear(world, structure, tuning.erosion * structure.fullHealth);
  claimSpoils(world);
}

/** If the keep falls with the last enemy, the run is lost. */
export function endWaveIfOver(world: World): void {
  const { data } = world;
  if (data.health <= 0) {
    data.outcome = 'lost';
    return world.emit({ type: 'lost' });
  }
  if (data.tick === Math.floor(data.rageTick) + 1) world.emit({ type: 'enraged' });
  if (data.enemies.length > 0 || data.arrivals.length > 0) return;
  const next = fightAt(world, currentStop(data))[data.wave];
  if (next) startWave(world, next);
  else endFight(world);
}
