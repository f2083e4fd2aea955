import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import { beats } from '../../../../shell/campaign/results';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { starsOf } from '../../../../sim/state/Rules';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Stars } from '../../../../ui/widgets/Stars';
import type { Group } from '../../rules/setup';
import { enemyType } from '../../rules/tuning';
import { CATALOG } from '../catalog';
import { IDLE_CREDITS, type Controller } from '../Controller';
import { enemyProfile } from '../looks';
import { SOUNDS } from '../sounds';
import { INKS, STAR_INKS, THEME } from '../theme';
import { paintDamage, paintLosses } from './charts';

/** Victory or Game Over, with what did the damage and where the lives went. */
export class EndDialog extends Ending {
  private readonly verdict: TextBlock;
  private readonly stars: Stars;
  private readonly lesson: TextBlock;
  private readonly charts: readonly Drawing[];

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    chooseMission: () => void,
  ) {
    super(host, controller, {
      delaySeconds: 2,
      largest: { width: 680, height: 350 },
      low: true,
      hasStars: true,
      other: { name: 'choose track', text: t('Tracks'), onPress: chooseMission },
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
    this.charts = [
      new Drawing(panel, 'damage chart', (canvas, size) => paintDamage(canvas, size, controller.state)),
      new Drawing(panel, 'losses chart', (canvas, size) =>
        paintLosses(canvas, size, controller.state.data, controller.state.setup.waves.length),
      ),
    ];
  }

  protected write(): void {
    const { session, state } = this.controller;
    const [result, toBeat] = [CATALOG.recordsOf(state), session.bestBefore];
    const { outcome, lives, wavesStarted, kills } = state.data;

    const won = outcome === 'won';
    this.dialog.title.text = won ? t('Victory') : t('Game Over');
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
  }

  protected override animate(seconds: number): void {
    if (this.stars.reveal(starsOf(CATALOG.rules, this.controller.state), seconds) !== undefined)
      this.host.speaker.play(SOUNDS.upgraded);
  }

  /** Credits left idle, or else the costliest wave, and how to beat what it is mostly made of. */
  private lessonOfDefeat(): string {
    const { data, setup } = this.controller.state;
    if (data.credits >= IDLE_CREDITS)
      return t(
        'You fell with {credits, plural, one {# credit} other {# credits}} unspent. Build and upgrade as they come.',
        { credits: data.credits },
      );
    const worst = data.livesLostByWave.indexOf(Math.max(...data.livesLostByWave));
    const threat = ({ kind, count }: Group): number => count * enemyType(setup.tuning, kind).bounty;
    const [chief] = setup.waves[worst]?.groups.toSorted((a, b) => threat(b) - threat(a)) ?? [];
    if (!chief) return '';
    const suggestsEasy =
      data.wavesStarted < 9 && setup.difficulty !== 'easy' && this.controller.session.run.level;
    return [
      t('Wave {wave} cost most.', { wave: worst + 1 }),
      enemyProfile(setup.tuning, chief.kind).answer,
      ...(suggestsEasy ? [t('Or try Easy, under Tracks.')] : []),
    ].join(' ');
  }

  protected placeBody(body: Rect): void {
    const sideways = body.width > 480;
    const lead = sideways ? 50 : 76;
    const area = { ...body, y: body.y + lead, height: body.height - lead };
    const words = { ...body, y: body.y - 4, height: lead - 4 };
    [this.verdict, this.lesson].forEach((line, row) => place(line, cellOf(words, 1, 2, row, 0)));
    this.stars.place(body.x + body.width - 158, 10, 36);
    this.charts.forEach((chart, index) =>
      place(chart, sideways ? cellOf(area, 2, 1, index, 24) : cellOf(area, 1, 2, index, 10)),
    );
  }
}
