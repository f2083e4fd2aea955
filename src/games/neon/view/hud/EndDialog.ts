import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { plural } from '../../../../ui/text/plural';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Stars } from '../../../../ui/widgets/Stars';
import type { Group } from '../../levels/waves';
import { IDLE_CREDITS, type Controller } from '../Controller';
import { DIFFICULTY_NAMES, ENEMIES, TRACK_LOOKS } from '../looks';
import { beats, resultOf, STAR_LIVES, starsFor } from '../progress';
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
      other: { name: 'choose track', text: 'Tracks', onPress: chooseMission },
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
      new Drawing(panel, 'damage chart', (canvas, size) => paintDamage(canvas, size, controller.state.data)),
      new Drawing(panel, 'losses chart', (canvas, size) =>
        paintLosses(canvas, size, controller.state.data, controller.state.setup.waves.length),
      ),
    ];
  }

  protected write(): void {
    const { session, state } = this.controller;
    const [result, toBeat] = [resultOf(state), session.bestBefore];
    const { outcome, lives, wavesStarted, kills } = state.data;
    const { trackName, difficulty } = state.setup;
    const won = outcome === 'won';
    this.dialog.title.text = won ? 'Victory' : 'Game Over';
    this.dialog.title.color = won ? INKS.green : INKS.red;
    this.dialog.title.shadowColor = this.dialog.title.color;
    this.dialog.panel.setSkin({ ...THEME.dialog, border: this.dialog.title.color, borderWidth: 2 });
    this.verdict.text = [
      `${TRACK_LOOKS[trackName].name}, ${DIFFICULTY_NAMES[difficulty]}`,
      won ? `${plural(lives, 'life', 'lives')} left` : `Fell in wave ${wavesStarted}`,
      plural(kills, 'kill'),
      ...(session.setsRecords && (won || toBeat.wavesCleared) && beats(result, toBeat) ? ['New best!'] : []),
    ].join(' · ');
    const nextStar = STAR_LIVES[starsFor(result)];
    this.lesson.text = won
      ? nextStar
        ? `Keep ${nextStar} lives for another star.`
        : 'All three stars.'
      : this.lessonOfDefeat();
  }

  protected override animate(seconds: number): void {
    if (this.stars.reveal(starsFor(resultOf(this.controller.state)), seconds) !== undefined)
      this.host.speaker.play(SOUNDS.upgraded);
  }

  /** Credits left idle, or else the costliest wave, and how to beat what it is mostly made of. */
  private lessonOfDefeat(): string {
    const { data, setup } = this.controller.state;
    if (data.credits >= IDLE_CREDITS)
      return `You fell with ${data.credits} credits unspent. Build and upgrade as they come.`;
    const worst = data.livesLostByWave.indexOf(Math.max(...data.livesLostByWave));
    const threat = ({ kind, count }: Group): number => count * setup.tuning.enemies[kind].bounty;
    const [chief] = setup.waves[worst]?.groups.toSorted((a, b) => threat(b) - threat(a)) ?? [];
    const gentler = data.wavesStarted < 9 && setup.difficulty !== 'easy' ? ' Or try Easy, under Tracks.' : '';
    return chief ? `Wave ${worst + 1} cost most. ${ENEMIES[chief.kind].answer}${gentler}` : '';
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
