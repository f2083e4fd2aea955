import { Signal } from '../../../platform/Signal';
import type { GameCampaign } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import type { Cell } from '../../../sim/geometry/board';
import { toTicks } from '../../../sim/state/ticks';
import type { PathguardCommand, Tower } from '../rules/model';
import type { PathguardState } from '../rules/PathguardState';
import type { Mode, PathguardSetup } from '../rules/setup';

/** Time to read the result and spend the reward. */
const AUTO_START_TICKS = toTicks(3);

export type Context = PlayContext<GameSession<PathguardSetup, PathguardCommand, PathguardState>>;

/** What the player can do, whether by key, button or click, and what of it is not in the rules. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  readonly onAutoStartChanged = new Signal<boolean>();
  autoStart = false;
  /** A tower that is rising but not yet paid for, while its click may still become a double-click. */
  pendingCell: Cell | undefined;
  private selectedId: number | undefined;
  private idleTicks = 0;

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onTick.listen(() => this.afterTick());
    session.onStart.listen(() => this.reset());
  }

  get state(): PathguardState {
    return this.session.state;
  }

  /** The best wave as it stood when this run began. */
  get waveToBeat(): number {
    return this.session.bestBefore.wave ?? 0;
  }

  get otherMode(): Mode {
    return this.state.setup.mode === 'classic' ? 'challenge' : 'classic';
  }

  get selected(): Readonly<Tower> | undefined {
    const { selectedId } = this;
    const tower =
      selectedId === undefined ? undefined : this.state.data.towers.find(({ id }) => id === selectedId);
    return tower && this.isSelectable(tower) ? tower : undefined;
  }

  /** Undefined unless a wave is about to start by itself. The first never does. */
  get ticksToAutoStart(): number | undefined {
    const { wave, waveActive } = this.state.data;
    return this.autoStart && wave > 1 && !waveActive ? AUTO_START_TICKS - this.idleTicks : undefined;
  }

  /** A click on a tower that could be sold selects it. Otherwise a click is an attempt to build. */
  isSelectable({ x, y }: Cell): boolean {
    return this.state.check({ type: 'sell', x, y }) === undefined;
  }

  click(cell: Cell): void {
    const tower = this.isSelectable(cell) ? this.state.towerAt(cell) : undefined;
    this.selectedId = tower === this.selected ? undefined : tower?.id;
    // A tower that could be sold but for the wave is refused for that reason.
    const type = this.state.check({ type: 'sell', ...cell }) === 'waveRunning' ? 'sell' : 'build';
    if (!tower) this.session.send({ type, x: cell.x, y: cell.y });
  }

  sellSelected(): void {
    const { x = -1, y = -1 } = this.selected ?? {};
    this.session.send({ type: 'sell', x, y });
  }

  /** In a paused wave, the same key and button resume it. */
  startWave(): void {
    const resuming = this.session.paused && this.state.data.waveActive;
    if (!resuming && !this.session.send({ type: 'startWave' })) return;
    this.session.resume();
    this.selectedId = undefined;
  }

  /** Escape drops a selection first, and pauses only when there is none. */
  escape(): void {
    if (this.selected) this.selectedId = undefined;
    else this.session.togglePause();
  }

  toggleAutoStart(): void {
    this.autoStart = !this.autoStart;
    this.idleTicks = 0;
    this.onAutoStartChanged.emit(this.autoStart);
  }

  private afterTick(): void {
    this.idleTicks = this.state.data.waveActive ? 0 : this.idleTicks + 1;
    if (this.ticksToAutoStart === 0) this.session.send({ type: 'startWave' });
  }

  private reset(): void {
    this.autoStart = false;
    this.pendingCell = this.selectedId = undefined;
  }
}
