import * as v from 'valibot';
import type { Point } from '../../../../sim/geometry/Route';
import { wholeIn } from '../../../../sim/levels/schemas';
import type { BaseData } from '../../../../sim/state/GameState';
import type { Body } from '../crowd';
import { commandSchema as shortCommandSchema } from '../model';
import type { SpatialGrid } from '../SpatialGrid';
import type { Action, Card, Effect, Moment, Stat, StructureType, Trigger } from './cardSchema';
import type { EnemyType, Move } from './enemySchema';
import type { LongSetup, SiteGain, StopKind } from './setup';

export interface Enemy extends Body {
  id: number;
  /** An index into the world's `types`. */
  kind: number;
  sector: number;
  /** From the keep's centre. */
  distance: number;
  /** The least `distance` that the crowd may jostle it to on this tick. */
  floor: number;
  /** How far it moved on the latest tick. */
  dx: number;
  dy: number;
  /** The fraction of its full speed that it is moving at. It drops in a queue. */
  pace: number;
  /** The distance walked, which drives the walk animation. */
  strides: number;
  /** How many of the trap's rows lie between it and the keep. */
  rowsAhead: number;
  health: number;
  fullHealth: number;
  hitTick: number;
  /** Attack progress, from 0 to 1. */
  windUp: number;
  /** Each of these is the tick at which the status ends. */
  stunnedUntil: number;
  burningUntil: number;
  tarredUntil: number;
  markedUntil: number;
  /** The card or relic that its burn is credited to. */
  burnSource: string;
  /** How far it has still to be dragged: inward, or outward if negative. */
  drag: number;
  /** For a champion: how many moves it has begun before this one, and the damage taken in this wind-up. */
  move: number;
  stagger: number;
  /** The sector that a champion is making for, or -1 while it charges. */
  station: number;
}

export interface Arrival extends Point {
  kind: number;
  sector: number;
  tick: number;
}

/** One copy of a card. `card` is a key of `tuning.cards`. */
export interface Copy {
  id: number;
  card: string;
  upgraded: boolean;
  /** Until this tick it stays among the discards. */
  restsUntil?: number;
}

export interface Structure {
  copy: Copy;
  plot: StructureType['plot'];
  sector: number;
  health: number;
  fullHealth: number;
  /** Its timer, from 0 to 1. */
  charge: number;
  builtTick: number;
}

export interface Stop {
  kind: StopKind;
  /** An index into the act's fights or elites. */
  fight: number;
  /** How many sectors clockwise the fight is turned. */
  turn: number;
  /** The columns of the next row that it leads to. */
  next: number[];
}

export type Gain =
  SiteGain | { type: 'card'; card: string; upgraded: boolean } | { type: 'relic'; relic: string };

export interface Offer {
  price: number;
  gains: Gain[];
  sold: boolean;
}

/** A question for the player. A trader's stays up until it is skipped, and any other takes one answer. */
export interface Choice {
  kind: 'cards' | 'relics' | 'trader' | 'site';
  /** A key of `tuning.sites`, for a `site`. */
  site: string;
  offers: Offer[];
}

/** What a card or a relic has done in this run. */
export interface Tally {
  uses: number;
  damage: number;
  /** Barrier given, health repaired, and blows that a building took. */
  protection: number;
  /** Enemies stunned, tarred, marked or dragged. */
  hindered: number;
  energy: number;
}

export interface LongData extends BaseData {
  phase: 'map' | 'fight' | 'choice';
  /** From 0. */
  act: number;
  /** This act's rows of stops, and the column taken on each row so far. */
  map: Stop[][];
  route: number[];
  /** The first is the one being asked. */
  choices: Choice[];
  /** The events that have been met. None comes twice while there are others. */
  eventsMet: string[];
  health: number;
  maxHealth: number;
  gold: number;
  deck: Copy[];
  relics: string[];
  /** The ids of the cards, relics and enemies that the player has been shown. */
  found: string[];
  structures: Structure[];

