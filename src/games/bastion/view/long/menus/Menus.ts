import type { GameDialog, HudHost } from '../../../../../shell/game';
import type { Controller } from '../Controller';
import { CampaignPage } from './CampaignPage';
import { CardDetail } from './CardDetail';
import { ChoiceDialog } from './ChoiceDialog';
import { DeckDialog } from './DeckDialog';
import { Handbook } from './Handbook';
import type { Books } from './JourneyDialog';
import { MapDialog } from './MapDialog';

/** Time to see the last enemy fall, and for a hand that was still clicking to stop. */
const AFTER_FIGHT_SECONDS = 1;

/** Owns the dialogs, and puts up whichever the page or the state calls for. Those that a run may never need are built late. */
export class Menus implements GameDialog, Books {
  readonly deck: DeckDialog;
  private readonly detail: CardDetail;
  private readonly map: MapDialog;
  private readonly choice: ChoiceDialog;
  private page: CampaignPage | undefined;
  private handbook: Handbook | undefined;
  private shown = '';
  private waitSeconds = 0;
  private shownSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    this.detail = new CardDetail(host.overlay);
    this.deck = new DeckDialog(host.overlay, controller, this.detail);
    this.map = new MapDialog(host, controller, this);
    this.choice = new ChoiceDialog(host, controller, this, this.deck);
    controller.session.onStart.listen(() => {
      this.closeAll();
      [this.shown, this.waitSeconds] = ['', 0];
      this.update(0);
    });
  }

  openDeck(): void {
    this.deck.open();
  }

  openHandbook(): void {
    (this.handbook ??= new Handbook(this.host.overlay, this.controller, this.detail)).open();
  }

  update(seconds: number): void {
    const { session, state, isChoosing } = this.controller;
    const { phase, act, route, choices } = state.data;
    this.waitSeconds = phase === 'fight' ? AFTER_FIGHT_SECONDS : this.waitSeconds - seconds;
    const isDue = isChoosing && this.waitSeconds <= 0;
    const wanted =
      session.page ?? (isDue ? `${phase} ${act} ${route.length} ${session.run.commands.length}` : '');
    if (session.page) this.page?.update();
    if (wanted !== this.shown) this.show(wanted, choices[0]?.offers.some(({ sold }) => sold) ?? false);
    this.shownSeconds += seconds;
    this.choice.deal(this.host.overlay.reducedMotion ? Infinity : this.shownSeconds);
  }

  private show(wanted: string, isSameStall: boolean): void {
    const { session, state } = this.controller;
    this.shown = wanted;
    if (!isSameStall) this.shownSeconds = 0;
    if (session.page)
      (this.page ??= new CampaignPage(this.host, this.controller, () => this.openHandbook())).open();
    const next = session.page || !wanted ? undefined : state.data.phase === 'map' ? this.map : this.choice;
    for (const other of [this.map, this.choice]) if (other !== next) other.dialog.close();
    next?.open();
  }

  private closeAll(): void {
    for (const part of [this.detail, this.deck.grid, this.handbook?.grid, this.map, this.choice, this.page])
      part?.dialog.close();
  }
}
