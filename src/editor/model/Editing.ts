import { Signal } from '../../platform/Signal';
import { boundsOf, contains, grow } from '../../render/rect';
import type { LevelDocument } from '../../sim/levels/level';
import { t } from '../../sim/text';
import type { Focus, GameEditor, Item, Spot, Stroke, Tool } from '../GameEditor';
import { changed, type Draft } from './Draft';
import type { Change, Refusal } from './fields';
import { distanceBetween, extended, lastOf, moved, samePlace, toTenths } from './strokes';
import { changeWaves, type Timeline, type Wave } from './timeline';

type Level = LevelDocument;

/** How near a press must be to an item. It is under one cell. */
const REACH = 0.55;
const SELECT = { stroke: 'M6 3.5v14l4-3.5 2.8 6 2.4-1.1-2.8-5.9H18z' };
const ERASE = { stroke: 'M9 19.5 4 14.5 14 4.5l6 6-9 9zM8.5 10l6 6M9 19.5h11' };

function keyOf({ kind }: Item<Level>, { x, y }: Spot): string {
  return `${kind} ${x} ${y}`;
}

/** What the author is doing to a draft: the tool in hand, the stroke under way and the selection. It needs no browser. */
export class Editing {
  readonly onChange = new Signal();
  stroke: Stroke | undefined;
  /** Why the last thing that was tried did nothing. */
  refusal: string | undefined;
  /** The selection goes to the next place that is pressed. */
  placing: 'move' | 'copy' | undefined;
  /** The pack that is chosen on the timeline. */
  pack = 0;
  private toolId = 'select';
  private wanted: Focus = { track: 0, wave: 0 };
  private selected: readonly string[] = [];
  private dragsSelection = false;
  private listed: { level: Level; focus: string; items: readonly Item<Level>[] } | undefined;

  constructor(
    readonly draft: Draft,
    readonly game: GameEditor,
  ) {
    draft.onChange.listen(() => this.onChange.emit());
  }

  get level(): Level {
    return this.draft.level;
  }

  get tools(): readonly Tool<Level>[] {
    return [
      {
        id: 'select',
        name: t('Select'),
        hint: t('Press a thing to change it, or drag a box round several. Drag the selection to move it.'),
        picture: { glyph: SELECT },
        gesture: 'line',
        apply: () => undefined,
      },
      {
        id: 'erase',
        name: t('Erase'),
        hint: t('Press or drag over whatever should go.'),
        picture: { glyph: ERASE },
        gesture: 'paint',
        apply: (level, stroke, focus) => {
          const items = new Set(stroke.flatMap((spot) => this.itemsAt(spot).slice(0, 1)));
          return items.size > 0 ? this.game.erase(level, [...items], focus) : undefined;
        },
      },
      ...this.game.tools(this.level),
    ];
  }

  get tool(): Tool<Level> {
    const { tools } = this;
    return tools.find(({ id }) => id === this.toolId) ?? (tools[0] as Tool<Level>);
  }

  get timeline(): Timeline<Level> | undefined {
    return this.game.timeline?.(this.level, this.track);
  }

  /** An undo may have taken away the wave or the track that was chosen. */
  get focus(): Focus {
    return { track: this.track, wave: Math.min(this.wanted.wave, (this.timeline?.waves.length ?? 1) - 1) };
  }

  get items(): readonly Item<Level>[] {
    const { level, listed } = this;
    const focus = JSON.stringify(this.wanted);
    if (listed?.level === level && listed.focus === focus) return listed.items;
    this.listed = { level, focus, items: this.game.items(level, this.focus) };
    return this.listed.items;
  }

  get selection(): readonly Item<Level>[] {
    return this.items.filter(
      (item) =>
        this.selected.includes(`${keyOf(item, item.at)} ${item.at.height}`) ||
        this.selected.includes(keyOf(item, item.at)),
    );
  }

  /** How far the selection would go if the stroke ended now, or if `pointed` were pressed. */
  shiftTo(pointed: Spot | undefined): Spot | undefined {
    const from = this.placing ? this.selection[0]?.at : this.dragsSelection ? this.stroke?.[0] : undefined;
    const to = this.stroke ? lastOf(this.stroke) : pointed;
    return from && to && { x: toTenths(to.x - from.x), y: toTenths(to.y - from.y) };
  }

  get isBoxing(): boolean {
    return this.stroke !== undefined && this.toolId === 'select' && !this.dragsSelection && !this.placing;
  }

  /** The level as the scene should show it. */
  get preview(): Level {
    return changed(this.level, (level) => this.game.preview?.(level, this.focus));
  }

  chooseTool(id: string): void {
    this.toolId = id;
    this.stroke = this.placing = this.refusal = undefined;
    this.selected = [];
    this.onChange.emit();
  }

  setFocus(focus: Partial<Focus>, pack = 0): void {
    this.wanted = { ...this.focus, ...focus };
    this.pack = pack;
    this.onChange.emit();
  }

