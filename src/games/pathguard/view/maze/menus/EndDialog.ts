import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { Ending } from '../../../../../shell/hud/Ending';
import { starsOf } from '../../../../../sim/state/Rules';
import { joinNames, t } from '../../../../../sim/text';
import { addGroup, place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Stars } from '../../../../../ui/widgets/Stars';
import { mazeRules } from '../../../mazeRules';
import { MAP_PAGE } from '../../../modes';
import type { MazeState } from '../../../rules/maze/MazeState';
import { enemyType } from '../../../rules/maze/setup';
import { SOUNDS } from '../../sounds';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { ENEMIES, enemyName } from '../looks';

/** About the price of an upgrade. */
const IDLE_COINS = 40;

export const STAR_INKS = { earned: INKS.gold, unearned: '#4a5898' };

/** What got through, the costliest first, and what to know about that one. */
export function describeLeaks({ data, setup: { tuning } }: MazeState): string {
  const leaks = data.leaks
    .map(({ kind, count }) => ({ type: enemyType(tuning, kind), count }))
    .sort((a, b) => b.count * b.type.lives - a.count * a.type.lives);
  const [worst] = leaks;
  if (!worst) return t('Nothing got through.');
  const list = joinNames(leaks.slice(0, 3).map(({ type, count }) => `${count} × ${enemyName(type)}`));
  const advice =
    data.outcome === 'lost' && data.coins >= IDLE_COINS
      ? t('You had {coins} coins left for towers, machines or upgrades.', { coins: data.coins })
      : t('{name}: {line}', { name: enemyName(worst.type), line: t(ENEMIES[worst.type.look].line) });
  return `${t('Got through: {list}.', { list })}\n${advice}`;
}

export class EndDialog extends Ending {
  private readonly stars: Stars;
  private readonly starRow: ReturnType<typeof addGroup>;
  private readonly reached: TextBlock;
  private readonly verdict: TextBlock;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
  ) {
    const onPress = (): void => {
      const { place } = this.onward;
      if (place) controller.navigation.goTo(place);
      else controller.navigation.restart({ newSeed: true });
    };
    super(host, controller, {
      delaySeconds: 1.2,
      largest: { width: 400, height: 262 },
      low: true,
      hasStars: true,
      other: { name: 'next island', onPress },
    });
    const { panel, title } = this.dialog;
    title.fontSizeInPixels = 25;
    this.starRow = addGroup(panel, 'stars');
    this.stars = new Stars(this.starRow, 'star', STAR_INKS);
    this.reached = addLabel(panel, 'wave reached', '', THEME, { size: 20, bold: true, color: INKS.gold });
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 14, wrap: true });
  }

  protected write(): void {
    const { state, session, campaign } = this.controller;
    const { outcome, wave } = state.data;
    const won = outcome === 'won';
    const isLast = won && session.run.level?.id === campaign.levels('campaign').at(-1)?.id;
    this.dialog.title.text = won ? t('The village is safe') : t('The village has fallen');
    this.dialog.title.color = won ? INKS.teal : INKS.red;
    [this.starRow.isVisible, this.reached.isVisible] = [won, !won];
    this.reached.text = state.setup.endless
      ? this.endlessResult
      : t('Wave {wave} of {waves}', { wave, waves: state.setup.waves.length });
    this.verdict.text = isLast
      ? t(
          'The Old Ram is down, and the herd turns back. Tonight every lantern from Clover Reach to Frost Crown is lit for you.',
        )
      : describeLeaks(state);
    this.buttons.other.setText(this.onward.text);
  }

  protected placeBody(body: Rect): void {
    const size = Math.min(body.height * 0.36, 54);
    this.stars.place(body.x + (body.width - 3 * size) / 2, body.y, size);
    place(this.reached, { ...body, height: size });
    place(this.verdict, { ...body, y: body.y + size, height: body.height - size });
  }

  protected override animate(seconds: number): void {
    if (this.stars.reveal(starsOf(mazeRules, this.controller.state), seconds) !== undefined)
      this.host.speaker.play(SOUNDS.killed);
  }

  private get endlessResult(): string {
    const { state, session } = this.controller;
    const [cleared, best] = [state.data.wave - 1, session.bestBefore.wavesCleared ?? 0];
    return session.setsRecords && cleared > best
      ? t('{cleared} cleared · a new best!', { cleared })
      : t('{cleared} cleared · best {best}', { cleared, best });
  }

  /** Where the last button leads. With no place, it is to Endless on another island. */
  private get onward(): { text: string; place?: string } {
    const { campaign, state, session } = this.controller;
    const next = campaign.after(state.setup.origin.id);
    if (state.data.outcome === 'won' && next && !next.locked)
      return { text: t('Next island'), place: next.id };
    return session.run.level?.pack === 'extra'
      ? { text: t('New island') }
      : { text: t('Map'), place: MAP_PAGE };
  }
}
