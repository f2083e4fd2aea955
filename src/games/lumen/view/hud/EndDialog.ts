import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect, Size } from '../../../../render/rect';
import type { LevelChoice } from '../../../../shell/campaign/Campaign';
import { levelName } from '../../../../shell/campaign/levelName';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { starsOf } from '../../../../sim/state/Rules';
import { formatClock, toTicks } from '../../../../sim/state/ticks';
import { t, msg, type Text } from '../../../../sim/text';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { paintGlyph } from '../../../../ui/widgets/Icon';
import { Stars } from '../../../../ui/widgets/Stars';
import { lumenRules } from '../../headless';
import type { Controller } from '../Controller';
import { MOON } from '../looks';
import { ENDING_SECONDS } from '../scene/endingAnimation';
import { SOUNDS } from '../sounds';
import { INKS, THEME } from '../theme';

const RATINGS = [
  msg('By a single thread.'),
  msg('Half the city slept through it.'),
  msg('Only one district knew.'),
  msg('Not one window went dark.'),
];

const LESSONS = {
  unused: msg('You left fixtures or power unused: set out all that you are given.'),
  thin: msg('One slot does little damage. Stack two or three on the fixture that a pack is passing.'),
  flash: msg('Flash was ready. Use it when a pack reaches the last bend.'),
  usual: msg('Shadows heal in the dark. Move power ahead of them, all the way down the road.'),
};

/** Dawn rates the night with a star for each district kept. */
export class EndDialog extends Ending {
  private readonly stars: Stars;
  private readonly starRow: Container;
  private readonly hours: Drawing;
  private readonly verdict: TextBlock;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
  ) {
    const onPress = (): void =>
      this.nextNight
        ? controller.navigation.goTo(this.nextNight.id)
        : controller.navigation.restart({ newSeed: true });
    super(host, controller, {
      delaySeconds: ENDING_SECONDS,
      largest: { width: 380, height: 244 },
      low: true,
      hasStars: true,
      other: { name: 'next night', onPress },
    });
    const { panel, title } = this.dialog;
    title.fontSizeInPixels = 25;
    this.starRow = addGroup(panel, 'stars');
    this.hours = new Drawing(panel, 'hours survived', (canvas, size) => this.paintHours(canvas, size));
    this.stars = new Stars(this.starRow, 'star', { earned: INKS.lamp, unearned: '#2a3860' }, RATINGS.length);
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 15, wrap: true });
  }

  protected write(): void {
    const { data, setup } = this.controller.state;
    const won = data.outcome === 'won';
    this.dialog.title.text = won ? t('Dawn') : t('The city stays dark');
    this.dialog.title.color = won ? INKS.lamp : INKS.mist;
    [this.starRow.isVisible, this.hours.isVisible] = [won, !won];
    this.verdict.text = won
      ? [
          `${levelName(this.controller.session.run)}. ${t(RATINGS[this.rating - 1] as Text)}`,
          t('{burned, plural, one {# shadow} other {# shadows}} burned', { burned: data.burned }),
        ].join('\n')
      : `${t('Dawn was {time} away.', { time: formatClock(toTicks(setup.dawnSeconds) - data.nightTicks) })} ${t(this.lesson)}`;
    this.buttons.other.setText(this.nextNight ? t('Next night') : t('New night'));
  }

  protected placeBody(body: Rect): void {
    const size = Math.min(body.height * 0.42, 56);
    this.stars.place(body.x + (body.width - size * RATINGS.length) / 2, body.y, size);
    place(this.hours, { ...body, height: size });
    place(this.verdict, { ...body, y: body.y + size, height: body.height - size });
  }

  protected override animate(seconds: number): void {
    if (this.stars.reveal(this.rating, seconds) !== undefined) this.host.speaker.play(SOUNDS.lit);
  }

  /** The night as a line from dusk to dawn, with the moon where it ended. */
  private paintHours(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { data, setup } = this.controller.state;
    const length = width - 40;
    const reached = (length * data.nightTicks) / toTicks(setup.dawnSeconds);
    canvas.translate(12, height / 2);
    canvas.fillStyle = '#2a3860';
    canvas.fillRect(0, -2, length, 4);
    canvas.fillStyle = INKS.mist;
    canvas.fillRect(0, -2, reached, 4);
    canvas.fillStyle = INKS.lamp;
    canvas.beginPath();
    canvas.arc(length + 12, 0, 9, 0, 2 * Math.PI);
    canvas.fill();
    canvas.translate(reached - 8, -14);
    paintGlyph(canvas, MOON, 28, INKS.paper);
  }

  private get lesson(): Text {
    const { crate, spareSlots, flashCharge } = this.controller.state.data;
    if (crate.length + spareSlots > 1) return LESSONS.unused;
    if (this.controller.spreadThin) return LESSONS.thin;
    return flashCharge === 1 ? LESSONS.flash : LESSONS.usual;
  }

  private get rating(): number {
    return starsOf(lumenRules, this.controller.state);
  }

  /** Undefined unless this night was won and the next is open. */
  private get nextNight(): LevelChoice | undefined {
    const { campaign, state } = this.controller;
    const next = campaign.after(state.setup.origin.id);
    return state.data.outcome === 'won' && !next?.locked ? next : undefined;
  }
}
