import { Signal } from '../../../../platform/Signal';
import type { GameCampaign } from '../../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../../shell/game';
import type { Navigation } from '../../../../shell/session/Navigation';
import type { GameSession } from '../../../../shell/session/Session';
import { sameCell, type Cell } from '../../../../sim/geometry/board';
import type { Defences } from '../../rules/maze/Defences';
import { covers, machineGun } from '../../rules/maze/guns';
import type { MazeState, Prospect } from '../../rules/maze/MazeState';
import type { Machine, MazeCommand } from '../../rules/maze/model';
import { machineType, type MazeSetup } from '../../rules/maze/setup';
import { cellsOf, type Placement } from '../../rules/maze/shapes';
import { WALKING } from '../../rules/maze/Ways';
import type { Lesson } from './lessons';

export type Context = PlayContext<GameSession<MazeSetup, MazeCommand, MazeState>>;

const NOWHERE: Cell = { x: -1, y: -1 };

/** What a press means, and what is selected or previewed. None of that is in the rules. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** Fuse was pressed with no shape chosen. */
  readonly onNothingToFuse = new Signal();
  /** A tower, or a cell of a machine. */
  selected: Cell | undefined;
  /** The shape that Fuse would fuse. */
  candidate: Prospect | undefined;
  /** The kind of machine whose shapes are marked on the board. */
  shownKind: string | undefined;
  /** The cell that a first tap has previewed. A second tap builds there. */
  aimed: Cell | undefined;
  /** Under the mouse or the keyboard's cursor. */
  hovered: Cell | undefined;
  lesson: Lesson | undefined;
  private surveyed: { defences: Defences; prospects: Prospect[] } | undefined;
  /** The levels whose lessons are not wanted in this visit. */
  private readonly skipped = new Set<string>();

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onCut.listen(() => this.cancel());
  }

  get state(): MazeState {
    return this.session.state;
  }

  get isBuilding(): boolean {
    return this.session.awaitsPlayer && !this.state.data.waveActive && !this.session.run.over;
  }

  /** The empty cell whose tower is being previewed. */
  get previewed(): Cell | undefined {
    const cell = this.hovered ?? this.aimed;
    return cell && this.isBuilding && !this.state.towerAt(cell) && this.state.island.groundAt(cell) !== 'sky'
      ? cell
      : undefined;
  }

  get machine(): Readonly<Machine> | undefined {
    return this.selected && this.state.defences.machineAt(this.selected);
  }

  /** Those that reach the most path come first. There are none during a wave. */
  get prospects(): readonly Prospect[] {
    const { state } = this;
    const { defences, island, setup } = state;
    if (!this.isBuilding) return [];
    if (this.surveyed?.defences !== defences) {
      const path = island.spawns
        .flatMap((_, spawn) => defences.ways.path(WALKING, spawn))
        .map((cell) => island.cellAt(cell));
      const rated = state.prospects().map((prospect) => {
        const gun = machineGun(island, setup.tuning, prospect, 0);
        return { prospect, reach: path.filter(({ x, y }) => covers(gun, x, y)).length };
      });
      this.surveyed = {
        defences,
        prospects: rated.sort((a, b) => b.reach - a.reach).map(({ prospect }) => prospect),
      };
    }
    return this.surveyed.prospects;
  }

  /** A level teaches until it has been won. */
  get isTeaching(): boolean {
    const { level } = this.session.run;
    return (
      this.isBuilding &&
      level !== undefined &&
      !this.skipped.has(level.id) &&
      this.campaign.level(level.id).stars === 0
    );
  }

  skipLessons(): void {
    this.skipped.add(this.state.setup.origin.id);
  }

  cellsOf(placement: Placement): Cell[] {
    return cellsOf(machineType(this.state.setup.tuning, placement.kind).shape, placement);
  }

  /** The shapes that are ready, of one kind or over one cell if either is given. */
  ready(kind?: string, over?: Cell): Prospect[] {
    return this.prospects.filter(
      (prospect) =>
        !prospect.missing &&
        prospect.kind === (kind ?? prospect.kind) &&
        (!over || this.cellsOf(prospect).some((cell) => sameCell(cell, over))),
    );
  }

  /** With `confirms`, as for a finger, which cannot hover, a first press only previews the tower. Returns whether it built. */
  press(cell: Cell | undefined, confirms: boolean): boolean {
    const { state, session, aimed, selected, shownKind } = this;
    this.aimed = undefined;
    if (cell && state.towerAt(cell)) {
      const again = selected !== undefined && sameCell(selected, cell);
      const options = this.ready(undefined, cell);
      if (again && options.length < 2) this.select(undefined, undefined);
      else this.select(cell, again ? this.after(options) : (this.ready(shownKind, cell)[0] ?? options[0]));
      return false;
    }
    this.select(undefined, undefined);
    if (!cell || state.island.groundAt(cell) === 'sky') return false;
    const command = { type: 'build', x: cell.x, y: cell.y } as const;
    const refusal = state.check(command);
    if (confirms && !(aimed && sameCell(aimed, cell)) && (!refusal || refusal === 'notEnoughCoins')) {
      this.aimed = cell;
      return false;
    }
    if (!session.send(command)) return false;
    const [completed] = shownKind ? this.ready(shownKind, cell) : [];
    if (completed) this.select(cell, completed);
    return true;
  }

  /** Marks one kind's shapes, and previews each that is ready in turn: first those over the selected tower. */
  pressShape(kind: string | undefined): void {
    if (kind === undefined) return;
    const { selected, candidate } = this;
    const here = selected ? this.ready(kind, selected) : [];
    const all = this.ready(kind);
    const next = candidate?.kind === kind ? this.after(all) : (here[0] ?? all[0]);
    this.aimed = undefined;
    this.shownKind = this.shownKind === kind && (!next || next === candidate) ? undefined : kind;
    if (!next || !this.shownKind) this.select(undefined, undefined);
    else this.select(here.includes(next) ? selected : this.cellsOf(next)[1], next);
  }

  /** Fuses the previewed shape, or upgrades the selected machine. */
  act(): void {
    const { candidate, selected, machine, session, state } = this;
    if (candidate) {
      const { kind, x, y, turn } = candidate;
      if (session.send({ type: 'fuse', kind, x, y, turn })) this.candidate = this.shownKind = undefined;
    } else if (machine || state.data.waveActive) session.send({ type: 'upgrade', ...(selected ?? NOWHERE) });
    else this.onNothingToFuse.emit();
  }

  sell(): void {
    if (this.session.send({ type: 'sell', ...(this.selected ?? NOWHERE) })) this.select(undefined, undefined);
  }

  undo(): void {
    if (this.session.send({ type: 'undo' })) this.cancel();
  }

  choose(offer: number): void {
    if (offer !== this.state.data.offer) this.session.send({ type: 'choose', offer });
  }

  /** In a paused wave, the same key and button resume it. */
  startWave(): void {
    const resuming = this.session.paused && this.state.data.waveActive;
    if (!resuming && !this.session.send({ type: 'startWave' })) return;
    this.session.resume();
    this.cancel();
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = Boolean(this.selected ?? this.aimed ?? this.shownKind);
    this.selected = this.candidate = this.shownKind = this.aimed = undefined;
    return held;
  }

  private after(options: readonly Prospect[]): Prospect | undefined {
    return options[(options.findIndex((option) => option === this.candidate) + 1) % options.length];
  }

  private select(cell: Cell | undefined, candidate: Prospect | undefined): void {
    this.selected = cell && { x: cell.x, y: cell.y };
    this.candidate = candidate;
  }
}
