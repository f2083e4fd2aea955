import type { Cell } from '../../../../sim/geometry/board';
import { kindsOf } from '../../../../sim/levels/content';
import type { Summary } from '../../../../sim/state/GameState';
import { DefenceState, startingData } from '../DefenceState';
import { findTarget, fireGuns, landShells } from './attacks';
import {
  build,
  checkBuild,
  checkFuse,
  checkUpgrade,
  fuse,
  missingFrom,
  sell,
  undo,
  upgrade,
} from './building';
import type { Defences } from './Defences';
import { isSmashing, moveEnemies } from './enemies';
import type { Gun } from './guns';
import type { Island } from './Island';
import type { Enemy, MazeCommand, MazeData, MazeEvent, Refusal } from './model';
import { machineType, type MazeSetup, type Wave } from './setup';
import { placementsOver, type Placement } from './shapes';
import { clearFinishedWave, spawnDueEnemies, startWave, unspawned } from './waves';
import { World } from './World';

/** A shape that is ready to fuse, or that lacks only the tower at `missing`. */
export interface Prospect extends Placement {
  readonly missing: Cell | undefined;
}

/** Play on open ground, where the towers are the walls. */
export class MazeState extends DefenceState<MazeData, MazeCommand, MazeEvent> {
  private readonly world: World;

  constructor(readonly setup: MazeSetup) {
    super({
      ...startingData(setup.tuning),
      machines: [],
      shells: [],
      offer: 0,
      waveTicks: 0,
      spawned: [],
      broken: [],
      undo: [],
      leaks: [],
    });
    this.world = new World(setup, this.live, (event) => this.emit(event));
  }

  get island(): Island {
    return this.world.island;
  }

  /** Another object whenever the towers, the machines or the ways have changed. */
  get defences(): Defences {
    return this.world.defences;
  }

  get offers(): readonly Wave[] {
    return this.world.offers;
  }

  /** The one that is running, or chosen to come next. */
  get wave(): Wave {
    return this.world.wave;
  }

  get enemiesLeft(): number {
    return unspawned(this.world) + this.live.enemies.length;
  }

  /** The kinds of machine that this level allows, in order. */
  get machineKinds(): string[] {
    const { tuning } = this.setup;
    return kindsOf(tuning.machines).filter((kind) => machineType(tuning, kind).available);
  }

  check(command: MazeCommand): Refusal | undefined {
    const { world, live } = this;
    if (live.outcome !== 'playing') return 'gameOver';
    if (live.waveActive) return 'waveRunning';
    switch (command.type) {
      case 'build':
        return checkBuild(world, command);
      case 'sell':
        return world.defences.towerAt(command) ? undefined : 'noTower';
      case 'fuse':
        return checkFuse(world, command);
      case 'upgrade':
        return checkUpgrade(world, command);
      case 'undo':
        return live.undo.length > 0 ? undefined : 'nothingToUndo';
      case 'choose':
        return world.offers[command.offer] ? undefined : 'noSuchOffer';
      case 'startWave':
        return undefined;
    }
  }

  protected perform(command: MazeCommand): void {
    const { world } = this;
    if (command.type === 'startWave') return startWave(world);
    if (command.type === 'choose') this.live.offer = command.offer;
    else if (command.type === 'fuse') fuse(world, command);
    else if (command.type === 'undo') undo(world);
    else ({ build, sell, upgrade })[command.type](world, command);
    world.survey();
  }

  protected runPhases(): void {
    const { world, live } = this;
    if (!live.waveActive) return;
    spawnDueEnemies(world);
    moveEnemies(world);
    // Losing the last life ends the game at once: nothing fires, and the wave pays no reward.
    if (live.outcome !== 'playing') return;
    landShells(world);
    fireGuns(world);
    clearFinishedWave(world);
  }

  protected override derive(): void {
    this.world.prepareWave();
  }

  override summary(): Summary {
    const { machines, offer } = this.live;
    return {
      ...super.summary(),
      machines: machines.length,
      offer,
      path: Math.min(...this.defences.ways.lengths),
    };
  }

  /** Every shape that is ready, or one tower short where that tower would not seal the way. */
  prospects(): Prospect[] {
    const { world } = this;
    const found = new Map<string, Prospect>();
    for (const kind of this.machineKinds)
      for (const tower of this.live.towers)
        for (const placement of placementsOver(kind, machineType(world.tuning, kind).shape, tower)) {
          const [missing, another] = missingFrom(world, placement) ?? [tower, tower];
          if (!another) found.set(Object.values(placement).join(), { ...placement, missing });
        }
    return [...found.values()].filter(
      ({ missing }) => !missing || checkBuild(world, missing) !== 'wouldSeal',
    );
  }

  targetOf(gun: Gun): Readonly<Enemy> | undefined {
    return findTarget(this.world, gun);
  }

  isSmashing(enemy: Readonly<Enemy>): boolean {
    return isSmashing(this.world, enemy);
  }
}
