import { FixedClock } from '../../platform/FixedClock';
import { Signal } from '../../platform/Signal';
import type { BaseSetup } from '../../sim/levels/level';
import { parseOrExplain } from '../../sim/levels/schemas';
import type { Timeline } from '../../sim/replay/Timeline';
import type { AnyState } from '../../sim/state/GameState';
import type { Run } from '../../sim/state/Run';
import { toTicks } from '../../sim/state/ticks';
import { joinSentences, t, translateName } from '../../sim/text';
import type { Figures } from '../campaign/results';
import type { PlayerRun } from './PlayerRun';

/** The most that one frame runs. A longer leap, such as the console's `advance`, is a cut and is not animated. */
export const LEAP_TICKS = toTicks(1);

const SPEEDS = [1, 2, 4];
/** A run that gets no command for this long pauses, so that its record does not grow for ever. */
const IDLE_TICKS = toTicks(300);

/**
 * A backdrop is the scenery behind one of a game's pages, such as its title. A preview is a level that the Workshop
 * shows with no HUD. Nobody plays either. They are never saved, and nor is the test of a draft.
 */
export type Mode =
  | { readonly name: 'playing'; readonly isTest?: boolean }
  | { readonly name: 'preview' }
  | { readonly name: 'watching'; readonly timeline: Timeline }
  | { readonly name: 'backdrop'; readonly page: string | undefined };

/** What the ending of a run on a player's level or a daily one offers, in place of the game's own way on. */
export interface CustomEnding {
  readonly exitText: string;
  exit(): void;
  /** What the finished run has earned, if anything. */
  describe(): string | undefined;
}

/** How a finished run compares with a rival's, or whether it saved a defeat. */
export interface Extras {
  readonly note: string;
  /** With `isMain`, it is the ending's likeliest button. */
  readonly reply?: { readonly text: string; readonly isMain?: boolean; send(): void };
}

/** `dialog` lasts while a modal layer is open. The others last until the player resumes. */
export type PauseReason = 'player' | 'dialog' | 'hidden' | 'idle';

type Refusal<State extends { check: (command: never) => unknown }> = NonNullable<ReturnType<State['check']>>;

/** The part of the session that a game sees. It can send commands and pause, but cannot choose the run. */
export type GameSession<
  Setup extends BaseSetup = BaseSetup,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> = Omit<
  Session<Setup, Command, State>,
  `show${string}` | 'playerRun' | 'setDialogOpen' | 'seek' | 'runFrame' | 'advance' | 'sendUnchecked'
>;

