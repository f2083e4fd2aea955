import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { Ending } from '../../../../shell/Ending';
import type { Host } from '../../../../shell/game';
import { cellOf, type Rect } from '../../../../stage/rect';
import { Drawing } from '../../../../ui/Drawing';
import { addLabel } from '../../../../ui/label';
import { place } from '../../../../ui/Overlay';
import { plural } from '../../../../ui/plural';
import { DIFFICULTY_NAMES, TRACK_LOOKS } from '../looks';
import type { Play } from '../Play';
import { beats } from '../progress';
import { INKS, THEME } from '../theme';
import { paintDamage, paintLosses } from './charts';

/** Victory or Game Over, with what did the damage and where the lives went. */
export class EndDialog extends Ending {
  private readonly verdict: TextBlock;
  private readonly charts: readonly Drawing[];

  constructor(
    host: Host,
    private readonly play: Play,
    chooseMission: () => void,
  ) {
    super(host, play.session, {
      delaySeconds: 1.2,
      largest: { width: 680, height: 380 },
      other: { name: 'choose track', text: 'Tracks', onPress: chooseMission },
    });
    const { panel } = this.dialog;
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 15, align: 'left', wrap: true });
    this.charts = [
      new Drawing(panel, 'damage chart', (canvas, size) => paintDamage(canvas, size, play.state.data)),
      new Drawing(panel, 'losses chart', (canvas, size) =>
        paintLosses(canvas, size, play.state.data, play.state.setup.waves.length),
      ),
    ];
  }

  protected write(): void {
    const { session, state, result, toBeat } = this.play;
    const { outcome, lives, wavesStarted, kills } = state.data;
    const { trackName, difficulty } = state.setup;
    const won = outcome === 'won';
    this.dialog.title.text = won ? 'Victory' : 'Game Over';
    this.dialog.title.color = won ? INKS.green : INKS.red;
    this.verdict.text = [
      `${TRACK_LOOKS[trackName].name}, ${DIFFICULTY_NAMES[difficulty]}`,
      won ? `${plural(lives, 'life', 'lives')} left` : `Fell in wave ${wavesStarted}`,
      plural(kills, 'kill'),
      ...(session.setsRecords && beats(result, toBeat) ? ['New best!'] : []),
    ].join(' · ');
  }

  protected placeBody(body: Rect): void {
    const sideways = body.width > 480;
    const lead = sideways ? 24 : 42;
    const area = { ...body, y: body.y + lead, height: body.height - lead };
    place(this.verdict, { ...body, y: body.y - 4, height: lead });
    this.charts.forEach((chart, index) =>
      place(chart, sideways ? cellOf(area, 2, 1, index, 24) : cellOf(area, 1, 2, index, 10)),
    );
  }
}
