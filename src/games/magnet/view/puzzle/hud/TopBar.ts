import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../../render/rect';
import { levelName } from '../../../../../shell/campaign/levelName';
import { toTicks } from '../../../../../sim/state/ticks';
import { t } from '../../../../../sim/text';
import { addGroup, place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Icon } from '../../../../../ui/widgets/Icon';
import { ICONS } from '../../../../../ui/widgets/icons';
import { Panel } from '../../../../../ui/widgets/Panel';
import { MEDALS } from '../../../rules/puzzle/PuzzleState';
import { formatTime } from '../../resultText';
import { BUTTONS, COLORS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { MEDAL_GLYPHS } from '../glyphs';

const TEXT_LEFT = 58;
const TIMER_WIDTH = 66;

/** The way back to the worlds, the level's name, the timer, and how each medal stands. */
export class TopBar {
  private readonly panel: Panel;
  private readonly title: TextBlock;
  /** The box of all that changes, which is all that is repainted as the timer runs. */
  private readonly dial: Container;
  private readonly timer: TextBlock;
  private readonly goals: { icon: Icon; text: TextBlock }[];

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly controller: Controller,
  ) {
    const panel = (this.panel = new Panel(parent, 'top bar', THEME.panel));
    const skin = { ...BUTTONS.blue, radius: 13, drop: undefined };
    const home = {
      name: 'home',
      hint: t('All puzzles'),
      icon: ICONS.grid,
      skin,
      onPress: () => controller.goHome(),
    };
    place(new Button(overlay, panel, home), { x: 6, y: 6, width: 44, height: 44 });
    const dial = (this.dial = addGroup(panel, 'dial'));
    this.title = addLabel(dial, 'level name', '', THEME, { size: 15, bold: true, align: 'left' });
    this.timer = addLabel(dial, 'timer', '', THEME, { size: 19, bold: true, align: 'right' });
    this.goals = MEDALS.map((medal) => ({
      icon: new Icon(dial, `${medal} icon`, MEDAL_GLYPHS[medal], 17),
      text: addLabel(dial, `${medal} goal`, '', THEME, { size: 13, align: 'left' }),
    }));
  }

  place(rect: Rect): void {
    const width = rect.width - TEXT_LEFT - 10;
    place(this.panel, rect);
    place(this.dial, { x: TEXT_LEFT, y: 5, width, height: 46 });
    place(this.title, { x: 0, y: 1, width: width - TIMER_WIDTH, height: 23 });
    place(this.timer, { x: width - TIMER_WIDTH, y: 0, width: TIMER_WIDTH - 1, height: 24 });
    const pitch = Math.min(width / 3, 76);
    for (const [index, { icon, text }] of this.goals.entries()) {
      place(icon, { x: index * pitch, y: 26, width: 17, height: 17 });
      place(text, { x: index * pitch + 20, y: 25, width: pitch - 21, height: 20 });
    }
  }

  update(): void {
    const { session, shown } = this.controller;
    const { course, data, gemsTaken, setup } = shown;
    const { seconds, presses } = setup.medals;
    const isLate = data.timerTicks > toTicks(seconds);
    const goals = [
      { text: t('{seconds}s', { seconds }), color: isLate ? COLORS.red : COLORS.muted },
      { text: `${data.presses}/${presses}`, color: data.presses > presses ? COLORS.red : COLORS.muted },
      {
        text: `${gemsTaken}/${course.gems.length}`,
        color: gemsTaken === course.gems.length ? '#12934a' : COLORS.muted,
      },
    ];
    this.overlay.partialRepaint.within(this.dial, () => {
      this.title.text = levelName(session.run);
      this.timer.text = formatTime(data.timerTicks, data.outcome === 'won' ? 2 : 1);
      for (const [index, { icon, text }] of this.goals.entries()) {
        text.text = goals[index]?.text ?? '';
        icon.color = text.color = goals[index]?.color ?? '';
      }
    });
  }
}
