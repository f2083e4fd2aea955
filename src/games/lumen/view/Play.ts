import { Signal } from '../../../platform/Signal';
import type { Stored } from '../../../platform/storage';
import { Session } from '../../../shell/Session';
import { lumenRules } from '../headless';
import type { LumenState } from '../rules/LumenState';
import type { LumenCommand, Refusal } from '../rules/model';
import { createSetup, NIGHTS, type LumenSetup } from '../rules/setup';
import { latestWon, withDawn, type Dawns } from './progress';

/** What a tap or a drag on a socket means. */
export class Play {
  readonly session: Session<LumenSetup, LumenCommand, LumenState>;
  readonly onRefused = new Signal<Refusal>();
  /** The socket whose power, or fixture, the next tap moves. */
  selected: number | undefined;
  /** Where its power last went. More taps there send more. */
  private receiver: number | undefined;

  constructor(
    readonly dawns: Stored<Dawns>,
    private readonly freshSeed: () => number,
  ) {
    this.session = new Session(lumenRules, createSetup(this.latestOpen, freshSeed()));
    this.session.onStart.listen(() => this.cancel());
    this.session.onTick.listen(() => this.keepResult());
  }

  get state(): LumenState {
    return this.session.state;
  }

  /** Each dawn opens the next night. */
  get latestOpen(): number {
    return Math.min(NIGHTS.length, latestWon(this.dawns.value) + 1);
  }

  startNight(night: number): void {
    this.session.start(createSetup(night, this.freshSeed()));
  }

  tap(socket: number): void {
    const { state, selected, receiver } = this;
    const fixture = state.fixtureAt(socket);
    if (socket === selected) return void this.cancel();
    if (selected !== undefined && (receiver ?? socket) === socket) {
      // A fixture with no power to give cannot be the start of a move of power, so the tap picks afresh.
      if (!fixture || state.fixtureAt(selected)?.slots.length) return this.carry(selected, socket);
    }
    this.cancel();
    if (!fixture) this.send({ type: 'place', socket });
    else if (state.check({ type: 'power', to: socket }) === undefined)
      this.send({ type: 'power', to: socket });
    else this.selected = socket;
  }

  /** To another fixture goes one slot. To an empty socket goes the fixture itself. */
  carry(from: number, to: number): void {
    const { state } = this;
    const done = this.send(state.fixtureAt(to) ? { type: 'power', from, to } : { type: 'move', from, to });
    this.cancel();
    if (done && state.fixtureAt(from)?.slots.length && !state.check({ type: 'power', from, to }))
      [this.selected, this.receiver] = [from, to];
  }

  flash(): void {
    this.send({ type: 'flash' });
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = this.selected !== undefined;
    this.selected = this.receiver = undefined;
    return held;
  }

  private send(command: LumenCommand): boolean {
    const refusal = this.session.run.send(command);
    if (refusal) this.onRefused.emit(refusal);
    return refusal === undefined;
  }

  private keepResult(): void {
    const { data, setup } = this.state;
    if (data.outcome !== 'won' || this.session.run.playedByBot) return;
    this.dawns.update((dawns) => withDawn(dawns, setup.night, data.districts));
  }
}
