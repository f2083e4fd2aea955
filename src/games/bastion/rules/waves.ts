import type { Point } from '../../../sim/geometry/Route';
import { Random } from '../../../sim/state/Random';
import { toTicks } from '../../../sim/state/ticks';
import { drawCard } from './drawCard';
import type { Arrival, World } from './model';
import { offerCards } from './rewards';
import type { Wave } from './setup';
import { noBoosts } from './stats';
import { enemyType } from './tuning';

/** A point on the circle, in the direction of (x, y). */
function onCircle(radius: number, x: number, y: number): Point {
  const scale = radius / Math.sqrt(x * x + y * y);
  return { x: x * scale, y: y * scale };
}

/** Uses rejection sampling, because Math.sin can differ between JavaScript engines. */
function anyDirection(random: Random): Point {
  for (;;) {
    const [x, y] = [random.between(-1, 1), random.between(-1, 1)];
    if (x * x + y * y <= 1 && x * x + y * y > 0.1) return onCircle(1, x, y);
  }
}

function planArrivals({ data, arenaRadius, tuning, kinds }: World, wave: Wave, random: Random): Arrival[] {
  const { leadSeconds, packSeconds, packSpread } = tuning.spawning;
  const regulars = kinds.filter((kind) => Object.hasOwn(wave.weights, kind));
  const arrivals: Arrival[] = [];
  const tickAt = (seconds: number): number => data.tick + Math.round(toTicks(leadSeconds + seconds));
  const packs = Math.ceil(wave.count / wave.pack);
  const sides = Array.from({ length: packs }, () => anyDirection(random));
  for (let index = 0; index < wave.count; index++) {
    const { x, y } = sides[index % packs] as Point;
    const aside = random.between(-packSpread, packSpread);
    const seconds =
      (wave.seconds * (index % packs)) / Math.max(1, packs - 1) + random.between(0, packSeconds);
    const kind = random.weighted(regulars, (regular) => wave.weights[regular] ?? 0) ?? regulars[0] ?? '';
    arrivals.push({ kind, tick: tickAt(seconds), ...onCircle(arenaRadius, x - y * aside, y + x * aside) });
  }
  for (const kind of wave.champion ? kinds.filter((kind) => enemyType(tuning, kind).champion) : []) {
    const { x, y } = anyDirection(random);
    arrivals.push({ kind, tick: tickAt(wave.seconds / 2), ...onCircle(arenaRadius, x, y) });
  }
  return arrivals.sort((a, b) => b.tick - a.tick);
}

/** Energy and the hand reset for each wave. Health carries over. */
export function startWave(world: World): void {
  const { data, tuning, waves } = world;
  const wave = waves[data.wave++] as Wave;
  data.phase = 'fight';
  data.offer = [];
  data.energy = Math.min(tuning.energy.start, tuning.energy.max);
  data.charge = { melee: 1, ranged: 1, draw: 0 };
  data.arrivals = Random.resume(data.luck.course, (random) => planArrivals(world, wave, random));
  data.rageTick = (data.arrivals[0] as Arrival).tick + Math.round(toTicks(tuning.rage.afterSeconds));
  data.drawPile = Random.resume(data.luck.deck, (random) => random.shuffled(data.drawPile));
  world.emit({ type: 'waveStarted', wave: data.wave });
  for (let drawn = 0; drawn < tuning.hand.opening; drawn++) drawCard(world);
}

export function spawnDueEnemies(world: World): void {
  const { data, tuning, waves } = world;
  while ((data.arrivals.at(-1)?.tick ?? Infinity) <= data.tick) {
    const { kind, x, y } = data.arrivals.pop() as Arrival;
    const { radius, mass } = enemyType(tuning, kind);
    const health = Math.ceil(
      enemyType(tuning, kind).health * tuning.toughness * (waves[data.wave - 1] as Wave).toughness,
    );
    data.enemies.push({
      id: data.nextId++,
      kind,
      x,
      y,
      radius,
      mass,
      dx: 0,
      dy: 0,
      pace: 1,
      blocked: false,
      strides: 0,
      health,
      fullHealth: health,
      incoming: 0,
      windUp: 0,
      stunTicks: 0,
      slow: 0,
      drag: 0,
      hitTick: -60,
    });
    world.emit({ type: 'spawned', kind, x, y });
  }
  if (data.tick === data.rageTick) world.emit({ type: 'enraged' });
}

export function endWaveIfOver(world: World): void {
  const { data, waves } = world;
  if (data.health <= 0) {
    data.outcome = 'lost';
    return world.emit({ type: 'lost' });
  }
  if (data.enemies.length + data.arrivals.length + data.bolts.length > 0) return;
  data.drawPile = [...data.drawPile, ...data.hand.splice(0), ...data.discards.splice(0)].sort(
    (a, b) => a.id - b.id,
  );
  Object.assign(data, { boosts: noBoosts(), barrier: 0, arrows: [], tars: [] });
  if (data.wave === waves.length) {
    data.outcome = 'won';
    return world.emit({ type: 'won' });
  }
  world.emit({ type: 'waveCleared', wave: data.wave });
  if (waves[data.wave - 1]?.champion) data.phase = 'upgrade';
  else offerCards(world);
}
