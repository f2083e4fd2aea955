import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { centred, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { describeStanding } from '../../../../shell/hud/describeStanding';
import { EndingExtras } from '../../../../shell/hud/EndingExtras';
import { dayOfLevel } from '../../../../sim/levels/level';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel, type TextStyle } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { Panel } from '../../../../ui/widgets/Panel';
import { Stars } from '../../../../ui/widgets/Stars';
import type { Controller } from '../Controller';
import { formatTime } from '../resultText';
import { SOUNDS } from '../sounds';
import { BUTTONS, COLORS, patch, STAR_INKS, THEME } from '../theme';
import type { Page } from './Page';

const SIZE = { width: 344, height: 284 };
const COUNT_SECONDS = 1;
const STAR_SOUNDS = [SOUNDS.firstStar, SOUNDS.secondStar, SOUNDS.thirdStar];

export class ResultsPage implements Page {
  readonly root: Panel;
  readonly focus: Focus;
  private readonly heading: TextBlock;
  private readonly stars: Stars;
  private readonly remark: TextBlock;
  private readonly extras: EndingExtras;
  private readonly figures: Record<'time' | 'pushes' | 'score', TextBlock>;
  private readonly next: Button;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const root = (this.root = new Panel(overlay.root, 'results', THEME.dialog));
    const line = (name: string, y: number, style: TextStyle): TextBlock =>
      place(addLabel(root, name, '', THEME, style), { x: 0, y, width: SIZE.width, height: style.size + 8 });
    this.heading = line('results heading', 14, { size: 28, bold: true, color: COLORS.orange });
    this.stars = new Stars(root, 'result star', STAR_INKS).place(SIZE.width / 2 - 96, 50, 64);
    this.remark = line('results remark', 118, { size: 14, color: COLORS.muted });

    const figure = (name: string, label: string, column: number): TextBlock => {
      const tile = place(new Panel(root, `${name} tile`, patch(COLORS.cream, 14)), {
        x: 16 + column * 106,
        y: 146,
        width: 100,
        height: 56,
      });
      addLabel(tile, `${name} label`, label, THEME, {
        size: 12,
        color: COLORS.muted,
      }).topInPixels = -14;
      const value = addLabel(tile, name, '', THEME, { size: 21, bold: true });
      value.topInPixels = 9;
      return value;
    };
    this.figures = {
      time: figure('time', t('TIME'), 0),
      pushes: figure('pushes', t('PUSHES'), 1),
      score: figure('score', t('SCORE'), 2),
    };

    const add = (
      name: string,
      text: string,
      skin: typeof BUTTONS.blue,
      column: number,
      onPress: () => void,
    ): Button =>
      place(new Button(overlay, root, { name, text, textSize: 18, skin, onPress }), {
        x: 16 + column * 106,
        y: 214,
        width: 100,
        height: 50,
      });
    add('retry', t('RETRY'), BUTTONS.blue, 0, () => controller.retry());
    this.next = add('next', t('NEXT'), BUTTONS.orange, 1, () =>
      controller.session.customEnding ? controller.session.customEnding.exit() : controller.goOn(),
    );
    add('results home', t('HOME'), BUTTONS.blue, 2, () => controller.open('title'));
    this.extras = new EndingExtras(
      host,
      root,
      controller.session,
      { skin: BUTTONS.blue, textSize: 16 },
      true,
    );
    this.focus = new Focus(overlay, root, this.next);
  }

  layOut(screen: Size): void {
    const added = this.extras.placeRow({ x: 16, y: SIZE.height - 12, width: SIZE.width - 32, height: 44 });
    place(this.root, centred({ ...SIZE, height: SIZE.height + added }, { x: 0, y: -4, ...screen }));
  }

  enter(): void {
    const { following, level, session, state } = this.controller;
    const { pushes, score } = state.summary();
    this.heading.text = dayOfLevel(state.setup.origin.id)
      ? t('LEVEL CLEAR!')
      : t('LEVEL {number} CLEAR!', { number: level.number });
    this.figures.time.text = formatTime(state.data.timerTicks, 2);
    this.figures.pushes.text = String(pushes);
    this.figures.score.text = String(score);
    this.remark.text = this.remarkOnRun();
    this.next.setText(session.customEnding?.exitText.toUpperCase() ?? (following ? t('NEXT') : t('FINISH')));
    this.extras.write();
    this.layOut(this.host.overlay.size);
    this.stars.show(0);
    this.focus.moveTo(this.next);
  }

  animate(seconds: number): void {
    if (this.extras.isStale) this.enter();
    const { host, controller, stars } = this;
    const arrived = stars.reveal(
      controller.state.summary().stars,
      host.overlay.reducedMotion ? Infinity : seconds,
    );
    const counted = host.overlay.reducedMotion ? 1 : 1 - Math.max(0, 1 - seconds / COUNT_SECONDS) ** 3;
    this.figures.score.text = String(Math.round(controller.state.summary().score * counted));
    const sound = STAR_SOUNDS[arrived ?? -1];
    if (sound) host.speaker.play(sound);
  }

  private remarkOnRun(): string {
    const { level, session, state } = this.controller;
    const { ticks: bestTicks, score: bestScore = 0 } = session.bestBefore;
    const { stars, score } = state.summary();
    const standing = describeStanding(session, true);
    if (standing) return standing;
    if (bestTicks && state.data.timerTicks < bestTicks)
      return t('New best time! It was {time}', { time: formatTime(bestTicks, 2) });
    if (stars < 3) return t('Finish within {parSeconds}s for three stars', { parSeconds: level.parSeconds });
    const { authorTicks } = this.controller.race;
    if (authorTicks && state.data.timerTicks < authorTicks)
      return t('You beat the author’s {time}!', { time: formatTime(authorTicks, 2) });
    if (authorTicks && score <= bestScore)
      return t('Your best: {time} · Author: {author}', {
        time: formatTime(bestTicks ?? state.data.timerTicks, 2),
        author: formatTime(authorTicks, 2),
      });
    if (authorTicks && !bestTicks)
      return t('Inside par! The author’s time is {time}', { time: formatTime(authorTicks, 2) });
    if (!bestTicks) return t('Inside the par of {parSeconds}s!', { parSeconds: level.parSeconds });
    return score > bestScore
      ? t('New best score! It was {bestScore}', { bestScore })
      : t('Your best: {time}', { time: formatTime(bestTicks, 2) });
  }
}
