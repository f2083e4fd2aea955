import type { KeyBindings } from '../../platform/input/keys';
import { formatClock, toTicks } from '../../sim/state/ticks';
import { t, msg, type Text } from '../../sim/text';
import { describeLabels } from '../hud/describeStanding';
import { byId, elementOf, onPress, setText } from '../page/dom';
import type { ReplaySource } from '../session/Intent';
import type { Session } from '../session/Session';
import type { ReplayController } from './ReplayController';

const TITLES: Record<ReplaySource, Text> = {
  rewind: msg('Rewind'),
  library: msg('Replay'),
  shared: msg('A shared run'),
  bot: msg('Replay'),
};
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
    private readonly replays: ReplayController,
    races: boolean,
    signal: AbortSignal,
  ) {
    const { slider, speed } = this;
    speed.replaceChildren(
      ...SPEEDS.map((value) => new Option(`${{ 0.25: '¼', 0.5: '½' }[value] ?? value}×`, String(value))),
    );
    speed.addEventListener('change', () => (session.speed = Number(speed.value)), { signal });
    slider.addEventListener('input', () => this.scrubTo(slider.valueAsNumber), { signal });
    onPress('replay-play', () => this.togglePlay(), signal);
    onPress('replay-take-over', () => replays.takeOver(), signal);
    onPress('replay-again', () => replays.trySeed(), signal);
    onPress('replay-close', () => replays.stopWatching(), signal);
    setText('replay-again', races ? t('Race it') : t('Try seed'));
    // After a click the keys must still be the replay's, so a button keeps the focus only if the keyboard put it there.
    byId('replay').addEventListener(
      'click',
      ({ target, detail }) => detail > 0 && target instanceof HTMLButtonElement && target.blur(),
      { signal },
    );
    session.onStart.listen(() => this.show());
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
      Enter: () => replays.takeOver(),
      Escape: () => replays.stopWatching(),
      Tab: () => byId('replay-play').focus(),
    };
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
    setText(
      'replay-play',
      t('{isRunning, select, true {Pause} other {Play}}', { isRunning: session.running }),
    );
    return wanted !== undefined;
  }

  private show(): void {
    const { timeline, run } = this.session;
    const { source } = this.replays;
    document.body.toggleAttribute('data-watching', timeline !== undefined);
    this.wanted = undefined;
    if (!timeline) return;
    const { marks, length } = timeline;
    setText(
      'replay-title',
      [t(TITLES[source]), ...describeLabels(run.labels, run.setup.origin.id)].join(' · '),
    );
    byId('replay-again').hidden = source === 'rewind';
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

  private scrubTo(tick: number): void {
    this.session.pause();
    this.wanted = tick;
  }

  /** At the end, it plays from the start. */
  private togglePlay(): void {
    const { session } = this;
    if (session.timeline?.tick === session.timeline?.length) this.replays.playFromStart();
    else session.togglePause();
  }
}
