import { kindsOf } from '../../../../sim/levels/content';
import { byKind } from '../../../../sim/state/byKind';
import { GameState, type Frozen, type Summary } from '../../../../sim/state/GameState';
import { Random } from '../../../../sim/state/Random';
import { SpatialGrid } from '../SpatialGrid';
import { STATS, upgraded, type Card } from './cardSchema';
import { toEnemyType, type EnemyEntry, type EnemyType } from './enemySchema';
import { runAttacks } from './fight/attacks';
import { applyBurns, runBuildings, runKeep } from './fight/defences';
import { moveEnemies } from './fight/movement';
import { rechargeEnergyAndDraw } from './fight/piles';
import { checkDiscard, checkPlay, discardCard, playCard } from './fight/playing';
import { removeDead, spawnDueEnemies } from './fight/spawning';
import { fireTriggers, gatherListeners, resetPowers } from './fight/triggers';
import { endWaveIfOver } from './fight/waves';
import { checkTake, goTo, skip, take } from './journey/choosing';
import { currentStop, fightAt, openColumns, wavesAt } from './journey/map';
import { drawMap } from './journey/stops';
import {
  cardOf,
  typeOf,
  type Copy,
  type LongCommand,
  type LongData,
  type LongEvent,
  type Refusal,
  type Stop,
  type World,
} from './model';
import { readDeckEntry, type Act, type Fight, type LongSetup } from './setup';

function startingData({ seed, tuning, deck: entries, relics }: LongSetup): LongData {
  const deck = entries.map((entry, id) => ({ id, ...readDeckEntry(entry) }));
  return {
    tick: 0,
    outcome: 'playing',
    phase: 'map',
    act: 0,
    map: [],
    route: [],
    choices: [],
    eventsMet: [],
    health: tuning.keep.health,
    maxHealth: tuning.keep.health,
    gold: tuning.spoils.startingGold,
    deck,
    relics: [...relics],
    found: [...new Set([...deck.map(({ card }) => card), ...relics])],
    structures: [],
    fights: 0,
    wave: 0,
    barrier: 0,
    energy: 0,
    boosts: byKind(STATS, () => 0),
    charge: { blades: 1, ballista: 1, draw: 0 },
    drawPile: [],
    hand: [],
    discards: [],
    lasting: [],
    arrivals: [],
    enemies: [],
    rageTick: 0,
    counters: {},
    triggersFired: 0,
    nextId: deck.length,
    kills: 0,
    cardsPlayed: 0,
    interrupts: 0,
    tally: {},
    damageTaken: Object.keys(tuning.enemies).map(() => 0),
    luck: byKind(['course', 'deck', 'rewards'], (stream) => new Random(seed, stream).save()),
  };
}

/** The long siege: three acts of fights and choices, on a map. */
export class LongState extends GameState<LongData, LongCommand, LongEvent> {
  /** For the view and the bots, to pass to the rules' functions that only read. */
  readonly world: World;

  constructor(readonly setup: LongSetup) {
    super(startingData(setup));
    const { cards, enemies } = setup.tuning;
    const types = kindsOf(enemies).map((id) => toEnemyType(id, enemies[id] as EnemyEntry));
    this.world = {
      ...setup,
      data: this.live,
      types,
      sides: new Map(Object.entries(cards).map(([id, card]) => [id, [card, upgraded(card)]])),
      listeners: new Map(),
      grid: new SpatialGrid(setup.arenaRadius, 2 * Math.max(...types.map(({ entry }) => entry.radius))),
      emit: (event) => this.emit(event),
      notify: (moment, subject) => fireTriggers(this.world, moment, subject),
    };
    resetPowers(this.world);
    drawMap(this.world);
  }

  check(command: LongCommand): Refusal | undefined {
    const { world, live } = this;
    if (live.outcome !== 'playing') return 'gameOver';
    switch (command.type) {
      case 'go':
        if (live.phase !== 'map') return 'notNow';
        return openColumns(live).includes(command.column) ? undefined : 'noRoad';
      case 'play':
        return checkPlay(world, command);
      case 'discard':
        return checkDiscard(world, command.slot);
      case 'take':
      case 'takeFor':
        if (live.phase !== 'choice') return 'notNow';
        return checkTake(world, command.choice, 'copy' in command ? command.copy : undefined);
      case 'skip':
        return live.phase === 'choice' ? undefined : 'notNow';
      // The short siege's commands share this game's schema.
      default:
        return 'notNow';
    }
  }

  protected perform(command: LongCommand): void {
    const { world } = this;
    if (command.type === 'go') goTo(world, command.column);
    else if (command.type === 'play') playCard(world, command);
    else if (command.type === 'discard') discardCard(world, command.slot);
    else if (command.type === 'take') take(world, command.choice, undefined);
    else if (command.type === 'takeFor') take(world, command.choice, command.copy);
    else skip(world);
  }

  protected runPhases(): void {
    const { world, live } = this;
    live.triggersFired = 0;
    if (live.phase !== 'fight') return;
    rechargeEnergyAndDraw(world);
    spawnDueEnemies(world);
    moveEnemies(world);
    applyBurns(world);
    runKeep(world);
    runBuildings(world);
    runAttacks(world);
    removeDead(world);
    endWaveIfOver(world);
  }

  protected override derive(): void {
    gatherListeners(this.world);
  }

  summary(): Summary {
    const { tick, outcome, phase, act, route, fights, wave, health, gold, energy, hand, deck } = this.live;
    const { relics, structures, enemies } = this.live;
    return {
      tick,
      outcome,
      phase,
      act: act + 1,
      stop: route.length,
      fights,
      wave,
      health: Math.ceil(health),
      gold,
      energy: Math.floor(energy),
      hand: hand.length,
      deck: deck.length,
      relics: relics.length,
      structures: structures.length,
      alive: enemies.length,
    };
  }

  get act(): Act {
    return this.setup.acts[this.live.act] as Act;
  }

  /** The stop that the keep is at, or was last at in this act. */
  get stop(): Frozen<Stop> | undefined {
    return currentStop(this.live);
  }

  /** How many stops the run has left behind it, in all its acts. */
  get stopsPassed(): number {
    const { act, route, phase, outcome } = this.live;
    const earlier = this.setup.acts.slice(0, act).reduce((sum, { rows }) => sum + rows.length + 1, 0);
    return earlier + route.length - Number(phase === 'fight' && outcome !== 'won');
  }

  /** Of the fight at this stop. */
  get waveCount(): number {
    return wavesAt(this.world, this.stop).length;
  }

  fightAt(stop: Frozen<Stop> | undefined): Fight {
    return fightAt(this.world, stop);
  }

  cardOf(copy: Omit<Copy, 'id'>): Card {
    return cardOf(this.world, copy);
  }

  typeOf(enemy: { readonly kind: number }): EnemyType {
    return typeOf(this.world, enemy);
  }
}
