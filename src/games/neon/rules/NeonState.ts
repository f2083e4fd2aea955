import type { Cell } from '../../../sim/geometry/board';
import { Route } from '../../../sim/geometry/Route';
import { kindsOf } from '../../../sim/levels/content';
import { byKind } from '../../../sim/state/byKind';
import { GameState, type Summary } from '../../../sim/state/GameState';
import { build, checkBuild, checkUpgrade, nextTier, refundFor, sell, towerAt, upgrade } from './building';
import { slowEnemies, leakArrivedEnemies, moveAndHealEnemies } from './enemies';
import type { Enemy, NeonCommand, NeonData, NeonEvent, Refusal, Tower, World } from './model';
import type { NeonSetup } from './setup';
import { indexShots, landShots } from './shots';
import { findTarget } from './targeting';
import { fireTowers, markTowersSeenWave } from './towers';
import type { Tier } from './tuning';
import {
  checkStartWave,
  earlyBonus,
  payFinishedWaves,
  scheduleOf,
  spawnDueEnemies,
  startWave,
  unspawned,
} from './waves';

export class NeonState extends GameState<NeonData, NeonCommand, NeonEvent> {
  readonly route: Route;
  private readonly world: World;

  constructor(readonly setup: NeonSetup) {
    const { track, waves, tuning } = setup;
    super({
      tick: 0,
      outcome: 'playing',
      credits: tuning.startingCredits,
      lives: tuning.startingLives,
      wavesStarted: 0,
      waveStartTick: 0,
      spawned: 0,
      openWaves: [],
      nextId: 1,
      towers: [],
      enemies: [],
      shots: [],
      kills: 0,
      damageByKind: byKind(kindsOf(tuning.towers), () => 0),
      livesLostByWave: [],
    });
    const route = (this.route = new Route(track.route));
    const arrivals = waves.map(scheduleOf);
    this.world = {
      track,
      waves,
      tuning,
      route,
      arrivals,
      data: this.live,
      shotsAt: new Map(),
      emit: (event) => this.emit(event),
    };
  }

  check(command: NeonCommand): Refusal | undefined {
    if (this.live.outcome !== 'playing') return 'gameOver';
    if (command.type === 'startWave') return checkStartWave(this.world);
    if (command.type === 'build') return checkBuild(this.world, command);
    const tower = towerAt(this.world, command);
    if (!tower) return 'noTower';
    return command.type === 'upgrade' ? checkUpgrade(this.world, tower) : undefined;
  }

  protected perform(command: NeonCommand): void {
    if (command.type === 'startWave') return startWave(this.world);
    if (command.type === 'build') return build(this.world, command);
    const tower = towerAt(this.world, command) as Tower;
    switch (command.type) {
      case 'upgrade':
        return upgrade(this.world, tower);
      case 'sell':
        return sell(this.world, tower);
      case 'target':
        tower.targeting = command.targeting;
    }
  }

  protected runPhases(): void {
    markTowersSeenWave(this.world);
    slowEnemies(this.world);
    moveAndHealEnemies(this.world);
    leakArrivedEnemies(this.world);
    // Losing the last life ends the game at once: towers do not fire, and no wave pays its bonus.
    if (this.live.outcome !== 'playing') return;
    spawnDueEnemies(this.world);
    landShots(this.world);
    fireTowers(this.world);
    payFinishedWaves(this.world);
  }

  protected override derive(): void {
    indexShots(this.world);
  }

  summary(): Summary {
    const { tick, outcome, credits, lives, towers } = this.live;
    const { wave, waveActive, remaining } = this;
    return { tick, outcome, wave, credits, lives, remaining, towers: towers.length, waveActive };
  }

  get waveActive(): boolean {
    return this.live.openWaves.length > 0;
  }

  /** The latest wave while any wave is running, and otherwise the next wave. */
  get wave(): number {
    const { wavesStarted } = this.live;
    return this.waveActive ? wavesStarted : Math.min(wavesStarted + 1, this.setup.waves.length);
  }

  /** The number of enemies on the track or yet to spawn in the current wave. */
  get remaining(): number {
    return this.live.enemies.length + unspawned(this.world);
  }

  /** Every wave up to this one is over. */
  get wavesCleared(): number {
    const { openWaves, wavesStarted } = this.live;
    return (openWaves[0] ?? wavesStarted + 1) - 1;
  }

  /** What starting the next wave now would pay. */
  get earlyBonus(): number {
    return earlyBonus(this.world);
  }

  towerAt(cell: Cell): Readonly<Tower> | undefined {
    return towerAt(this.world, cell);
  }

  nextTier(tower: Readonly<Tower>): Tier | undefined {
    return nextTier(this.world, tower);
  }

  refundFor(tower: Readonly<Tower>): number {
    return refundFor(this.world, tower);
  }

  /** The enemy that the tower would shoot now. */
  targetOf(tower: Readonly<Tower>): Readonly<Enemy> | undefined {
    return findTarget(this.world, tower);
  }
}
