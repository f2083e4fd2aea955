import type { Bot, BotProfile, Skill } from '../../../sim/bots/bot';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { GATE_CLEARANCE, timedPhase } from '../rules/gates';
import type { MagnetState } from '../rules/MagnetState';
import { quantise, type MagnetCommand } from '../rules/model';

interface Judgement {
  /** How far ahead of the ball, along the rail, the bot holds the magnet. */
  readonly leadCells: number;
  /** Between looks, the bot moves the magnet at this fraction of the ball's last seen speed. */
  readonly tracking: number;
  /** The most random error in the bot's aim. */
  readonly errorCells: number;
  /** Whether the bot waits before a gate that will be shut, and takes a run-up as it opens. */
  readonly timesGates: boolean;
  /** The bot pushes from behind when the ball is slower than this. */
  readonly pushesBelowSpeed: number;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { leadCells: 1.9, tracking: 0, errorCells: 0.5, timesGates: false, pushesBelowSpeed: 0 },
  casual: { leadCells: 1.4, tracking: 0.6, errorCells: 0.3, timesGates: false, pushesBelowSpeed: 0 },
  skilled: { leadCells: 1, tracking: 1, errorCells: 0.15, timesGates: true, pushesBelowSpeed: 1.5 },
  expert: { leadCells: 0.8, tracking: 1, errorCells: 0.06, timesGates: true, pushesBelowSpeed: 2.6 },
};

/** The top speed of the bot's pointer: about the width of a phone in two thirds of a second. */
const HAND_CELLS_PER_SECOND = 12;
const PUSH_FROM_CELLS = 0.55;
/** The bot abandons a push if it cannot get behind the ball within this time. */
const SWING_TICKS = toTicks(0.4);
const RUN_UP = { cells: 1, ticks: toTicks(0.55) };

/** Looks at the ball once per reaction time. Between looks it moves the pointer by extrapolating what it last saw. */
class MagnetBot {
  private readonly hand = { x: 0, y: 0 };
  private readonly aim = { x: 0, y: 0 };
  private error = { x: 0, y: 0 };
  /** The bot's estimate of the ball's position and speed. */
  private believed = { distance: 0, cellsPerTick: 0 };
  /** The furthest distance along the rail at which the bot will hold the magnet. */
  private limit = Infinity;
  private ticksToLook: number;
  private swingTicks = 0;
  private looked = false;

  constructor(
    private readonly state: MagnetState,
    private readonly profile: BotProfile,
    private readonly judgement: Judgement,
  ) {
    // A random initial delay, so that each seed reaches the timed gates at a different point in their cycle.
    this.ticksToLook = profile.reactionTicks + profile.random.integer(0, toTicks(3));
    Object.assign(this.hand, state.data.holding ? state.data.magnet : quantise(state.data.ball));
  }

  act(): MagnetCommand | undefined {
    if (--this.ticksToLook <= 0) this.look();
    if (!this.looked) return undefined;
    const { believed, state } = this;
    const { holding, magnet, tick } = state.data;
    believed.distance += believed.cellsPerTick;

    const swinging = this.swingTicks-- > 0;
    const ahead = Math.min(believed.distance + this.judgement.leadCells, this.limit);
    const arrived = this.moveHand(swinging ? believed.distance - PUSH_FROM_CELLS : ahead);
    const { x, y } = quantise(this.hand);
    if (!holding) return arrived ? { type: 'press', x, y } : undefined;

    const lag = (x - magnet.x) * (x - magnet.x) + (y - magnet.y) * (y - magnet.y);
    if (swinging && arrived && lag < 0.02) {
      this.swingTicks = 0;
      return { type: 'release' };
    }
    // Thirty moves a second, as a phone's browser would report them on a busy page.
    return lag > 0 && (tick % 2 === 0 || swinging) ? { type: 'move', x, y } : undefined;
  }

  private look(): void {
    const { judgement, state } = this;
    const { random, randomShare, reactionTicks } = this.profile;
    const { ball, charge } = state.data;
    this.looked = true;
    this.ticksToLook = reactionTicks;
    this.believed = {
      distance: ball.distance,
      cellsPerTick: (judgement.tracking * ball.speed) / TICKS_PER_SECOND,
    };

    const atRandom = random.chance(randomShare);
    const spread = atRandom ? 2.5 : judgement.errorCells;
    this.error = { x: random.between(-spread, spread), y: random.between(-spread, spread) };
    this.limit = judgement.timesGates && !atRandom ? this.waitingPlace() : Infinity;
    const slow = Math.abs(ball.speed) < judgement.pushesBelowSpeed;
    if (slow && charge > 0.8 && this.limit === Infinity && this.swingTicks <= 0) {
      this.swingTicks = SWING_TICKS;
    }
  }

  /**
   * Where to wait before the next timed gate if it will be shut when the ball arrives, or Infinity if there
   * is no need.
   */
  private waitingPlace(): number {
    const { data, rail, setup } = this.state;
    for (const gate of setup.level.gates) {
      const gap = rail.station(gate.at) - data.ball.distance;
      if (gate.kind !== 'timed' || gap < 0 || gap > 3) continue;
      const pace = Math.max(data.ball.speed, 1.6) / TICKS_PER_SECOND;
      const arrival = timedPhase(gate, data.tick + Math.max(0, gap - GATE_CLEARANCE) / pace);
      const now = timedPhase(gate, data.tick);
      const aboutToOpen = !now.open && now.ticksLeft < RUN_UP.ticks;
      if (!arrival.open && !aboutToOpen) return rail.station(gate.at) - GATE_CLEARANCE - RUN_UP.cells;
    }
    return Infinity;
  }

  /** Moves the pointer toward a distance along the rail, which may be past either end. Returns true on arrival. */
  private moveHand(distance: number): boolean {
    const { aim, hand, error } = this;
    const { rail } = this.state;
    rail.locate(distance, aim);
    const beyond = distance - Math.min(Math.max(distance, 0), rail.length);
    const heading = rail.headingAt(distance);
    aim.x += heading.x * beyond + error.x;
    aim.y += heading.y * beyond + error.y;

    const dx = aim.x - hand.x;
    const dy = aim.y - hand.y;
    const share = HAND_CELLS_PER_SECOND / TICKS_PER_SECOND / Math.sqrt(dx * dx + dy * dy);
    hand.x += dx * Math.min(share, 1);
    hand.y += dy * Math.min(share, 1);
    return share >= 1;
  }
}

export function createBot(
  state: MagnetState,
  profile: BotProfile,
  change: Partial<Judgement> = {},
): Bot<MagnetCommand> {
  const bot = new MagnetBot(state, profile, { ...JUDGEMENT[profile.skill], ...change });
  return () => bot.act();
}
