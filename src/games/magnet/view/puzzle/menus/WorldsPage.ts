import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../../render/rect';
import type { LevelChoice } from '../../../../../shell/campaign/Campaign';
import type { HudHost } from '../../../../../shell/game';
import { t } from '../../../../../sim/text';
import { addGroup, place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { Focus } from '../../../../../ui/widgets/Focus';
import { Icon } from '../../../../../ui/widgets/Icon';
import { ICONS } from '../../../../../ui/widgets/icons';
import type { PuzzleLevel } from '../../../levels/puzzle/format';
import { puzzleRules } from '../../../puzzleRules';
import { MEDALS } from '../../../rules/puzzle/PuzzleState';
import { WORLDS, type WorldId } from '../../../rules/puzzle/setup';
import type { Page } from '../../menus/Page';
import { formatTime } from '../../resultText';
import { BUTTONS, COLORS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { LOCK } from '../glyphs';
import { WORLD_LOOKS } from '../looks';
import { paintCourse, paintMedal } from './paint';

const LEVELS = puzzleRules.levels.map(({ document }) => document as PuzzleLevel);
const PER_WORLD = LEVELS.length / WORLDS.length;
const TOOL = 46;
const MEDAL = 22;

class LevelCard extends Button {
  private readonly map: Drawing;
  private readonly levelName: TextBlock;
  private readonly medals: Drawing;
  private readonly best: TextBlock;
  private readonly lock: Icon;
  private level: PuzzleLevel | undefined;
  private earned: readonly string[] = [];

  constructor(overlay: Overlay, parent: Container, number: number, onPress: () => void) {
    const name = `puzzle ${number}`;
    super(overlay, parent, { name, skin: BUTTONS.card, onPress });
    this.map = new Drawing(
      this,
      `${name} map`,
      (canvas, size) => this.level && paintCourse(canvas, size, this.level, this.lock.isVisible),
    );
    this.levelName = addLabel(this, `${name} name`, '', THEME, { size: 14, bold: true, align: 'left' });
    this.best = addLabel(this, `${name} best`, '', THEME, { size: 12, color: COLORS.muted, align: 'right' });
    this.medals = new Drawing(this, `${name} medals`, (canvas) => {
      for (const medal of MEDALS) {
        paintMedal(canvas, medal, MEDAL, this.earned.includes(medal));
        canvas.translate(MEDAL + 1, 0);
      }
    });
    this.lock = new Icon(this, `${name} lock`, LOCK, 28);
    this.lock.color = COLORS.ink;
  }

  fit(rect: Rect): void {
    const [width, foot] = [rect.width - 16, rect.height - 52];
    const picture = { x: 8, y: 8, width, height: foot - 10 };
    place(this, rect);
    place(this.map, picture).isVisible = picture.height >= 24;
    place(this.lock, { x: rect.width - 36, y: foot + 19, width: 26, height: 26 });
    place(this.levelName, { x: 9, y: foot, width: width - 2, height: 20 });
    place(this.medals, { x: 8, y: foot + 22, width: 3 * MEDAL + 3, height: MEDAL });
    place(this.best, { x: 3 * MEDAL + 12, y: foot + 24, width: width - 3 * MEDAL - 6, height: 18 });
  }

  show(level: PuzzleLevel, { name, medals, records, stars, locked, unfinished }: LevelChoice): void {
    [this.level, this.earned] = [level, medals];
    this.levelName.text = name;
    this.best.text = unfinished
      ? t('Continue')
      : records.ticks
        ? formatTime(records.ticks, 2)
        : stars > 0
          ? t('Solved')
          : '';
    this.lock.isVisible = locked;
    this.spoken = locked
      ? t('{name}, locked', { name })
      : t('{name}, {count, plural, one {# medal} other {# medals}}', { name, count: medals.length });
    this.markAsDirty();
  }
}

/** A tab for each world, over the cards of its eight levels. */
export class WorldsPage implements Page {
  readonly root: Container;
  readonly focus: Focus;
  private readonly tools: Button[];
  private readonly heading: TextBlock;
  private readonly total: TextBlock;
  private readonly tabs: Button[];
  private readonly cards: LevelCard[];
  private world: WorldId = 'garden';

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    const { overlay } = host;
    const root = (this.root = addGroup(overlay.root, 'worlds'));
    this.tools = [
      {
        name: 'back',
        hint: t('Back'),
        icon: ICONS.back,
        skin: BUTTONS.blue,
        onPress: () => controller.navigation.goTo('title'),
      },
      { name: 'handbook', hint: t('Handbook'), icon: ICONS.book, skin: BUTTONS.cream, onPress: openHandbook },
      {
        name: 'menu',
        hint: t('Menu (O)'),
        icon: ICONS.menu,
        skin: BUTTONS.cream,
        onPress: () => host.openMenu(),
      },
    ].map((options) => new Button(overlay, root, options));
    this.heading = addLabel(root, 'world heading', '', THEME, { size: 19, bold: true, align: 'left' });
    this.total = addLabel(root, 'total medals', '', THEME, { size: 13, align: 'left' });
    this.tabs = WORLDS.map(
      (world) =>
        new Button(overlay, root, {
          name: `world ${world}`,
          text: t(WORLD_LOOKS[world].name),
          textSize: 16,
          onPress: () => this.show(world),
        }),
    );
    this.cards = Array.from(
      { length: PER_WORLD },
      (_, index) => new LevelCard(overlay, root, index + 1, () => this.play(index)),
    );
    this.focus = new Focus(overlay, root, this.tools[0]);
  }

  layOut(screen: Size): void {
    const isUpright = screen.height > screen.width;
    const [width, height] = [
      Math.min(screen.width - 20, isUpright ? 520 : 900),
      Math.min(screen.height - 18, isUpright ? 860 : 560),
    ];
    const [x, y] = [(screen.width - width) / 2, (screen.height - height) / 2 - 2];
    const lefts = [x, x + width - 2 * TOOL - 8, x + width - TOOL];
    this.tools.forEach((tool, index) => place(tool, { x: lefts[index] ?? 0, y, width: TOOL, height: 44 }));
    const words = { x: x + TOOL + 10, width: width - 3 * TOOL - 24 };
    place(this.heading, { ...words, y, height: 26 });
    place(this.total, { ...words, y: y + 26, height: 18 });
    this.tabs.forEach((tab, index) =>
      place(tab, cellOf({ x, y: y + 55, width, height: 44 }, WORLDS.length, 1, index, 8)),
    );
    const columns = isUpright ? 2 : 4;
    const grid = { x, y: y + 112, width, height: height - 114 };
    this.cards.forEach((card, index) => card.fit(cellOf(grid, columns, PER_WORLD / columns, index, 11)));
  }

  /** It opens on the level last played, or else on the next to be won. */
  enter(): void {
    const { campaign, navigation, upNext } = this.controller;
    const levels = campaign.levels('campaign');
    const index = Math.max(
      0,
      levels.findIndex(({ id }) => id === (navigation.lastLevel ?? upNext?.id)),
    );
    const medals = levels.reduce((sum, level) => sum + level.medals.length, 0);
    this.total.text = t('{medals} of {most} medals', { medals, most: MEDALS.length * levels.length });
    this.show(LEVELS[index]?.world ?? 'garden');
    this.focus.moveTo(this.cards[index % PER_WORLD]);
  }

  private levelAt(index: number): PuzzleLevel {
    return LEVELS[WORLDS.indexOf(this.world) * PER_WORLD + index] as PuzzleLevel;
  }

  private play(index: number): void {
    this.controller.play(this.levelAt(index));
  }

  private show(world: WorldId): void {
    this.world = world;
    this.heading.text = t(WORLD_LOOKS[world].line);
    this.tabs.forEach((tab, index) => tab.restyle(WORLDS[index] === world ? BUTTONS.orange : BUTTONS.cream));
    this.cards.forEach((card, index) =>
      card.show(this.levelAt(index), this.controller.campaign.level(this.levelAt(index).id)),
    );
  }
}
