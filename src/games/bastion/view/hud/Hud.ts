import type { PlayArea } from '../../../../render/camera/framing';
import { centred } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { TitleCard } from '../../../../ui/widgets/TitleCard';
import { Toast } from '../../../../ui/widgets/Toast';
import { CAMPAIGN_PAGE } from '../../modes';
import type { BastionEvent } from '../../rules/model';
import { STATS } from '../../rules/tuning';
import { describeBoost } from '../cards/faces';
import type { Controller } from '../Controller';
import { INKS, THEME } from '../theme';
import { Chips } from './Chips';
import { describeDraw, type Readings } from './Gauges';
import { HandPanel } from './HandPanel';
import { layOutHud } from './layout';

export class Hud {
  readonly toast: Toast;
  readonly panel: HandPanel;
  private readonly title: TitleCard;
  private readonly boosts: Chips;
  private readonly start: Button;
  private readonly longSiege: Button;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    showDeck: () => void,
  ) {
    const { overlay } = host;
    this.title = new TitleCard(overlay, t('LAST BASTION'), INKS.gold);
    this.boosts = new Chips(
      overlay,
      STATS.map((stat) => `${stat} boost`),
    );
    this.start = new Button(overlay, overlay.root, {
      name: 'start',
      skin: THEME.buttons.primary,
      textSize: 24,
      onPress: () => controller.start(),
    });
    this.longSiege = new Button(overlay, overlay.root, {
      name: 'long siege',
      text: t('The long siege'),
      onPress: () => controller.navigation.goTo(CAMPAIGN_PAGE),
    });
    this.panel = new HandPanel(host, controller, showDeck);
    this.toast = new Toast(overlay, THEME.panel, 18);
  }

  /** Returns the room that is left for the arena. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size);
    this.title.place(layout.title);
    this.boosts.place(layout.boosts);
    this.panel.place(layout);
    const both = centred({ width: 270, height: 130 }, layout.hand);
    place(this.start, { ...both, height: 76 });
    place(this.longSiege, { ...both, y: both.y + 86, height: 44 });
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  react(event: BastionEvent): void {
    if (event.type === 'played' || event.type === 'discarded')
      this.panel.hand.release(event.copy.id, event.type === 'played');
  }

  update(seconds: number): void {
    const { start, controller } = this;
    const { state } = controller;
    const { cardsPlayed, wave, phase, outcome, upgrades } = state.data;
    this.panel.update(seconds, this.readings);
    // A boost comes with a card or an upgrade, and goes with the wave.
    this.boosts.update(
      `${state.setup.seed} ${cardsPlayed} ${wave} ${phase} ${outcome} ${upgrades.join()}`,
      () =>
        STATS.map((stat) => {
          const gain = state.stat(stat) - state.setup.tuning.stats[stat].base;
          return gain > 0 ? describeBoost(state, stat, gain, 'chip') : '';
        }),
    );
    start.isVisible = this.longSiege.isVisible = phase === 'ready' && controller.session.awaitsPlayer;
    this.title.show(start.isVisible ? t('One keep. One deck. No way out.') : undefined);
    if (start.isVisible) start.setText(t('Sound the horn'), this.goal);
  }

  private get readings(): Readings {
    const { state, fullHealth, dire } = this.controller;
    const { tick, outcome, phase, wave, health, barrier, energy, enemies, arrivals, charge, hand, drawPile } =
      state.data;
    const { tuning, waves } = state.setup;
    const fights = phase === 'fight';
    return {
      tick,
      isOver: outcome !== 'playing',
      title: t('Wave {wave} / {waves}', { wave: Math.max(1, wave), waves: waves.length }),
      aside: fights && outcome !== 'won' ? t('{foes} left', { foes: enemies.length + arrivals.length }) : '',
      health,
      fullHealth,
      barrier,
      dire,
      showsEnergy: phase !== 'ready',
      // Between waves it shows what the next will start with.
      energy: fights ? energy : tuning.energy.start,
      maxEnergy: tuning.energy.max,
      drawNote: fights
        ? describeDraw(hand.length >= tuning.hand.max, (1 - charge.draw) * tuning.hand.drawSeconds)
        : '',
      toDraw: drawPile.length,
      discardCost: tuning.energy.discardCost,
    };
  }

  private get goal(): string {
    const {
      origin,
      seed,
      waves: { length: waves },
    } = this.controller.state.setup;
    const { wavesCleared = 0, health = 0 } = this.controller.campaign.recordsOn(origin.id, seed);
    if (health > 0) return t('Best: held with {health} health', { health });
    return wavesCleared > 0
      ? t('Best: {wavesCleared} of {waves, plural, one {# wave} other {# waves}}', { wavesCleared, waves })
      : t('Hold the keep for {waves, plural, one {# wave} other {# waves}}', { waves });
  }
}
