import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import { beats } from '../../../../shell/campaign/results';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { starsOf } from '../../../../sim/state/Rules';
import { joinSentences, t } from '../../../../sim/text';
import { isUpright } from '../../../../ui/interfaceScale';
import { place } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Stars } from '../../../../ui/widgets/Stars';
import type { Group } from '../../rules/setup';
import { enemyType } from '../../rules/tuning';
import { CATALOG, MAP_PAGE, TRACKS_PAGE } from '../catalog';
import { IDLE_CREDITS, type Controller } from '../Controller';
import { goOnFrom } from '../endless';
import { enemyProfile } from '../looks';
import { SOUNDS } from '../sounds';
import { BUTTONS, INKS, STAR_INKS, THEME } from '../theme';
import { paintDamage, paintLosses } from './charts';
import { describeLeaks } from './debrief';
import { paintLeaks, paintReturns } from './debriefCharts';

const ENDLESS_WIDTH = 124;

/** Victory or Game Over, with what did the damage and where the lives went. */
export class EndDialog extends Ending {
  private readonly verdict: TextBlock;
  private readonly stars: Stars;
  private readonly lesson: TextBlock;
  private readonly endless: Button;
  private readonly charts: readonly Drawing[];

  constructor(
    host: HudHost,
    private readonly controller: Controller,
  ) {
    super(host, controller, {
      delaySeconds: 2,
      largest: { width: 680, height: 372 },
      low: true,
      hasStars: true,
      other: { name: 'choose track', onPress: () => controller.navigation.goTo(this.onward.place) },
    });
    const { panel } = this.dialog;
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 15, align: 'left', wrap: true });
    this.lesson = addLabel(panel, 'lesson', '', THEME, {
      size: 15,
      color: INKS.gold,
      align: 'left',
      wrap: true,
    });
    this.dialog.title.shadowBlur = 18;
    this.dialog.title.fontSizeInPixels = 38;
    this.stars = new Stars(panel, 'star', STAR_INKS);
    this.endless = new Button(host.overlay, panel, {
      name: 'endless',
      text: t('Endless'),
      caption: t('Keep these towers'),
      textSize: 16,
      skin: BUTTONS.sell,
      onPress: () => controller.navigation.adopt(goOnFrom(controller.session.run)),
    });
    this.charts = [
      new Drawing(panel, 'damage chart', (canvas, size) =>
        (controller.state.data.mission ? paintReturns : paintDamage)(canvas, size, controller.state),
      ),
      new Drawing(panel, 'losses chart', (canvas, size) => {
        const { state } = controller;
        if (state.data.mission) paintLeaks(canvas, size, state, isUpright(host.overlay.size));
        else paintLosses(canvas, size, state.data, state.setup.waves.length);
      }),
    ];
  }

  protected write(): void {
    const { session, state } = this.controller;
    const [result, toBeat] = [CATALOG.recordsOf(state), session.bestBefore];
    const { outcome, lives, wavesStarted, kills, mission } = state.data;

    const won = outcome === 'won';
    this.dialog.title.text = won ? t('Victory') : mission?.endless ? t('Overrun') : t('Game Over');
    this.buttons.other.setText(this.onward.text);
    this.endless.isVisible = won && mission !== undefined;
    this.dialog.title.color = won ? INKS.green : INKS.red;
    this.dialog.title.shadowColor = this.dialog.title.color;
    this.dialog.panel.setSkin({ ...THEME.dialog, border: this.dialog.title.color, borderWidth: 2 });
    this.verdict.text = [
      levelName(session.run),
      won
        ? t('{lives, plural, one {# life} other {# lives}} left', { lives })
        : t('Fell in wave {wavesStarted}', { wavesStarted }),
      t('{kills, plural, one {# kill} other {# kills}}', { kills }),
      ...(session.setsRecords && (won || toBeat.wavesCleared) && beats(result, toBeat)
        ? [t('New best!')]
        : []),
    ].join(' · ');
    const nextStar = state.setup.tuning.starLives.find((needed) => lives < needed);
    this.lesson.text = won
      ? nextStar
        ? t('Keep {lives, plural, one {# life} other {# lives}} for another star.', { lives: nextStar })
        : t('All three stars.')
      : this.lessonOfDefeat();
    if (won && nextStar && mission) this.lesson.text += ` ${describeLeaks(state) ?? ''}`;
    if (won && session.run.level?.id === this.controller.campaign.levels('campaign').at(-1)?.id)
      this.lesson.text = t('The Auger is scrap. From the Docks to the Spire, the lights stay on tonight.');
  }

  /** After endless waves, those of the win that led to them. */
  private get starsShown(): number {
    const { campaign, state, session } = this.controller;
    const { level } = session.run;
    return state.data.mission?.endless && level
      ? campaign.level(level.id).stars
      : starsOf(CATALOG.rules, state);
  }

  /** Where the last button leads. */
  private get onward(): { text: string; place: string } {
    const { campaign, state, session } = this.controller;
    if (!state.data.mission) return { text: t('Tracks'), place: TRACKS_PAGE };
    const next = session.run.level?.pack === 'campaign' ? campaign.after(state.setup.origin.id) : undefined;
    return (state.data.outcome === 'won' || state.data.mission.endless) && next && !next.locked
      ? { text: t('Next mission'), place: next.id }
      : { text: t('Map'), place: MAP_PAGE };
  }

  protected override animate(seconds: number): void {
    if (this.stars.reveal(this.starsShown, seconds) !== undefined) this.host.speaker.play(SOUNDS.upgraded);
  }

  /** Credits left idle, or else the costliest wave, and how to beat what it is mostly made of. */
  private lessonOfDefeat(): string {
    const { data, setup } = this.controller.state;
    if (data.mission?.endless) {
      const waves = Math.max(0, this.controller.state.wavesCleared - setup.waves.length);
      return t('You held {waves, plural, one {# endless wave} other {# endless waves}}. Your win stands.', {
        waves,
      });
    }
    // A mission's player may be saving for a specialisation.
    if (data.credits >= IDLE_CREDITS * (data.mission ? 2 : 1))
      return t(
        'You fell with {credits, plural, one {# credit} other {# credits}} unspent. Build and upgrade as they come.',
        { credits: data.credits },
      );
    if (data.mission) return describeLeaks(this.controller.state) ?? '';
    const worst = data.livesLostByWave.indexOf(Math.max(...data.livesLostByWave));
    const threat = ({ kind, count }: Group): number => count * enemyType(setup.tuning, kind).bounty;
    const [chief] = setup.waves[worst]?.groups.toSorted((a, b) => threat(b) - threat(a)) ?? [];
    if (!chief) return '';
    const suggestsEasy =
      data.wavesStarted < 9 && setup.difficulty !== 'easy' && this.controller.session.run.level;
    return joinSentences(
      t('Wave {wave} cost most.', { wave: worst + 1 }),
      enemyProfile(setup.tuning, chief.kind).answer,
      suggestsEasy && t('Or try Easy, under Tracks.'),
    );
  }

  protected placeBody(body: Rect): void {
    const sideways = body.width > 480;
    const lines = [this.verdict, this.lesson];
    const words = {
      ...body,
      width: body.width - (this.endless.isVisible && sideways ? ENDLESS_WIDTH + 8 : 0),
    };
    const top = lines.reduce((y, line) => {
      const height = lineCount(line, words.width - 3) * 20 + 2;
      place(line, { ...words, y, height });
      return y + height;
    }, body.y - 4);
    const foot = this.endless.isVisible && !sideways ? 50 : 0;
    const y = Math.max(top, body.y + 44) + 4;
    const area = { ...body, y, height: body.y + body.height - y - foot };
    place(
      this.endless,
      sideways
        ? { x: body.x + body.width - ENDLESS_WIDTH, y: body.y, width: ENDLESS_WIDTH, height: 44 }
        : { x: body.x - 2, y: body.y + body.height - 44, width: body.width + 4, height: 46 },
    );
    this.stars.place(body.x + body.width - 158, 10, 36);
    this.charts.forEach((chart, index) =>
      place(chart, sideways ? cellOf(area, 2, 1, index, 24) : cellOf(area, 1, 2, index, 10)),
    );
  }
}
