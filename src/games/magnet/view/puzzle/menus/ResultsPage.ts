import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp, overshoot } from '../../../../../render/motion';
import { cellOf, centred, type Size } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { describeStanding } from '../../../../../shell/hud/describeStanding';
import { EndingExtras } from '../../../../../shell/hud/EndingExtras';
import { t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { Focus } from '../../../../../ui/widgets/Focus';
import { Panel } from '../../../../../ui/widgets/Panel';
import { MEDALS } from '../../../rules/puzzle/PuzzleState';
import type { Page } from '../../menus/Page';
import { formatTime } from '../../resultText';
import { SOUNDS } from '../../sounds';
import { BUTTONS, COLORS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { paintMedal } from './paint';

const SIZE = { width: 344, height: 284 };
const FOOT = { x: 16, y: 214, width: SIZE.width - 32, height: 50 };
const MEDAL = 62;
const BEAT_SECONDS = 0.32;
const MEDAL_SOUNDS = [SOUNDS.firstStar, SOUNDS.secondStar, SOUNDS.thirdStar];

export class ResultsPage implements Page {
  readonly root: Panel;
  readonly focus: Focus;
  private readonly heading: TextBlock;
  private readonly remark: TextBlock;
  private readonly extras: EndingExtras;
  private readonly columns: { medal: Drawing; figure: TextBlock; goal: TextBlock }[];
  private readonly buttons: Button[];
  /** How many of the medals have had their turn to pop in. */
  private revealed = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const root = (this.root = new Panel(overlay.root, 'results', THEME.dialog));
    const inner = { x: 16, width: SIZE.width - 32 };
    this.heading = addLabel(root, 'results heading', '', THEME, {
      size: 26,
      bold: true,
      color: COLORS.orange,
    });
    this.remark = addLabel(root, 'results remark', '', THEME, { size: 14, color: COLORS.muted, wrap: true });
    place(this.heading, { ...inner, y: 12, height: 34 });
    place(this.remark, { ...inner, y: 164, height: 44 });
    this.columns = MEDALS.map((name, index) => {
      const column = cellOf({ ...inner, y: 52, height: MEDAL }, MEDALS.length, 1, index, 4);
      const medal = new Drawing(root, `${name} medal`, (canvas) =>
        paintMedal(canvas, name, MEDAL, this.isShownEarned(index)),
      );
      return {
        medal: place(medal, centred({ width: MEDAL, height: MEDAL }, column)),
        figure: place(addLabel(root, name, '', THEME, { size: 19, bold: true }), {
          ...column,
          y: 116,
          height: 25,
        }),
        goal: place(addLabel(root, `${name} target`, '', THEME, { size: 12, color: COLORS.muted }), {
          ...column,
          y: 141,
          height: 17,
        }),
      };
    });
    this.buttons = [
      { name: 'retry', text: t('RETRY'), skin: BUTTONS.blue, onPress: () => controller.retry() },
      { name: 'next', text: t('NEXT'), skin: BUTTONS.orange, onPress: () => controller.goOn() },
      {
        name: 'results home',
        text: t('PUZZLES'),
        skin: BUTTONS.blue,
        onPress: () =>
          controller.session.customEnding ? controller.session.customEnding.exit() : controller.goHome(),
      },
    ].map((options) => new Button(overlay, root, { ...options, textSize: 17 }));
    this.extras = new EndingExtras(
      host,
      root,
      controller.session,
      { skin: BUTTONS.blue, textSize: 16 },
      true,
    );
    this.focus = new Focus(overlay, root, this.buttons[1]);
  }

  layOut(screen: Size): void {
    const added = this.extras.placeRow({ x: 16, y: SIZE.height - 12, width: SIZE.width - 32, height: 44 });
    place(this.root, centred({ ...SIZE, height: SIZE.height + added }, { x: 0, y: -4, ...screen }));
  }

  enter(): void {
    const { following, medalsBefore, session, state } = this.controller;
    const { course, data, gemsTaken, medals, setup } = state;
    const won = data.outcome === 'won';
    const texts = [
      [formatTime(data.timerTicks, 2), t('within {seconds}s', { seconds: setup.medals.seconds })],
      [
        String(data.presses),
        t('{count, plural, one {# press} other {# presses}} or fewer', { count: setup.medals.presses }),
      ],
      [`${gemsTaken}/${course.gems.length}`, t('with the gem')],
    ];
    for (const [index, { figure, goal }] of this.columns.entries()) {
      const medal = MEDALS[index] ?? 'time';
      [figure.text = '', goal.text = ''] = texts[index] ?? [];
      if (medalsBefore.includes(medal) && !medals.includes(medal)) goal.text = t('won earlier');
    }
    this.heading.text = !won ? t('TIME’S UP') : this.isFinale ? t('MAYHEM MASTERED!') : t('SOLVED!');
    this.remark.text = won || session.extras ? this.remarkOnRun() : t('The clock stops after ten minutes.');
    const [retry, next, home] = this.buttons as [Button, Button, Button];
    home.setText(session.customEnding?.exitText.toUpperCase() ?? t('PUZZLES'));
    next.isVisible = won && following !== undefined;
    const shown = this.buttons.filter(({ isVisible }) => isVisible);
    shown.forEach((button, index) => place(button, cellOf(FOOT, shown.length, 1, index, 6)));
    this.extras.write();
    this.layOut(this.host.overlay.size);
    this.revealed = 0;
    this.focus.moveTo(!won ? retry : next.isVisible ? next : home);
    if (this.isFinale) this.host.speaker.play(SOUNDS.fanfare);
  }

  animate(seconds: number): void {
    if (this.extras.isStale) this.enter();
    const beats = this.host.overlay.reducedMotion ? MEDALS.length : seconds / BEAT_SECONDS - 0.5;
    const { medals } = this.controller.state;
    for (const [index, { medal }] of this.columns.entries()) {
      const isEarned = medals.includes(MEDALS[index] ?? 'time');
      if (beats > index && index >= this.revealed) {
        this.revealed = index + 1;
        medal.markAsDirty();
        if (isEarned) this.host.speaker.play(MEDAL_SOUNDS[index] ?? SOUNDS.firstStar);
      }
      medal.scaleX = medal.scaleY =
        isEarned && beats > index ? 0.6 + 0.4 * overshoot(clamp(beats - index, 0, 1)) : 1;
    }
  }

  /** The run that solves the last level, with every other solved. */
  private get isFinale(): boolean {
    const { campaign, session, state, upNext } = this.controller;
    return (
      state.data.outcome === 'won' &&
      !upNext &&
      session.run.level?.id === campaign.levels('campaign').at(-1)?.id
    );
  }

  private isShownEarned(index: number): boolean {
    const { medalsBefore, state } = this.controller;
    const medal = MEDALS[index] ?? 'time';
    return state.medals.includes(medal) ? index < this.revealed : medalsBefore.includes(medal);
  }

  private remarkOnRun(): string {
    const { race, session, state } = this.controller;
    const { timerTicks } = state.data;
    const { authorTicks } = race;
    const best = session.bestBefore.ticks;
    if (!session.earnsStars) return describeStanding(session, false) ?? '';
    if (this.isFinale && !best)
      return t('Every ball is home, from the lawn to the workbench. The gold ghosts are still out there.');
    const standing = describeStanding(session, false);
    const own =
      best &&
      (timerTicks < best
        ? t('New best time! It was {time}', { time: formatTime(best, 2) })
        : t('Your best: {time}', { time: formatTime(best, 2) }));
    const time = formatTime(authorTicks ?? 0, 2);
    const author =
      authorTicks &&
      (timerTicks < authorTicks
        ? t('You beat the author’s {time}!', { time })
        : t('The author’s gold ghost takes {time}', { time }));
    return [standing ?? own, author].filter(Boolean).join('\n');
  }
}
