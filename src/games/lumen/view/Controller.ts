import type { Stored } from '../../../platform/storage/LocalStore';
import { Session } from '../../../shell/session/Session';
import { toTicks } from '../../../sim/state/ticks';
import { lumenRules } from '../headless';
import type { LumenState } from '../rules/LumenState';
import type { LumenCommand } from '../rules/model';
import { createSetup, NIGHTS, type LumenSetup } from '../rules/setup';
import { latestWon, withDawn, type Dawns } from './progress';

const REPEAT_TICKS = toTicks(0.8);
/** A selection that has been forgotten would turn the next tap into a surprise. */
const SELECTION_TICKS = toTicks(6);

/** What a tap or a drag on a socket means. */
export class Controller {
  readonly session: Session<LumenSetup, LumenCommand, LumenState>;
  /** The socket whose power, or fixture, the next tap moves. */
  selected: number | undefined;
  /** The latest move of power. Tapping its end again soon after repeats it. */
  private lastMove: { from: number; to: number; tick: number } | undefined;
  private selectedTick = 0;

  constructor(
    readonly dawns: Stored<Dawns>,
    private readonly freshSeed: () => number,
  ) {
    this.session = new Session(lumenRules, createSetup(this.latestOpen, freshSeed()));
    this.session.onStart.listen(() => this.cancel());
    this.session.onTick.listen(() => this.keepResult());
    this.session.onTick.listen(() => {
      if (this.state.data.tick - this.selectedTick > SELECTION_TICKS) this.selected = undefined;
    });
  }

  get state(): LumenState {
    return this.session.state;
  }

  /** Each dawn opens the next night. */
  get latestOpen(): number {
    return Math.min(NIGHTS.length, latestWon(this.dawns.value) + 1);
  }

  /** Whether the power lies one slot to a fixture, where it is too weak to stop anything. */
  get spreadThin(): boolean {
    const held = this.state.data.fixtures.map(({ slots }) => slots.length).filter(Boolean);
    return held.length > 1 && held.every((slots) => slots === 1);
  }

  startNight(night: number): void {
    this.session.start(createSetup(night, this.freshSeed()));
  }

  tap(socket: number): void {
    const { state, selected, lastMove } = this;
    const fixture = state.fixtureAt(socket);
    this.cancel();
    if (socket === selected) return;
    if (!fixture) {
      // With a fixture in hand, the sockets glow for that one. A drag still moves another.
      if (selected !== undefined && state.data.crate.length === 0) return this.carry(selected, socket);
      return void this.session.send({ type: 'place', socket });
    }
    if (selected !== undefined && state.fixtureAt(selected)?.slots.length)
      return this.carry(selected, socket);
    const again = lastMove?.to === socket && state.data.tick - lastMove.tick <= REPEAT_TICKS;
    if (again && !state.check({ type: 'power', ...lastMove })) return this.carry(lastMove.from, socket);
    if (!state.check({ type: 'power', to: socket }))
      return void this.session.send({ type: 'power', to: socket });
    [this.selected, this.selectedTick] = [socket, state.data.tick];
  }

  /** To another fixture goes one slot. To an empty socket goes the fixture itself. */
  carry(from: number, to: number): void {
    const { state } = this;
    this.cancel();
    if (!state.fixtureAt(to)) this.session.send({ type: 'move', from, to });
    else if (this.session.send({ type: 'power', from, to }))
      this.lastMove = { from, to, tick: state.data.tick };
  }

  flash(): void {
    this.session.send({ type: 'flash' });
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = this.selected !== undefined;
    this.selected = this.lastMove = undefined;
    return held;
  }

  private keepResult(): void {
    const { data, setup } = this.state;
    if (data.outcome !== 'won' || !this.session.setsRecords) return;
    this.dawns.update((dawns) => withDawn(dawns, setup.night, data.districts));
  }
}
