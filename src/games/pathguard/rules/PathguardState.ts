import type { Cell } from '../../../sim/geometry/board';
import { Route } from '../../../sim/geometry/Route';
import { build, checkBuild, checkSell, refundFor, sell } from './building';
import { DefenceState, startingData } from './DefenceState';
import { leakArrivedEnemies, moveEnemies } from './enemies';
import type { Enemy, PathguardCommand, PathguardData, PathguardEvent, Refusal, Tower, World } from './model';
import type { PathguardSetup } from './setup';
import { flyShots } from './shots';
import { findTarget, fireTowers } from './towers';
import { clearFinishedWave, spawnDueEnemies, startWave } from './waves';

export class PathguardState extends DefenceState<PathguardData, PathguardCommand, PathguardEvent> {
  readonly route: Route;
  private readonly world: World;

  constructor(readonly setup: PathguardSetup) {
    const { board, tuning } = setup;
    super({ ...startingData(tuning), unspawned: 0, ticksToSpawn: 0, shots: [] });
    this.route = new Route(board.route);
    this.world = { board, tuning, route: this.route, data: this.live, emit: (event) => this.emit(event) };
  }

  check(command: PathguardCommand): Refusal | undefined {
    if (this.live.outcome !== 'playing') return 'gameOver';
    switch (command.type) {
      case 'build':
        return checkBuild(this.world, command);
      case 'sell':
        return checkSell(this.world, command);
      case 'startWave':
        return this.live.waveActive ? 'waveRunning' : undefined;
      default:
        return 'notInThisMode';
    }
  }

  protected perform(command: PathguardCommand): void {
    switch (command.type) {
      case 'build':
        return build(this.world, command);
      case 'sell':
        return sell(this.world, command);
      case 'startWave':
        return startWave(this.world);
    }
  }

  protected runPhases(): void {
    moveEnemies(this.world);
    leakArrivedEnemies(this.world);
    // Losing the last life ends the game at once: towers do not fire, and the wave pays no reward.
    if (this.live.outcome !== 'playing') return;
    spawnDueEnemies(this.world);
    flyShots(this.world);
    fireTowers(this.world);
    clearFinishedWave(this.world);
  }

  /** The number of cells with no path and no tower. */
  get freeCells(): number {
    const { columns, rows, route } = this.setup.board;
    return columns * rows - route.length - this.live.towers.length;
  }

  refundFor(tower: Readonly<Tower>): number {
    return refundFor(this.world, tower);
  }

  /** The enemy that a tower on this cell would shoot now. */
  targetOf(tower: Cell): Readonly<Enemy> | undefined {
    return findTarget(this.world, tower);
  }
}
