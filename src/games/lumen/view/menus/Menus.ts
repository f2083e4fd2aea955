import type { KeyBindings } from '../../../../platform/input/keys';
import type { GameDialog, HudHost } from '../../../../shell/game';
import { Handbook } from '../../../../ui/widgets/Handbook';
import type { TownName } from '../../rules/setup';
import { paintPicture } from '../art/pictures';
import type { Controller } from '../Controller';
import type { FramedPainting } from '../scene/FramedPainting';
import { INKS } from '../theme';
import { Briefing } from './Briefing';
import { MapPage } from './MapPage';
import { NightsDialog } from './NightsDialog';

/** Owns the map and the dialogs, and builds each when it is first wanted. */
export class Menus implements GameDialog {
  private map: MapPage | undefined;
  private nights: NightsDialog | undefined;
  private briefing: Briefing | undefined;
  private handbook: Handbook | undefined;
  /** The level that was last up. Another try at it needs no briefing. */
  private briefed: string | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    private readonly painting: FramedPainting,
  ) {
    controller.session.onStart.listen(() => {
      for (const part of [this.handbook, this.briefing, this.nights]) part?.dialog.close();
    });
  }

  /** Undefined unless a page is up. */
  get pageKeys(): KeyBindings | undefined {
    return this.controller.session.page ? this.map?.keys : undefined;
  }

  openNights(town: TownName): void {
    (this.nights ??= new NightsDialog(this.host.overlay, this.controller)).open(town);
  }

  openForecast(withStory = false): void {
    (this.briefing ??= new Briefing(this.host.overlay, this.controller, () => this.openHandbook())).open(
      withStory,
    );
  }

  openHandbook(): void {
    this.handbook ??= new Handbook(this.host.overlay, { name: INKS.lamp, mount: '#39466e' });
    this.handbook.open(
      this.controller.piecesMet().map((piece) => ({
        ...piece,
        paint: (canvas, size) => paintPicture(canvas, piece.picture, 0, 0, size),
      })),
    );
  }

  update(): void {
    const { session, isDusk } = this.controller;
    const { run, page } = session;
    if (page) this.map ??= new MapPage(this.host, this.controller, this.painting, this);
    this.map?.update();
    const level = page ? undefined : run.setup.origin.id;
    const isDue = level !== this.briefed && isDusk && session.awaitsPlayer && run.commands.length === 0;
    this.briefed = level;
    if (!isDue || session.isTest) return;
    const isNewTown = this.controller.towns.some(
      ({ name, stars }) => name === run.setup.town.name && stars === 0,
    );
    this.openForecast(run.level?.pack === 'campaign' && (run.setup.night === 1 || isNewTown));
  }
}
