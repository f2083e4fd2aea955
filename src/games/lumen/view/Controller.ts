import type { GameCampaign } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import { toTicks } from '../../../sim/state/ticks';
import type { LumenState } from '../rules/LumenState';
import type { LumenCommand } from '../rules/model';
import type { LumenSetup } from '../rules/setup';

const REPEAT_TICKS = toTicks(0.8);
/** A selection that has been forgotten would turn the next tap into a surprise. */
const SELECTION_TICKS = toTicks(6);

export type Context = PlayContext<GameSession<LumenSetup, LumenCommand, LumenState>>;

/** What a tap or a drag on a socket means. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** The socket whose power, or fixture, the next tap moves. */
  selected: number | undefined;
  /** The latest move of power. Tapping its end again soon after repeats it. */
  private lastMove: { from: number; to: number; tick: number } | undefined;
  private selectedTick = 0;

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onStart.listen(() => this.cancel());
    session.onTick.listen(() => {
      if (this.state.data.tick - this.selectedTick > SELECTION_TICKS) this.selected = undefined;
    });
  }

  get state(): LumenState {
    return this.session.state;
  }

  /** Whether the power lies one slot to a fixture, where it is too weak to stop anything. */
  get spreadThin(): boolean {
    const held = this.state.data.fixtures.map(({ slots }) => slots.length).filter(Boolean);
    return held.length > 1 && held.every((slots) => slots === 1);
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
}
