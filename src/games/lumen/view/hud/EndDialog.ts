import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { Ending } from '../../../../shell/Ending';
import type { Host } from '../../../../shell/game';
import { cellOf, type Rect, type Size } from '../../../../stage/rect';
import { Drawing } from '../../../../ui/Drawing';
import { paintGlyph } from '../../../../ui/Icon';
import { ICONS } from '../../../../ui/icons';
import { addLabel } from '../../../../ui/label';
import { place } from '../../../../ui/Overlay';
import { NIGHTS } from '../../rules/setup';
import { NIGHT_NAMES } from '../looks';
import type { Play } from '../Play';
import { ENDING_SECONDS } from '../scene/hours';
import { INKS, THEME } from '../theme';

const RATINGS = [
  'By a single thread.',
  'Half the city slept through it.',
  'Only one district knew.',
  'Not one window went dark.',
];

/** Dawn rates the night with a star for each district kept. */
export class EndDialog extends Ending {
  private readonly stars: Drawing;
  private readonly verdict: TextBlock;

  constructor(
    host: Host,
    private readonly play: Play,
  ) {
    const onPress = (): void => play.startNight(this.nextNight);
    super(host, play.session, {
      delaySeconds: ENDING_SECONDS,
      largest: { width: 380, height: 240 },
      other: { name: 'next night', onPress },
    });
    const { panel, title } = this.dialog;
    title.fontSizeInPixels = 25;
    this.stars = new Drawing(panel, 'stars', (canvas, size) => this.paintStars(canvas, size));
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 15, wrap: true });
  }

  protected write(): void {
    const { data, setup } = this.play.state;
    const won = data.outcome === 'won';
    this.dialog.title.text = won ? 'Dawn' : 'The city stays dark';
    this.dialog.title.color = won ? INKS.lamp : INKS.mist;
    this.verdict.text = won
      ? `${NIGHT_NAMES[setup.night - 1]} night. ${RATINGS[Math.ceil((4 * data.districts) / setup.tuning.districts) - 1]}`
      : 'Shadows heal in the dark. Move power ahead of them, and keep Flash for the last bend.';
    this.buttons.other.setText(this.nextNight > setup.night ? 'Next night' : 'New night');
  }

  protected placeBody(body: Rect): void {
    [this.stars, this.verdict].forEach((part, index) => place(part, cellOf(body, 1, 2, index, 0)));
  }

  private get nextNight(): number {
    const { data, setup } = this.play.state;
    return Math.min(setup.night + Number(data.outcome === 'won'), this.play.latestOpen, NIGHTS.length);
  }

  private paintStars(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { data, setup } = this.play.state;
    const size = Math.min(height - 6, width / setup.tuning.districts);
    canvas.translate((width - size * setup.tuning.districts) / 2, 4);
    for (let star = 0; star < setup.tuning.districts; star++) {
      paintGlyph(canvas, ICONS.star, size - 6, star < data.districts ? INKS.lamp : '#2a3860');
      canvas.translate(size, 0);
    }
  }
}