  /** Whether it was made. */
  edit(change: Change<Level>, group?: string): boolean {
    const hadRefusal = this.refusal !== undefined;
    this.refusal = undefined;
    const refusal = this.draft.edit(change, group);
    if (refusal !== undefined || hadRefusal) this.refuse(refusal ?? this.refusal);
    return refusal === undefined;
  }

  editWaves(change: (waves: Wave[]) => unknown): boolean {
    const { timeline } = this;
    return this.edit((level) => timeline && changeWaves(timeline, level, change));
  }

  refuse(refusal: Refusal): void {
    this.refusal = refusal ?? undefined;
    this.onChange.emit();
  }

  begin(spot: Spot): void {
    const here = this.itemsAt(spot);
    const isOnSelection = here.some((item) => this.selection.includes(item));
    this.dragsSelection =
      this.toolId === 'select' && (isOnSelection || (here[0] !== undefined && !here[0].isGround));
    this.stroke = [spot];
    this.refusal = undefined;
  }

  extend(spot: Spot): void {
    const { stroke, placing } = this;
    if (!stroke) return;
    const grabbed = this.itemsAt(stroke[0]);
    const hasLeft = distanceBetween(stroke[0], spot) > 0.15;
    if (this.dragsSelection && !placing && hasLeft && !grabbed.some((item) => this.selection.includes(item)))
      this.select(grabbed.slice(0, 1));
    this.stroke =
      this.toolId === 'select' || placing
        ? [stroke[0], spot]
        : extended(stroke, spot, this.tool.gesture, this.game.board.hasCells);
  }

  finish(): void {
    const { stroke, placing, tool, focus } = this;
    const shift = this.shiftTo(undefined);
    if (!stroke) return;
    this.stroke = this.placing = undefined;
    const isTap = distanceBetween(stroke[0], lastOf(stroke)) <= 0.15;
    if (shift && (placing ?? !isTap)) this.moveSelection(shift, placing === 'copy');
    else if (tool.id !== 'select') this.useTool(tool, stroke, focus);
    else if (isTap) this.selectAt(stroke[0]);
    else {
      const box = grow(boundsOf(stroke), 0.01);
      this.select(this.items.filter(({ at }) => contains(box, at)));
    }
    this.onChange.emit();
  }

  /** Steps back by one: the stroke, then the placing, then the selection, and then the tool. */
  cancel(): void {
    if (this.stroke ?? this.placing) this.stroke = this.placing = undefined;
    else if (this.selection.length > 0) this.selected = [];
    else this.toolId = 'select';
    this.refuse(undefined);
  }

  startPlacing(how: 'move' | 'copy'): void {
    if (this.selection.length > 0) this.placing = how;
    this.onChange.emit();
  }

  moveSelection(by: Spot, asCopy = false): void {
    const { selection, focus } = this;
    if (selection.length === 0 || (by.x === 0 && by.y === 0)) return;
    if (this.edit((level) => this.game.move(level, selection, by, asCopy, focus)))
      this.selected = selection.map((item) => keyOf(item, moved(item.at, by)));
    this.onChange.emit();
  }

  eraseSelection(): void {
    const { selection, focus } = this;
    if (selection.length > 0 && this.edit((level) => this.game.erase(level, selection, focus)))
      this.selected = [];
    this.onChange.emit();
  }

  /** A second press on one place takes the thing beneath. */
  selectAt(spot: Spot): void {
    const here = this.itemsAt(spot);
    const { selection } = this;
    const next = selection.length === 1 ? here.indexOf(selection[0] as Item<Level>) + 1 : 0;
    this.select(here.slice(next % (here.length || 1)).slice(0, 1));
  }

  private get track(): number {
    return Math.min(this.wanted.track, (this.game.tracks?.(this.level).length ?? 1) - 1);
  }

  /** What has just been placed is selected, if it has settings. */
  private useTool(tool: Tool<Level>, stroke: Stroke, focus: Focus): void {
    const before = new Set(this.items.map((item) => `${item.name} ${keyOf(item, item.at)}`));
    if (!this.edit((level) => tool.apply(level, stroke, focus))) return;
    const added = this.items.filter(
      (item) => item.fields?.length && !item.isGround && !before.has(`${item.name} ${keyOf(item, item.at)}`),
    );
    this.select(added.length === 1 && tool.id !== 'erase' ? added : []);
  }

  private select(items: readonly Item<Level>[]): void {
    this.selected = items.map((item) => `${keyOf(item, item.at)} ${item.at.height}`);
  }

  /** The nearest first, and of those in one place, the ones at the spot's own height. */
  private itemsAt(spot: Spot): Item<Level>[] {
    const cost = ({ at }: Item<Level>): number =>
      distanceBetween(at, spot) + Number(samePlace(at, spot) && at.height !== spot.height);
    return this.items.filter(({ at }) => distanceBetween(at, spot) < REACH).sort((a, b) => cost(a) - cost(b));
  }
}
