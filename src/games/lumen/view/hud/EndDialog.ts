import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect, Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { formatClock, toTicks } from '../../../../sim/state/ticks';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { plural } from '../../../../ui/text/plural';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { paintGlyph } from '../../../../ui/widgets/Icon';
import { Stars } from '../../../../ui/widgets/Stars';
import { NIGHTS } from '../../rules/setup';
import type { Controller } from '../Controller';
import { MOON, NIGHT_NAMES } from '../looks';
import { ENDING_SECONDS } from '../scene/endingAnimation';
import { SOUNDS } from '../sounds';
import { INKS, THEME } from '../theme';

const RATINGS = [
  'By a single thread.',
  'Half the city slept through it.',
  'Only one district knew.',
  'Not one window went dark.',
];

const LESSONS = {
  unused: 'You left fixtures or power unused: set out all that you are given.',
  thin: 'One slot does little damage. Stack two or three on the fixture that a pack is passing.',
  flash: 'Flash was ready. Use it when a pack reaches the last bend.',
  usual: 'Shadows heal in the dark. Move power ahead of them, all the way down the road.',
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
    const onPress = (): void => controller.goToNight(this.nextNight);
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
    this.dialog.title.text = won ? 'Dawn' : 'The city stays dark';
    this.dialog.title.color = won ? INKS.lamp : INKS.mist;
    [this.starRow.isVisible, this.hours.isVisible] = [won, !won];
    this.verdict.text = won
      ? `${NIGHT_NAMES[setup.night - 1]} night. ${RATINGS[this.rating - 1]}\n${plural(data.burned, 'shadow')} burned`
      : `Dawn was ${formatClock(toTicks(setup.dawnSeconds) - data.nightTicks)} away. ${this.lesson}`;
    this.buttons.other.setText(this.nextNight > setup.night ? 'Next night' : 'New night');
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

  private get lesson(): string {
    const { crate, spareSlots, flashCharge } = this.controller.state.data;
    if (crate.length + spareSlots > 1) return LESSONS.unused;
    if (this.controller.spreadThin) return LESSONS.thin;
    return flashCharge === 1 ? LESSONS.flash : LESSONS.usual;
  }

  private get rating(): number {
    const { data, setup } = this.controller.state;
    return Math.ceil((RATINGS.length * data.districts) / setup.tuning.districts);
  }

  private get nextNight(): number {
    const { data, setup } = this.controller.state;
    return Math.min(setup.night + Number(data.outcome === 'won'), this.controller.latestOpen, NIGHTS.length);
  }
}
