import { kindsOf } from '../../../sim/levels/content';
import { byKind } from '../../../sim/state/byKind';
import { GameState, type Summary } from '../../../sim/state/GameState';
import { Random } from '../../../sim/state/Random';
import { moveCrowd } from './crowd';
import { removeDeadEnemies, rageOf } from './damage';
import { cardOf, checkDiscard, checkPlay, discardCard, playCard, rechargeEnergyAndDraw } from './deck';
import { attackTower, landBolts, applyTar } from './enemies';
import type { BastionCommand, BastionData, BastionEvent, Copy, Enemy, Refusal, World } from './model';
import { checkRemove, checkTake, offerCards, removeCard, takeCard } from './rewards';
import type { BastionSetup } from './setup';
import { SpatialGrid } from './SpatialGrid';
import { noBoosts, statOf } from './stats';
import { runTowerAttacks, landArrows, nextTarget } from './tower';
import { type Card, type Stat, enemyType } from './tuning';
import { endWaveIfOver, spawnDueEnemies, startWave } from './waves';

export class BastionState extends GameState<BastionData, BastionCommand, BastionEvent> {
  private readonly world: World;

  constructor(readonly setup: BastionSetup) {
    const { seed, tuning, arenaRadius } = setup;
    const kinds = kindsOf(tuning.enemies);
    const types = tuning.cards.flatMap(({ startingCopies }, type) =>
      Array<number>(startingCopies).fill(type),
    );
    super({
      tick: 0,
      outcome: 'playing',
      phase: 'ready',
      wave: 0,
      health: tuning.tower.health,
      barrier: 0,
      energy: 0,
      boosts: noBoosts(),
      upgrades: [],
      charge: { melee: 1, ranged: 1, draw: 0 },
      drawPile: types.map((type, id) => ({ id, type })),
      hand: [],
      discards: [],
      offer: [],
      arrivals: [],
      rageTick: 0,
      enemies: [],
      arrows: [],
      bolts: [],
      tars: [],
      nextId: types.length,
      kills: 0,
      cardsPlayed: 0,
      damageTaken: byKind(kinds, () => 0),
      luck: {
        course: new Random(seed, 'course').save(),
        deck: new Random(seed, 'deck').save(),
        rewards: new Random(seed, 'rewards').save(),
      },
    });
    const widest = 2 * Math.max(...kinds.map((kind) => enemyType(tuning, kind).radius));
    const grid = new SpatialGrid(arenaRadius, widest);
    this.world = { ...setup, kinds, grid, data: this.live, emit: (event) => this.emit(event) };
  }

  check(command: BastionCommand): Refusal | undefined {
    const { outcome, phase } = this.live;
    if (outcome !== 'playing') return 'gameOver';
    switch (command.type) {
      case 'start':
        return phase === 'ready' ? undefined : 'notNow';
      case 'play':
        return checkPlay(this.world, command);
      case 'discard':
        return checkDiscard(this.world, command.slot);
      case 'take':
        return checkTake(this.world, command.choice);
      case 'remove':
        return phase === 'reward' ? checkRemove(this.world, command.card) : 'notNow';
      case 'skip':
        return phase === 'reward' ? undefined : 'notNow';
      // The long siege's commands share this game's schema.
      default:
        return 'notNow';
    }
  }

  protected perform(command: BastionCommand): void {
    const { world, live } = this;
    if (command.type === 'play') return playCard(world, command);
    if (command.type === 'discard') return discardCard(world, command.slot);
    if (command.type === 'remove') removeCard(world, command.card);
    if (command.type === 'take') {
      this.emit({ type: 'chosen' });
      if (live.phase === 'upgrade') {
        live.upgrades.push(command.choice);
        return offerCards(world);
      }
      takeCard(world, command.choice);
    }
    startWave(world);
  }

  protected runPhases(): void {
    const { world } = this;
    if (this.live.phase !== 'fight') return;
    rechargeEnergyAndDraw(world);
    spawnDueEnemies(world);
    applyTar(world);
    moveCrowd(world);
    landArrows(world);
    runTowerAttacks(world);
    attackTower(world);
    landBolts(world);
    removeDeadEnemies(world);
    endWaveIfOver(world);
  }

  summary(): Summary {
    const { tick, outcome, phase, wave, health, energy, hand, enemies } = this.live;
    return {
      tick,
      outcome,
      phase,
      wave,
      health: Math.ceil(health),
      energy: Math.floor(energy),
      hand: hand.length,
      deck: this.deck.length,
      alive: enemies.length,
    };
  }

  /** Every card that the player owns: the draw pile, the hand and the discards. */
  get deck(): readonly Readonly<Copy>[] {
    const { drawPile, hand, discards } = this.live;
    return [...drawPile, ...hand, ...discards];
  }

  get wavesCleared(): number {
    const { wave, phase, outcome } = this.live;
    return phase === 'fight' && outcome !== 'won' ? wave - 1 : wave;
  }

  get rage(): number {
    return this.live.phase === 'fight' ? rageOf(this.world) : 1;
  }

  /** The enemy that the ballista would shoot now. */
  get target(): Readonly<Enemy> | undefined {
    return nextTarget(this.world);
  }

  stat(stat: Stat): number {
    return statOf(this.world, stat);
  }

  cardOf(copy: Pick<Copy, 'type'>): Card {
    return cardOf(this.setup.tuning, copy);
  }
}
