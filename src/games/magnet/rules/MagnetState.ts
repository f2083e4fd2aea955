import type { Summary } from '../../../sim/state/GameState';
import { toSeconds } from '../../../sim/state/ticks';
import { dropIntoGoal, roll, stopAtStartCap } from './ball';
import { stopAtClosedGates, updateGates } from './gates';
import { beforeFirstPress, HoldState } from './HoldState';
import { attract, moveMagnet, press, repel } from './magnet';
import type { MagnetCommand, MagnetData, MagnetEvent, World } from './model';
import { Rail } from './Rail';
import { scoreFor, starsFor } from './rating';
import type { MagnetSetup } from './setup';

export type MagnetSummary = Summary &
  Record<'level' | 'seconds' | 'pushes' | 'stars' | 'score', number> & { holding: boolean };

export class MagnetState extends HoldState<MagnetData, MagnetEvent> {
  readonly rail: Rail;
  private readonly world: World;

  constructor(readonly setup: MagnetSetup) {
    const { level, tuning } = setup;
    super({
      ...beforeFirstPress(),
      ball: { x: 0, y: 0, distance: 0, previousDistance: 0, speed: 0 },
      gatesOpen: level.gates.map(() => false),
    });
    this.rail = new Rail(level.path);
    this.world = { level, tuning, rail: this.rail, data: this.live, emit: (event) => this.emit(event) };
    updateGates(this.world);
  }

  protected perform(command: MagnetCommand): void {
    switch (command.type) {
      case 'press':
        return press(this.world, command);
      case 'move':
        return moveMagnet(this.world, command);
      case 'release':
        return repel(this.world);
      case 'cancel':
        this.live.holding = false;
    }
  }

  protected runPhases(): void {
    const { live, world } = this;
    if (live.started) live.timerTicks++;
    attract(world);
    roll(world);
    updateGates(world);
    stopAtClosedGates(world);
    stopAtStartCap(world);
    this.rail.locate(live.ball.distance, live.ball);
    dropIntoGoal(world);
  }

  /** Stars and score are 0 until the ball is in the hole. */
  summary(): MagnetSummary {
    const { tick, outcome, timerTicks, pushes, holding } = this.live;
    const { number: level, parSeconds } = this.setup.level;
    const won = outcome === 'won';
    const stars = won ? starsFor(timerTicks, parSeconds) : 0;
    const score = won ? scoreFor(timerTicks, pushes, parSeconds) : 0;
    return { tick, outcome, level, seconds: toSeconds(timerTicks), pushes, holding, stars, score };
  }
}
