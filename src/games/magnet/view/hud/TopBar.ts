import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import { t } from '../../../../sim/text';
import { addGroup, place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Stars } from '../../../../ui/widgets/Stars';
import { starsFor, TWO_STAR_FACTOR } from '../../rules/rating';
import type { Level } from '../../rules/setup';
import type { Controller } from '../Controller';
import { formatTime } from '../resultText';
import { BUTTONS, COLORS, STAR_INKS, THEME } from '../theme';

const TEXT_LEFT = 58;

/** Home, the level's name, its par and the timer. */
export class TopBar {
  private readonly panel: Panel;
  private readonly title: TextBlock;
  /** The timer's own box, which is all that is repainted as it runs. */
  private readonly dial: Container;
  private readonly timer: TextBlock;
  private readonly par: TextBlock;
  private readonly stars: Stars;
  private written: { level: Level; stars: number } | undefined;

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly controller: Controller,
  ) {
    const panel = (this.panel = new Panel(parent, 'top bar', THEME.panel));
    const skin = { ...BUTTONS.blue, radius: 13, drop: undefined };
    const home = new Button(overlay, panel, {
      name: 'home',
      hint: t('Title screen'),
      icon: ICONS.home,
      skin,
      onPress: () => controller.open('title'),
    });
    place(home, { x: 6, y: 6, width: 44, height: 44 });
    this.title = addLabel(panel, 'level name', '', THEME, { size: 16, bold: true, align: 'left' });
    this.stars = new Stars(panel, 'par star', STAR_INKS).place(TEXT_LEFT - 1, 31, 15);
    this.par = addLabel(panel, 'par', '', THEME, { size: 13, align: 'left', color: COLORS.muted });
    this.dial = addGroup(panel, 'dial');
    this.timer = addLabel(this.dial, 'timer', '', THEME, { size: 24, bold: true, align: 'right' });
  }

  place(rect: Rect): void {
    // In a narrow bar the timer shares the second line, leaving the first to the name.
    const narrow = rect.width < 320;
    place(this.panel, rect);
    place(this.title, { x: TEXT_LEFT, y: 6, width: rect.width - TEXT_LEFT - (narrow ? 6 : 78), height: 24 });
    place(this.par, { x: TEXT_LEFT + 48, y: 29, width: 80, height: 20 });
    place(this.dial, { x: rect.width - 104, y: narrow ? 25 : 14, width: 93, height: 28 });
    this.timer.paddingRightInPixels = 1;
    this.timer.fontSizeInPixels = narrow ? 19 : 24;
  }

  update(): void {
    const { level, state } = this.controller;
    const { timerTicks } = state.data;
    const stars = starsFor(timerTicks, level.parSeconds);
    if (level !== this.written?.level || stars !== this.written.stars) {
      this.written = { level, stars };
      const { run } = this.controller.session;
      const name = levelName(run);
      this.title.text = run.level ? t('LEVEL {number} - {name}', { number: level.number, name }) : name;
      // Once par has gone, it shows what can still be won.
      this.stars.show(stars);
      const limit = stars === 3 ? level.parSeconds : level.parSeconds * TWO_STAR_FACTOR;
      this.par.text =
        stars > 1 ? t('under {seconds}s', { seconds: Number(limit.toFixed(1)) }) : t('any time');
    }
    this.overlay.partialRepaint.within(this.dial, () => {
      this.timer.text = formatTime(timerTicks, state.data.outcome === 'won' ? 2 : 1);
      this.timer.color = stars === 3 ? COLORS.ink : COLORS.red;
    });
  }
}
