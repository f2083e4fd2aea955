import type { GameCampaign, LevelChoice } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import type { Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import { lumenRules } from '../headless';
import type { LumenLevel } from '../levels/format';
import type { LumenState } from '../rules/LumenState';
import type { LumenCommand } from '../rules/model';
import { TOWN_NAMES, type LumenSetup, type TownName } from '../rules/setup';
import { foretell, type Forecast } from './forecast';
import type { Lesson } from './lessons';
import { piecesOf, type Piece } from './pieces';
import { cableTags, targetsOf, type Target } from './targets';

const REPEAT_TICKS = toTicks(0.8);
/** A selection that has been forgotten would turn the next tap into a surprise. */
const SELECTION_TICKS = toTicks(6);

export type Context = PlayContext<GameSession<LumenSetup, LumenCommand, LumenState>>;

/** Where the player stands in one town. */
export interface TownStanding {
  readonly name: TownName;
  readonly nights: readonly LevelChoice[];
  readonly stars: number;
  readonly most: number;
}

/** What a press on the board means. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** The socket whose power, or fixture, the next tap moves. */
  selected: number | undefined;
  /** Whether the next breaker pressed is overloaded. */
  armed = false;
  lesson: Lesson | undefined;
  /** These two follow from the run's setup. */
  forecast!: Forecast;
  tags!: readonly Point[];
  private chosenKind: string | undefined;
  /** What was last set out at dusk on each level in this visit, as the commands that would do it again. */
  private readonly layouts = new Map<string, LumenCommand[]>();
  /** The latest move of power. Tapping its end again soon after repeats it. */
  private lastMove: { from: number; to: number; tick: number } | undefined;
  private selectedTick = 0;
  /** The levels whose lessons are not wanted in this visit. */
  private readonly skipped = new Set<string>();

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    this.start();
    session.onStart.listen(() => this.start());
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

  /** The kind of fixture that a press on an empty socket sets. */
  get inHand(): string | undefined {
    const { crate } = this.state.data;
    return crate.find((kind) => kind === this.chosenKind) ?? crate[0];
  }

  get targets(): Target[] {
    return targetsOf(this.state, this.tags);
  }

  get isDusk(): boolean {
    return this.state.wired !== undefined && !this.state.data.begun;
  }

  get towns(): TownStanding[] {
    const choices = [...this.campaign.levels('original'), ...this.campaign.levels('campaign')];
    return TOWN_NAMES.map((name) => {
      const own = lumenRules.levels.filter(({ document }) => (document as LumenLevel).town.name === name);
      const nights = choices.filter(({ id }) => own.some((level) => level.id === id));
      return {
        name,
        nights,
        stars: nights.reduce((sum, { stars }) => sum + stars, 0),
        most: nights.length * lumenRules.topStars,
      };
    });
  }

  /** Whether an earlier try at this level left a layout, and nothing has been set out yet. */
  get canRepeatLayout(): boolean {
    const { run, awaitsPlayer } = this.session;
    return awaitsPlayer && this.isDusk && run.commands.length === 0 && this.layouts.has(run.setup.origin.id);
  }

  get isTeaching(): boolean {
    return this.session.awaitsPlayer && !this.skipped.has(this.state.setup.origin.id);
  }

  skipLessons(): void {
    this.skipped.add(this.state.setup.origin.id);
  }

  /** Those of the night that is up come first, and then those of every night that is open. */
  piecesMet(): Piece[] {
    const open = lumenRules.levels.filter(({ id }) => !this.campaign.level(id).locked);
    const pieces = [
      ...(this.session.page ? [] : [this.state.setup]),
      ...open.map((level) => level.createSetup(0)),
    ].flatMap(piecesOf);
    return pieces.filter((piece) => piece === pieces.find(({ id }) => id === piece.id));
  }

  /** The box whose breaker a press on this target throws, if it throws one. */
  boxOf({ type, index }: Target): number | undefined {
    const { wired, data } = this.state;
    if (type === 'box') return index;
    return type === 'socket' && data.begun && this.state.fixtureAt(index)
      ? wired?.network.boxOf[index]
      : undefined;
  }

  press(target: Target): void {
    const { state, session } = this;
    const { type, index } = target;
    const box = this.boxOf(target);
    if (!state.wired) this.tap(index);
    else if (box !== undefined) this.throwBreaker(box);
    else if (type === 'duct')
      session.send({ type: state.wired.data.network.laid.includes(index) ? 'lift' : 'lay', cable: index });
    else if (!state.fixtureAt(index))
      session.send({ type: 'place', socket: index, ...(this.inHand && { kind: this.inHand }) });
    else if (session.send({ type: 'remove', socket: index })) this.chosenKind = state.data.crate[0];
  }

  throwBreaker(box: number): void {
    const { armed, session, state } = this;
    this.armed = false;
    if (armed) session.send({ type: 'overload', box });
    else session.send({ type: state.data.network?.on.includes(box) ? 'switchOff' : 'switchOn', box });
  }

  /** If no branch could be overloaded, it sends the overload for its refusal, which says why. */
  toggleOverload(): void {
    const { state, session } = this;
    const on = state.data.network?.on ?? [];
    const isPossible = on.some((box) => !state.check({ type: 'overload', box }));
    if (!isPossible && !this.armed) session.send({ type: 'overload', box: on[0] ?? 0 });
    this.armed = isPossible && !this.armed && session.awaitsPlayer;
  }

  choose(kind: string): void {
    this.chosenKind = kind;
  }

  chooseNextKind(): void {
    const kinds = [...new Set(this.state.data.crate)];
    this.chosenKind = kinds[(kinds.indexOf(this.inHand ?? '') + 1) % kinds.length];
  }

  begin(): void {
    const { data, setup } = this.state;
    if (!this.session.send({ type: 'begin' })) return;
    this.session.resume();
    const placed = data.fixtures.filter(
      ({ socket }) => !setup.town.wiring?.standing.some((fixture) => fixture.socket === socket),
    );
    this.layouts.set(setup.origin.id, [
      ...(data.network?.laid ?? []).map((cable): LumenCommand => ({ type: 'lay', cable })),
      ...placed.map(({ kind, socket }): LumenCommand => ({ type: 'place', socket, kind })),
      ...(data.network?.on ?? []).toReversed().map((box): LumenCommand => ({ type: 'switchOn', box })),
    ]);
  }

  repeatLayout(): void {
    for (const command of this.layouts.get(this.state.setup.origin.id) ?? []) this.session.send(command);
  }

  /** Where power is moved by hand. */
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
    if (state.wired || !state.fixtureAt(to)) this.session.send({ type: 'move', from, to });
    else if (this.session.send({ type: 'power', from, to }))
      this.lastMove = { from, to, tick: state.data.tick };
  }

  flash(): void {
    this.session.send({ type: 'flash' });
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = this.selected !== undefined || this.armed;
    this.selected = this.lastMove = undefined;
    this.armed = false;
    return held;
  }

  private start(): void {
    this.cancel();
    const { level } = this.session.run;
    if (level?.pack === 'campaign' && this.campaign.level(level.id).stars > 0) this.skipped.add(level.id);
    this.chosenKind = undefined;
    this.forecast = foretell(this.state.setup);
    this.tags = cableTags(this.state);
  }
}
