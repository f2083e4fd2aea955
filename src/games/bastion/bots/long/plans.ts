import type { Point } from '../../../../sim/geometry/Route';
import { isCaught } from '../../rules/damage';
import { aimOf, isLasting, type Card, type StructureType } from '../../rules/long/cardSchema';
import { structureAt } from '../../rules/long/fight/building';
import { kindNamed } from '../../rules/long/fight/spawning';
import { currentStop, fightAt } from '../../rules/long/journey/map';
import { typeOf, type World } from '../../rules/long/model';
import { ALL_SECTORS, pointIn } from '../../rules/long/sectors';
import { worthOnEnemy, worthOnKeep, type FollowUps } from './appraisal';
import { WORTH, type Threat } from './threat';

// Where a card is best played, and what it is worth there.

export interface Plan {
  readonly worth: number;
  readonly at?: Readonly<Point>;
}

export interface Survey {
  readonly threats: readonly Threat[];
  readonly followUps: FollowUps;
  /** How many aim points are compared. */
  readonly spots: number;
}

const AIM_STEPS_PER_CELL = 4;
const NO_PLAN: Plan = { worth: -Infinity };

/** Rounded toward the keep, which keeps the point inside the arena. */
export function aimAt({ x, y }: Readonly<Point>, { arenaRadius }: World): Point {
  const scale = Math.min(1, (arenaRadius - 0.25) / Math.sqrt(x * x + y * y)) * AIM_STEPS_PER_CELL;
  return { x: Math.round(x * scale) / AIM_STEPS_PER_CELL, y: Math.round(y * scale) / AIM_STEPS_PER_CELL };
}

export function aimAtSector(sector: number, world: World): Point {
  return aimAt(pointIn(sector, world.tuning.field.trapRadius), world);
}

function best(plans: readonly Plan[]): Plan {
  return plans.reduce((a, b) => (b.worth > a.worth ? b : a), NO_PLAN);
}

/** The health of the walkers that have yet to pass each sector's plots in this fight. Later waves count for less. */
function trafficBySector(world: World, heavyOnly: boolean): number[] {
  const { data, tuning } = world;
  const traffic = ALL_SECTORS.map(() => 0);
  function add(enemy: { kind: number; sector: number }, count: number): void {
    const { entry, flies, standOff, heavy, champion } = typeOf(world, enemy);
    const weight = champion ? 0.15 : flies || standOff > 0 ? 0.1 : 1;
    if (heavy || !heavyOnly) (traffic[enemy.sector] as number) += count * weight * entry.health;
  }
  for (const enemy of data.enemies) if (enemy.distance > tuning.field.buildingRadius) add(enemy, 1);
  for (const arrival of data.arrivals) add(arrival, 1);
  for (const { kind, sector, count } of fightAt(world, currentStop(data)).slice(data.wave).flat())
    add({ kind: kindNamed(world, kind), sector }, 0.6 * count);
  return traffic;
}

function planStructure(
  world: World,
  card: Card,
  { plot, seconds, range, sprungBy, health }: StructureType,
): Plan {
  const { data, acts } = world;
  const traffic = trafficBySector(world, sprungBy === 'heavy');
  // What works at a distance is safer where nobody comes.
  const isRemote = seconds !== undefined && (range === undefined ? card.target === 'keep' : range > 8);
  return best(
    ALL_SECTORS.map((sector) => {
      if (plot === 'trap' && acts[data.act]?.ground[sector] === 'bog') return NO_PLAN;
      const here = Math.min(1, (traffic[sector] ?? 0) / 250);
      const beside = Math.min(1, ((traffic[(sector + 1) % 6] ?? 0) + (traffic[(sector + 5) % 6] ?? 0)) / 250);
      const use = isRemote ? 1 - 0.3 * here : seconds ? 0.5 + 0.2 * here + 0.4 * beside : 0.2 + here;
      const old = structureAt(data, sector, plot);
      const lost = old ? 20 + (100 * old.health) / old.fullHealth : 0;
      const full = 35 + 30 * card.cost + (plot === 'building' ? 0.2 * health : 0);
      return { worth: full * use - lost, at: aimAtSector(sector, world) };
    }),
  );
}

function planArea(world: World, radius: number, worths: readonly number[], { threats, spots }: Survey): Plan {
  const catchAt = (at: Readonly<Point>): Plan & { middle: Point } => {
    let [worth, x, y, count] = [0, 0, 0, 0];
    for (let index = 0; index < threats.length; index++) {
      const { enemy } = threats[index] as Threat;
      if (!isCaught(enemy, at.x, at.y, radius)) continue;
      worth += worths[index] as number;
      x += enemy.x;
      y += enemy.y;
      count++;
    }
    return { worth, at, middle: count > 0 ? { x: x / count, y: y / count } : at };
  };
  const stride = Math.ceil(threats.length / spots);
  const [first] = threats
    .filter((_, index) => index % stride === 0)
    .map(({ enemy }) => catchAt(aimAt(enemy, world)))
    .sort((a, b) => b.worth - a.worth);
  if (!first) return NO_PLAN;
  return spots > 3 ? best([first, catchAt(aimAt(first.middle, world))]) : first;
}

function planAttack(world: World, card: Card, survey: Survey): Plan {
  const { threats, followUps } = survey;
  const worths = threats.map((threat) => worthOnEnemy(world, card, threat, followUps));
  const sum = (counts: (threat: Threat) => boolean): number =>
    threats.reduce((total, threat, index) => total + (counts(threat) ? (worths[index] ?? 0) : 0), 0);
  const aim = aimOf(card);
  if (aim === 'area') return planArea(world, card.radius ?? 0, worths, survey);
  if (aim === 'one')
    return best(threats.map(({ enemy }, index) => ({ worth: worths[index] ?? 0, at: aimAt(enemy, world) })));
  if (!aim) return { worth: sum(() => true) };
  const topples = card.effects.some(({ type }) => type === 'topple');
  return best(
    ALL_SECTORS.map((sector) => {
      const building = structureAt(world.data, sector, 'building');
      if (topples && !building) return NO_PLAN;
      const lost = topples ? 20 + (building?.health ?? 0) : 0;
      return { worth: sum(({ enemy }) => enemy.sector === sector) - lost, at: aimAtSector(sector, world) };
    }),
  );
}

export function planFor(world: World, card: Card, survey: Survey): Plan {
  const { data } = world;
  if (card.structure) return planStructure(world, card, card.structure);
  if (isLasting(card)) {
    const wavesLeft = fightAt(world, currentStop(data)).length - data.wave;
    const isLong = data.arrivals.length > 0 || data.enemies.some((enemy) => typeOf(world, enemy).champion);
    return { worth: (20 + 22 * card.cost) * (wavesLeft + (isLong ? 1 : 0.3)) };
  }
  // All that a curse does is leave the hand.
  if (card.effects.length === 0) return { worth: WORTH.card + 0.5 * WORTH.energy };
  const attack = card.target === 'keep' ? { worth: 0 } : planAttack(world, card, survey);
  return { ...attack, worth: attack.worth + worthOnKeep(world, card, survey.threats) };
}
