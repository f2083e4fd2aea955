import type { Cell } from '../../../sim/geometry/board';
import type { Route } from '../../../sim/geometry/Route';
import { kindsOf } from '../../../sim/levels/content';
import { byKind } from '../../../sim/state/byKind';
import { GameState, type Summary } from '../../../sim/state/GameState';
import {
  build,
  checkBuild,
  checkSpecialise,
  checkUpgrade,
  checkWorks,
  nextTier,
  refundFor,
  sell,
  towerAt,
  upgrade,
} from './building';
import { burnEnemies } from './damage';
import { slowEnemies, leakArrivedEnemies, moveAndHealEnemies } from './enemies';
import { checkAbility, coolDown, targetsOf, useAbility, type Cast } from './mission/abilities';
import { indexDomes, runBosses } from './mission/bosses';
import { checkSwitch, switchJunction } from './mission/junctions';
import type { Mission, MissionData } from './mission/model';
import { updateStatuses } from './mission/status';
import type { Enemy, NeonCommand, NeonData, NeonEvent, Refusal, Tower, World } from './model';
import type { NeonSetup, Wave } from './setup';
import { indexShots, landShots } from './shots';
import { findTarget } from './targeting';
import { checkDischarge, discharge, fireTowers, markTowersSeenWave } from './towers';
import type { Track } from './track';
import type { Tier } from './tuning';
import { waveAt } from './waveList';
import {
  checkStartWave,
  earlyBonus,
  hasMoreWaves,
  payFinishedWaves,
  scheduleOf,
  spawnDueEnemies,
  startWave,
  unspawned,
} from './waves';
import { Ways } from './Ways';

function newMission({ branches = [] }: Track): MissionData {
  const switchTicks = branches.map(() => 0);
  return { turns: 0, switchTicks, abilityTicks: { emp: 0, overdrive: 0 }, leaks: [], endless: false };
}

export class NeonState extends GameState<NeonData, NeonCommand, NeonEvent> {
  readonly ways: Ways;
  /** The main route. */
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
      ...(tuning.mission && { mission: newMission(track) }),
    });
    const ways = (this.ways = new Ways(track));
    this.route = ways.main;
    const arrivals = waves.map(scheduleOf);
    this.world = {
      track,
      waves,
      tuning,
      ways,
      arrivals,
      data: this.live,
      shotsAt: new Map(),
      domes: [],
      mission: undefined,
      emit: (event) => this.emit(event),
    };
    this.derive();
  }

  check(command: NeonCommand): Refusal | undefined {
    const { world, live } = this;
    if (live.outcome !== 'playing') return 'gameOver';
    switch (command.type) {
      case 'startWave':
        return checkStartWave(world);
      case 'build':
        return checkBuild(world, command);
      case 'switch':
        return checkSwitch(world, command);
      case 'ability':
        return checkAbility(world, command);
      case 'endless':
        return world.mission && !hasMoreWaves(world) ? undefined : 'notEndless';
      default:
    }
    const tower = towerAt(world, command);
    if (!tower) return 'noTower';
    switch (command.type) {
      case 'upgrade':
        return checkUpgrade(world, tower);
      case 'specialise':
        return checkSpecialise(world, tower, command.kind);
      case 'discharge':
        return checkDischarge(world, tower);
      case 'sell':
        return checkWorks(world);
      case 'target':
        return undefined;
    }
  }

  protected perform(command: NeonCommand): void {
    const { world } = this;
    const mission = world.mission as Mission;
    switch (command.type) {
      case 'startWave':
        return startWave(world);
      case 'build':
        return build(world, command);
      case 'switch':
        return switchJunction(world, mission, command);
      case 'ability':
        return useAbility(world, mission, command);
      case 'endless':
        mission.data.endless = true;
        return;
      default:
    }
    const tower = towerAt(world, command) as Tower;
    switch (command.type) {
      case 'upgrade':
        return upgrade(world, tower);
      case 'specialise':
        return upgrade(world, tower, command.kind);
      case 'discharge':
        return discharge(world, tower);
      case 'sell':
        return sell(world, tower);
      case 'target':
        tower.targeting = command.targeting;
    }
  }

  protected runPhases(): void {
    const { world } = this;
    const { mission } = world;
    markTowersSeenWave(world);
    slowEnemies(world);
    moveAndHealEnemies(world);
    leakArrivedEnemies(world);
    // Losing the last life ends the game at once: towers do not fire, and no wave pays its bonus.
    if (this.live.outcome !== 'playing') return;
    spawnDueEnemies(world);
    if (mission) {
      coolDown(world, mission);
      burnEnemies(world, mission);
      runBosses(world, mission);
      updateStatuses(world);
    }
    landShots(world);
    fireTowers(world);
    // A tug that has just been killed takes its dome with it.
    if (world.domes.length > 0) indexDomes(world);
    payFinishedWaves(world);
  }

  protected override derive(): void {
    const { world, live } = this;
    world.mission = live.mission &&
      world.tuning.mission && { tuning: world.tuning.mission, data: live.mission };
    indexShots(world);
    indexDomes(world);
  }

  summary(): Summary {
    const { tick, outcome, credits, lives, towers } = this.live;
    const { wave, waveActive, remaining } = this;
    return { tick, outcome, wave, credits, lives, remaining, towers: towers.length, waveActive };
  }

  /** False during a wave of a mission that allows building only between waves. */
  get allowsBuilding(): boolean {
    return checkWorks(this.world) === undefined;
  }

  get waveActive(): boolean {
    return this.live.openWaves.length > 0;
  }

  /** The latest wave while any wave is running, and otherwise the next wave. */
  get wave(): number {
    const { wavesStarted } = this.live;
    return this.waveActive || !hasMoreWaves(this.world) ? wavesStarted : wavesStarted + 1;
  }

  /** Undefined once the last has started. */
  get nextWave(): Wave | undefined {
    return hasMoreWaves(this.world) ? waveAt(this.setup, this.live.wavesStarted + 1) : undefined;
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

  /** What an ability would reach. */
  targetsOf(cast: Cast): readonly Readonly<Enemy | Tower>[] {
    return targetsOf(this.world, cast);
  }

  /** The enemy that the tower would shoot now. */
  targetOf(tower: Readonly<Tower>): Readonly<Enemy> | undefined {
    return findTarget(this.world, tower);
  }
}
