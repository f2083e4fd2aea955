import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../../../render/motion';
import type { Rect, Size } from '../../../../render/rect';
import type { LevelChoice } from '../../../../shell/campaign/Campaign';
import { t, translateName } from '../../../../sim/text';
import { addGroup, place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Focus } from '../../../../ui/widgets/Focus';
import { Icon } from '../../../../ui/widgets/Icon';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Stars } from '../../../../ui/widgets/Stars';
import type { MagnetLevel } from '../../levels/format';
import { ORIGINAL_LEVELS } from '../../levels/original';
import { starsFor } from '../../rules/rating';
import type { Controller } from '../Controller';
import { formatTime } from '../resultText';
import { BUTTONS, COLORS, patch, STAR_INKS, THEME } from '../theme';
import type { Page } from './Page';
import { paintCourse } from './paintCourse';

class LevelCard extends Button {
  private readonly disc: Panel;
  private readonly levelName: TextBlock;
  private readonly stars: Stars;
  private readonly best: TextBlock;
  private readonly map: Drawing;

  constructor(
    overlay: Overlay,
    parent: Container,
    private readonly level: MagnetLevel,
    onPress: () => void,
  ) {
    const name = `level ${level.number}`;
    super(overlay, parent, { name, skin: BUTTONS.card, onPress });
    this.map = new Drawing(this, `${name} map`, (canvas, size) => paintCourse(canvas, size, level));
    this.disc = new Panel(this, `${name} disc`, patch(COLORS.orange)).letPressesThrough();
    addLabel(this.disc, `${name} number`, String(level.number), THEME, {
      size: 19,
      bold: true,
      color: COLORS.white,
    });
    this.levelName = addLabel(this, `${name} name`, translateName(level.name), THEME, {
      size: 16,
      bold: true,
      align: 'left',
    });
    this.stars = new Stars(this, `${name} star`, STAR_INKS);
    this.best = addLabel(this, `${name} best`, '', THEME, { size: 12, color: COLORS.muted, align: 'left' });
  }

  fit(rect: Rect): void {
    const { width, height } = rect;
    // A tall card gives the best time and score a line of their own; a low one has the width to put them by the stars.
    const tall = height >= 68;
    const top = height / 2 - (tall ? 29 : 20);
    place(this, rect);
    place(this.disc, { x: 10, y: height / 2 - 18, width: 36, height: 36 });
    place(this.levelName, { x: 55, y: top, width: width - (width >= 270 ? 132 : 59), height: 22 });
    this.stars.place(53, top + 21, 20);
    place(
      this.best,
      tall
        ? { x: 55, y: top + 43, width: width - 55, height: 16 }
        : { x: 120, y: top + 24, width: width - 120, height: 16 },
    );
    this.map.isVisible = width >= 270;
    place(this.map, { x: width - 74, y: 9, width: 62, height: height - 18 });
    this.best.isVisible = tall || width >= 240;
  }

  show({ stars, records: { ticks, score = 0 }, unfinished }: LevelChoice): void {
    this.disc.setSkin(patch(stars > 0 ? COLORS.blue : COLORS.orange));
    this.stars.show(stars);
    // Until par is beaten, it is the thing to chase. After that, the score is.
    const { parSeconds } = this.level;
    const chased =
      ticks && starsFor(ticks, parSeconds) === 3
        ? t('{score} pts', { score })
        : t('Par {seconds}s', { seconds: parSeconds });
    const goal = unfinished ? t('Continue') : chased;
    this.best.text = ticks ? `${formatTime(ticks, 2)} · ${goal}` : goal;
  }
}

export class LevelsPage implements Page {
  readonly root: Container;
  readonly focus: Focus;
  private readonly back: Button;
  private readonly heading: TextBlock;
  private readonly goal: TextBlock;
  private readonly counter: Panel;
  private readonly total: TextBlock;
  private readonly cards: LevelCard[];

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const root = (this.root = addGroup(overlay.root, 'level select'));
    this.back = new Button(overlay, root, {
      name: 'back',
      hint: t('Back'),
      icon: ICONS.back,
      skin: BUTTONS.blue,
      onPress: () => controller.open('title'),
    });
    this.heading = addLabel(root, 'levels heading', t('LEVELS'), THEME, { size: 26, bold: true });
    this.goal = addLabel(root, 'levels goal', '', THEME, { size: 12 });
    this.counter = new Panel(root, 'star counter', THEME.panel);
    place(new Icon(this.counter, 'counter star', ICONS.star, 24), {
      x: 9,
      y: 9,
      width: 24,
      height: 24,
    }).color = COLORS.gold;
    this.total = addLabel(this.counter, 'total stars', '', THEME, { size: 17, bold: true });
    this.total.leftInPixels = 13;
    this.cards = ORIGINAL_LEVELS.map(
      (level) => new LevelCard(overlay, root, level, () => controller.play(level)),
    );
    this.focus = new Focus(overlay, root, this.back);
  }

  layOut(screen: Size): void {
    const width = Math.min(screen.width - 20, 600);
    const rows = Math.ceil(this.cards.length / 2);
    const pitch = clamp((screen.height - 72) / rows, 49, 100);
    const gap = clamp(pitch - 54, 5, 16);
    const header = clamp(screen.height - rows * pitch - 10, 50, 70);
    const [x, y] = [(screen.width - width) / 2, (screen.height - header - rows * pitch + 6) / 2];
    place(this.back, { x, y, width: 48, height: 44 });
    const middle = { x: x + 106, width: width - 212 };
    place(this.heading, { ...middle, y, height: 30 });
    place(this.goal, { ...middle, y: y + 31, height: 16 });
    place(this.counter, { x: x + width - 102, y, width: 102, height: 43 });
    const cardWidth = (width - 12) / 2;
    this.cards.forEach((card, index) =>
      card.fit({
        x: x + (index % 2) * (cardWidth + 12),
        y: y + header + (index >> 1) * pitch,
        width: cardWidth,
        height: pitch - gap,
      }),
    );
  }

  enter(): void {
    const { campaign, starCount, upNext } = this.controller;
    const levels = campaign.levels('original');
    this.total.text = starCount;
    this.goal.text = campaign.firstUnwon('original') ? t('Clear all ten to finish') : t('Mission completed');
    levels.forEach((level, index) => this.cards[index]?.show(level));
    this.focus.moveTo(this.cards[levels.findIndex(({ id }) => id === upNext.id)]);
  }
}