/** The run on the screen, what is being done with it, and the clock that moves it. */
export class Session<
  Setup extends BaseSetup = BaseSetup,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  /** Another run or another page has come up. */
  readonly onStart = new Signal();
  /** The state has jumped, at a start or a seek, so whatever was being animated no longer applies. */
  readonly onCut = new Signal();
  /** After every tick, for helpers that must keep the game's time and not the wall's. */
  readonly onTick = new Signal();
  readonly onRefused = new Signal<{ command: Command; refusal: Refusal<State> }>();
  speed = 1;
  /** A game may slow its clock in place of `speed`, as while a card is held. Ticks come less often, and are the same. */
  slowMotion: number | undefined;
  /** The Workshop or the daily set gives this when a run starts. */
  customEnding: CustomEnding | undefined;
  /** The metagame gives this when a run ends. */
  extras: Extras | undefined;
  private shown: Run<Setup, Command, State>;
  private currentMode: Mode = { name: 'backdrop', page: undefined };
  private own: PlayerRun | undefined;
  private readonly pauses = new Set<PauseReason>();
  private clock = new FixedClock();
  /** Whether the latest tick was run by hand, and so is to be shown as it is. */
  private exact = true;
  private resumedAtTick = 0;

  constructor(backdrop: Run<Setup, Command, State>) {
    this.shown = backdrop;
  }

  get mode(): Mode['name'] {
    return this.currentMode.name;
  }

  get run(): Run<Setup, Command, State> {
    return this.shown;
  }

  get state(): State {
    return this.shown.state;
  }

  /** The player's own run. It waits here while another is watched. */
  get playerRun(): PlayerRun | undefined {
    return this.own;
  }

  /** What a briefing says of the level: a shipped level's problem, or a daily level's twists. */
  get briefing(): string {
    const { level } = this.run;
    const twists = (this.own?.run === this.run && this.own.twists) || [];
    return level
      ? translateName(level.document.problem ?? '')
      : joinSentences(...twists.map((twist) => t(twist)));
  }

  get timeline(): Timeline | undefined {
    return this.currentMode.name === 'watching' ? this.currentMode.timeline : undefined;
  }

  /** The page that is up, if a level is not. */
  get page(): string | undefined {
    return this.currentMode.name === 'backdrop' ? this.currentMode.page : undefined;
  }

  get running(): boolean {
    return this.canRun && this.pauses.size === 0;
  }

  get isTest(): boolean {
    return this.currentMode.name === 'playing' && this.currentMode.isTest === true;
  }

  /** Whether it stays stopped until the player resumes it. An open dialog does not count. */
  get paused(): boolean {
    return this.pauses.size > Number(this.pauses.has('dialog'));
  }

  /** Whether it is a person who is to make the next move. */
  get awaitsPlayer(): boolean {
    return this.mode === 'playing' && !this.run.playedByBot;
  }

  /** Whether the player's own run is over, so that its ending is due. */
  get ended(): boolean {
    return this.mode === 'playing' && this.run.over;
  }

  /** Stars and unlocks need the player's own play on a standard setup. A rewind is allowed. */
  get earnsStars(): boolean {
    const { labels } = this.run;
    return this.mode === 'playing' && labels.size === Number(labels.has('rewound'));
  }

  /** A best time, wave or score also needs a run that was not rewound, on today's rules and revision. */
  get setsRecords(): boolean {
    return this.mode === 'playing' && this.run.labels.size === 0 && !this.run.isOutdated;
  }

  /** This level's records as they stood before the player's run. Each game names its own figures. */
  get bestBefore(): Figures {
    return this.own?.bestBefore ?? {};
  }

  /** The commands of the run that the player chose to race, if any. */
  get rival(): Run<Setup, Command, State>['commands'] | undefined {
    return this.mode === 'playing' ? (this.own?.rival as this['rival']) : undefined;
  }

  /** How far to draw between the previous tick and the latest, from 0 to 1. */
  get blend(): number {
    return this.exact || this.atEnd ? 1 : this.clock.blend;
  }

  /** A run that is under way comes up paused. */
  showPlayerRun(own: PlayerRun): void {
    const { run } = own;
    this.own = own;
    this.show(run, { name: 'playing' }, run.commands.length > 0 && !run.over);
  }

  showReplay(timeline: Timeline, paused: boolean): void {
    this.show(timeline.run, { name: 'watching', timeline }, paused);
  }

  showBackdrop(run: Run, page: string): void {
    this.own = undefined;
    this.show(run, { name: 'backdrop', page }, false);
  }

  showPreview(run: Run): void {
    this.own = undefined;
    this.show(run, { name: 'preview' }, false);
  }

  showTest(run: Run): void {
    this.show(run, { name: 'playing', isTest: true }, run.commands.length > 0 && !run.over);
  }

  seek(tick: number): void {
    this.timeline?.seek(tick);
    this.exact = true;
    this.onCut.emit();
  }

  pause(reason: Exclude<PauseReason, 'dialog'> = 'player'): void {
    if (this.canRun) this.pauses.add(reason);
  }

  resume(): void {
    for (const reason of this.pauses) if (reason !== 'dialog') this.pauses.delete(reason);
    this.resumedAtTick = this.state.data.tick;
  }

  togglePause(): void {
    if (this.paused) this.resume();
    else this.pause();
  }

  setDialogOpen(open: boolean): void {
    if (open) this.pauses.add('dialog');
    else this.pauses.delete('dialog');
  }

  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? 1;
  }

  /** Whether it was carried out. A replay or a backdrop takes no commands, and gives no refusals. */
  send(command: Command): boolean {
    if (this.mode !== 'playing') return false;
    const refusal = this.run.send(command);
    if (refusal !== undefined) this.onRefused.emit({ command, refusal });
    return refusal === undefined;
  }

  /** For a command from outside the program. Throws if it is not one of this game's. */
  sendUnchecked(input: unknown): string | undefined {
    const { commandSchema, id } = this.run.rules;
    const command = parseOrExplain(commandSchema, input, `Not a ${id} command: command`);
    return this.timeline ? 'watching' : this.run.send(command);
  }

  /** Lets a frame's worth of time pass, unless the game is paused. */
  runFrame(frameSeconds: number): void {
    if (!this.running) return;
    this.advance(this.clock.ticksFor(frameSeconds, this.slowMotion ?? this.speed));
    this.exact = false;
    const activeAt = Math.max(this.resumedAtTick, this.run.commands.at(-1)?.tick ?? 0);
    if (this.awaitsPlayer && this.state.data.tick - activeAt >= IDLE_TICKS) this.pause('idle');
  }

  /** Runs ticks now, paused or not. */
  advance(ticks: number): void {
    this.exact = true;
    for (let done = 0; done < ticks && !this.atEnd; done++) {
      (this.timeline ?? this.run).step();
      this.onTick.emit();
    }
  }

  private get canRun(): boolean {
    return (this.mode === 'playing' || this.mode === 'watching') && !this.atEnd;
  }

  private get atEnd(): boolean {
    const { timeline } = this;
    return timeline ? timeline.tick >= timeline.length : this.run.over;
  }

  private show(run: Run, mode: Mode, paused: boolean): void {
    if (run.rules !== this.run.rules)
      throw new TypeError(`A run of ${run.rules.id} cannot be shown in ${this.run.rules.id}.`);
    const sameBackdrop = run === this.shown && mode.name === 'backdrop';
    this.shown = run as Run<Setup, Command, State>;
    this.currentMode = mode;
    this.customEnding = this.extras = undefined;
    this.speed = 1;
    this.exact = true;
    this.clock = new FixedClock();
    this.resume();
    if (paused) this.pause();
    this.state.keepEvents();
    if (!sameBackdrop) this.onCut.emit();
    this.onStart.emit();
  }
}
