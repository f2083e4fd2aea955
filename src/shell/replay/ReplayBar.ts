import type { KeyBindings } from '../../platform/input/keys';
import { formatClock, toTicks } from '../../sim/state/ticks';
import { byId, elementOf, onPress, setText } from '../app/notices';
import type { Session } from '../session/Session';

export interface ReplayActions {
  readonly takeOver: () => void;
  readonly again: () => void;
  readonly close: () => void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_TICKS = toTicks(5);

/** The timeline and its controls. It is HTML below the canvas, so the game lays itself out clear of it. */
export class ReplayBar {
  readonly keys: KeyBindings;
  private readonly slider = elementOf(HTMLInputElement, 'replay-slider');
  private readonly speed = elementOf(HTMLSelectElement, 'replay-speed');
  /** A drag sends many inputs to a frame, and only the last is worth seeking to. */
  private wanted: number | undefined;

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
    actions: ReplayActions,
  ) {
    const { slider, speed } = this;
    speed.replaceChildren(
      ...SPEEDS.map((value) => new Option(`${{ 0.25: '¼', 0.5: '½' }[value] ?? value}×`, String(value))),
    );
    speed.addEventListener('change', () => (session.speed = Number(speed.value)), { signal });
    slider.addEventListener('input', () => this.scrubTo(slider.valueAsNumber), { signal });
    onPress('replay-play', () => this.togglePlay(), signal);
    onPress('replay-take-over', actions.takeOver, signal);
    onPress('replay-again', actions.again, signal);
    onPress('replay-close', actions.close, signal);
    session.onStart.listen(() =>
      document.body.toggleAttribute('data-watching', session.timeline !== undefined),
    );
    signal.addEventListener('abort', () => document.body.removeAttribute('data-watching'));
    const step = (by: number) => (): void =>
      this.scrubTo((this.wanted ?? session.state.data.tick) + by * STEP_TICKS);
    const pace = (by: number) => (): unknown =>
      (session.speed = SPEEDS[SPEEDS.indexOf(session.speed) + by] ?? session.speed);
    this.keys = {
      ArrowLeft: step(-1),
      ArrowRight: step(1),
      ArrowUp: pace(1),
      ArrowDown: pace(-1),
      Space: () => this.togglePlay(),
      Enter: actions.takeOver,
      Escape: actions.close,
      Tab: () => byId('replay-play').focus(),
    };
  }

  /** Without `again` there is no button for playing the same setup afresh. */
  show(title: string, again: string | undefined): void {
    const { marks = [], length = 0 } = this.session.timeline ?? {};
    const labels = [...this.session.run.labels].map((label) => ` · ${label}`).join('');
    setText('replay-title', title + labels);
    setText('replay-again', again ?? '');
    byId('replay-again').hidden = again === undefined;
    this.slider.max = String(length);
    // Marks that would fall on one spot are drawn once.
    const spots = new Set(marks.map(({ kind, tick }) => `${kind} ${Math.round((400 * tick) / length) / 4}`));
    byId('replay-marks').replaceChildren(
      ...[...spots].map((spot) => {
        const [kind, percent] = spot.split(' ');
        const mark = Object.assign(document.createElement('i'), { className: kind });
        mark.style.left = `${percent}%`;
        return mark;
      }),
    );
  }

  /** Every frame. True if it has moved the run. */
  update(): boolean {
    const { session, wanted } = this;
    const { timeline } = session;
    this.wanted = undefined;
    if (!timeline) return false;
    if (wanted !== undefined) session.seek(wanted);
    const time = `${formatClock(timeline.tick)} / ${formatClock(timeline.length)}`;
    this.slider.valueAsNumber = timeline.tick;
    this.slider.ariaValueText = time;
    if (this.speed.value !== String(session.speed)) this.speed.value = String(session.speed);
    setText('replay-time', time);
    setText('replay-play', session.running ? 'Pause' : 'Play');
    return wanted !== undefined;
  }

  private scrubTo(tick: number): void {
    this.session.paused = true;
    this.wanted = tick;
  }

  /** At the end, it plays from the start. */
  private togglePlay(): void {
    const { session } = this;
    if (session.timeline?.tick === session.timeline?.length) this.wanted = 0;
    session.paused = session.running;
  }
}
