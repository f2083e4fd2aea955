import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { PlayArea } from '../../../../../render/camera/framing';
import type { HudHost } from '../../../../../shell/game';
import type { Point } from '../../../../../sim/geometry/Route';
import { t } from '../../../../../sim/text';
import { addGroup } from '../../../../../ui/Overlay';
import { Toast } from '../../../../../ui/widgets/Toast';
import type { LongEvent } from '../../../rules/long/model';
import { factorOf } from '../../../rules/long/tally';
import { Chips } from '../../hud/Chips';
import { describeDraw, type Readings } from '../../hud/Gauges';
import { HandPanel } from '../../hud/HandPanel';
import { layOutHud, type HudLayout } from '../../hud/layout';
import { THEME } from '../../theme';
import { cardName, relicFace } from '../cards/faces';
import type { Controller } from '../Controller';
import { ArrivalBadges } from './ArrivalBadges';
import { ChampionBar } from './ChampionBar';

/** These cards have more to say than the short siege's. */
export const HAND_HEIGHT = 204;
const MOST_CHIPS = 20;

export class Hud {
  readonly toast: Toast;
  readonly panel: HandPanel;
  private readonly group: Container;
  private readonly badges: ArrivalBadges;
  private readonly champion: ChampionBar;
  private readonly lasting: Chips;
  private layout: HudLayout | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    screenPoint: (position: Readonly<Point>) => Point,
    showDeck: () => void,
  ) {
    const { overlay } = host;
    const group = (this.group = addGroup(overlay.root, 'fight'));
    this.badges = new ArrivalBadges(overlay, group, screenPoint);
    this.champion = new ChampionBar(overlay, group);
    this.lasting = new Chips(
      overlay,
      Array.from({ length: MOST_CHIPS }, (_, index) => `lasting ${index + 1}`),
    );
    this.panel = new HandPanel(host, controller, showDeck, group);
    this.toast = new Toast(overlay, THEME.panel, 17);
  }

  /** Returns the room that is left for the arena. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size, HAND_HEIGHT);
    this.layout = layout;
    this.panel.place(layout);
    this.champion.place(layout.champion);
    this.placeChips();
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  react(event: LongEvent): void {
    if (event.type === 'played' || event.type === 'discarded')
      this.panel.hand.release(event.copy.id, event.type === 'played');
    // A press that was meant for the old hand must not play a card of the new one.
    if (event.type === 'waveStarted') this.host.overlay.input.controlsChanged();
  }

  update(seconds: number): void {
    const { controller } = this;
    const { state, session } = controller;
    const { lasting, fights, relics } = state.data;
    controller.setPace();
    this.group.isVisible = session.page === undefined;
    this.panel.update(seconds, this.readings);
    this.badges.update(state);
    const hadChampion = this.champion.panel.isVisible;
    this.champion.update(state);
    if (hadChampion !== this.champion.panel.isVisible) this.placeChips();
    // Only a wide screen has room for the relics too.
    const listed = (this.layout?.boosts.height ?? 0) > 200 ? relics : [];
    this.lasting.update(
      `${state.setup.seed} ${fights} ${lasting.length} ${listed.length} ${session.page}`,
      () =>
        session.page
          ? []
          : [
              ...lasting.map((copy) => cardName(state, copy)),
              ...listed.map((id) => relicFace(state, id).name),
            ],
    );
  }

  /** They make way for a champion's bar: below it on a wide screen, and above it on a phone. */
  private placeChips(): void {
    if (!this.layout) return;
    const { boosts, champion } = this.layout;
    const beside =
      boosts.height > 200 ? { y: champion.y + champion.height + 6 } : { height: champion.y - boosts.y };
    this.lasting.place({ ...boosts, ...(this.champion.panel.isVisible && beside) });
  }

  private get readings(): Readings {
    const { state, fullHealth, dire } = this.controller;
    const { data, setup, waveCount } = state;
    const { tick, outcome, phase, act, wave, health, barrier, energy, enemies, arrivals, charge, hand } =
      data;
    const { tuning } = setup;
    const fights = phase === 'fight';
    const drawSeconds = ((1 - charge.draw) * tuning.hand.drawSeconds) / factorOf(data, 'drawRate');
    return {
      tick,
      isOver: outcome !== 'playing',
      title: fights
        ? t('Wave {wave} / {waves}', { wave, waves: waveCount })
        : t('Act {act}', { act: act + 1 }),
      aside: fights ? t('{foes} left', { foes: enemies.length + arrivals.length }) : '',
      health,
      fullHealth,
      barrier,
      dire,
      showsEnergy: fights,
      energy,
      maxEnergy: tuning.energy.max,
      drawNote: describeDraw(hand.length >= tuning.hand.max, drawSeconds),
      toDraw: data.drawPile.length,
      discardCost: tuning.energy.discardCost,
    };
  }
}
