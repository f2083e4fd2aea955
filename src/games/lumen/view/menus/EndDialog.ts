import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect, Size } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { starsOf } from '../../../../sim/state/Rules';
import { formatClock, toTicks } from '../../../../sim/state/ticks';
import { t, msg, type Text } from '../../../../sim/text';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { paintGlyph } from '../../../../ui/widgets/icons';
import { Stars } from '../../../../ui/widgets/Stars';
import { lumenRules } from '../../headless';
import { ENDING_PAGE, MAP_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { GLYPHS } from '../glyphs';
import { describeLosses } from '../losses';
import { ENDING_SECONDS } from '../scene/endingAnimation';
import { SOUNDS } from '../sounds';
import { CHAPTERS } from '../story';
import { INKS, THEME } from '../theme';

const RATINGS = [
  msg('By a single thread.'),
  msg('Half the city slept through it.'),
  msg('Only one district went dark.'),
  msg('Not one window went dark.'),
];

const LESSONS = {
  unused: msg('You left fixtures or power unused: set out all that you are given.'),
  thin: msg('One slot does little damage. Stack two or three on the fixture that a pack is passing.'),
  flash: msg('Flash was ready. Use it when a pack reaches the last bend.'),
  usual: msg('Shadows heal in the dark. Move power ahead of them, all the way down the road.'),
};

const SIZE = { width: 380, height: 244 };
/** With the janitor's words. */
const STORY_SIZE = { width: 450, height: 284 };

/** Dawn rates the night with a star for each district kept. */
export class EndDialog extends Ending {
  private readonly stars: Stars;
  private readonly starRow: Container;
  private readonly hours: Drawing;
  private readonly verdict: TextBlock;
  private readonly largest: Size;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
  ) {
    const onPress = (): void => {
      const { place } = this.onward;
      if (place) controller.navigation.goTo(place);
      else controller.navigation.restart({ newSeed: true });
    };
    const largest = { ...SIZE };
    super(host, controller, {
      delaySeconds: ENDING_SECONDS,
      largest,
      low: true,
      hasStars: true,
      other: { name: 'next night', onPress },
    });
    this.largest = largest;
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
    const { run } = this.controller.session;
    const closesTown =
      won && run.level && this.controller.towns.some(({ nights }) => nights.at(-1)?.id === run.level?.id);
    const closing = closesTown ? CHAPTERS[setup.town.name].closing : undefined;
    const losses = describeLosses(data.network?.losses ?? [], setup.tuning);
    Object.assign(this.largest, closing ? STORY_SIZE : SIZE);
    this.dialog.title.text = won ? t('Dawn') : t('The city stays dark');
    this.dialog.title.color = won ? INKS.lamp : INKS.mist;
    [this.starRow.isVisible, this.hours.isVisible] = [won, !won];
    this.verdict.text = won
      ? [
          `${levelName(this.controller.session.run)}. ${t(RATINGS[this.rating - 1] as Text)}`,
          closing
            ? t(closing)
            : losses ||
              t('{burned, plural, one {# shadow} other {# shadows}} burned', { burned: data.burned }),
        ].join('\n')
      : `${t('Dawn was {time} away.', { time: formatClock(toTicks(setup.dawnSeconds) - data.nightTicks) })} ${losses || t(this.lesson)}`;
    this.buttons.other.setText(this.onward.text);
  }

  protected placeBody(body: Rect): void {
    const size = Math.min(body.height * (this.largest.width > SIZE.width ? 0.26 : 0.38), 56);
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
    paintGlyph(canvas, GLYPHS.moon, 28, INKS.paper);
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

  /** Where the last button leads. With no place, it is to this night again with other arrivals. */
  private get onward(): { text: string; place?: string } {
    const { campaign, state, session } = this.controller;
    const { outcome } = state.data;
    const pack = session.run.level?.pack;
    const next = campaign.after(state.setup.origin.id);
    if (outcome === 'won' && next && !next.locked) return { text: t('Next night'), place: next.id };
    if (outcome === 'won' && !next && pack)
      return pack === 'campaign'
        ? { text: t('Ending'), place: ENDING_PAGE }
        : { text: t('Campaign'), place: MAP_PAGE };
    return pack === 'campaign' ? { text: t('Map'), place: MAP_PAGE } : { text: t('New night') };
  }
}