  /** How many fights have begun, and the wave of the latest, from 1. */
  fights: number;
  wave: number;
  barrier: number;
  energy: number;
  boosts: Record<Stat, number>;
  /** Timers that fill from 0 to 1. */
  charge: { blades: number; ballista: number; draw: number };
  drawPile: Copy[];
  hand: Copy[];
  discards: Copy[];
  /** The cards that are in force for the rest of the fight. */
  lasting: Copy[];
  /** Enemies yet to spawn in this wave, sorted so that the next is last. */
  arrivals: Arrival[];
  enemies: Enemy[];
  rageTick: number;
  /** For triggers that wait for every so many moments. */
  counters: Record<string, number>;
  /** How many triggers have fired on this tick. */
  triggersFired: number;

  nextId: number;
  kills: number;
  cardsPlayed: number;
  interrupts: number;
  /** By the id of a card or a relic, or by `KEEP`. */
  tally: Record<string, Tally>;
  /** In the latest fight, by kind of enemy. */
  damageTaken: number[];
  /** Saved random generator states. They are separate so that the deck does not affect the map or the enemies. */
  luck: Record<'course' | 'deck' | 'rewards', number[]>;
}

/** The source of the blades' and the ballista's damage. No id can be spelled so. */
export const KEEP = '@keep';

const index = wholeIn(0, 100_000);
export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('go'), column: index }),
  /** `copy` is the id of the deck's card that the offer is to upgrade, remove or duplicate. */
  v.object({ type: v.literal('takeFor'), choice: index, copy: index }),
  ...shortCommandSchema.options,
]);
export type LongCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | 'gameOver'
  | 'notNow'
  | 'noRoad'
  | 'noCard'
  | 'notEnoughEnergy'
  | 'notEnoughGold'
  | 'notEnoughHealth'
  | 'needsAim'
  | 'needsEnemy'
  | 'needsBuilding'
  | 'needsCard'
  | 'outOfBounds'
  | 'tooSoft'
  | 'alreadyUpgraded'
  | 'deckTooSmall';

export type LongEvent =
  | { type: 'waveStarted' | 'fightWon' | 'actStarted' | 'drawn' | 'reshuffled' | 'swung' }
  | { type: 'enraged' | 'cursed' | 'drained' | 'won' | 'lost' }
  | { type: 'gained'; gain: Gain }
  | { type: 'triggered'; source: string }
  | { type: 'discarded' | 'exhausted'; copy: Copy }
  | ({ type: 'played'; copy: Copy } & Point)
  | { type: 'built' | 'fell'; structure: Structure }
  /** An effect on the keep. */
  | { type: 'aided'; effect: Effect['type']; amount: number }
  /** An action on enemies, aimed at the point. */
  | ({ type: 'acted'; source: string; action: Action; from: Point } & Point)
  | ({ type: 'arrow'; from: Point; blocked: boolean } & Point)
  | ({ type: 'blazed' | 'interrupted' | 'exploded' | 'trapped' } & Point)
  | ({ type: 'hurt'; damage: number } & Point)
  | ({ type: 'spawned' | 'killed'; kind: number } & Point)
  | ({ type: 'moved'; kind: number; move: Move } & Point)
  /** The position is the attacker's. */
  | ({ type: 'struck' | 'battered'; kind: number; damage: number } & Point);

/** A trigger that is in force, from a relic or a lasting card. */
export interface Listener {
  /** Names its counter. */
  readonly key: string;
  readonly source: string;
  readonly trigger: Trigger;
  readonly action: Action;
  /** While its action is running, it does not fire again. */
  firing: boolean;
}

/** The context passed to every rules function. */
export interface World extends Omit<LongSetup, 'seed' | 'origin'> {
  readonly data: LongData;
  readonly types: readonly EnemyType[];
  /** Each card as it is found, and upgraded. */
  readonly sides: ReadonlyMap<string, readonly [Card, Card]>;
  /** Derived from the relics and the lasting cards. */
  readonly listeners: Map<Moment, Listener[]>;
  /** Scratch space, refilled on every use. */
  readonly grid: SpatialGrid;
  emit(event: LongEvent): void;
  /** Fires the triggers that wait for this moment. It is here because triggers and effects call each other. */
  notify(moment: Moment, subject?: Enemy | Point): void;
}

export function cardOf({ sides }: Pick<World, 'sides'>, { card, upgraded }: Omit<Copy, 'id'>): Card {
  return sides.get(card)?.[Number(upgraded)] as Card;
}

export function typeOf({ types }: Pick<World, 'types'>, { kind }: { readonly kind: number }): EnemyType {
  return types[kind] as EnemyType;
}
