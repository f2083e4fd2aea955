import type { KeyBindings } from '../../../../../platform/input/keys';
import type { GameDialog, HudHost } from '../../../../../shell/game';
import type { Point } from '../../../../../sim/geometry/Route';
import { Handbook } from '../../../../../ui/widgets/Handbook';
import { mazeRules } from '../../../mazeRules';
import { INKS } from '../../theme';
import type { Pages } from '../BoardInput';
import type { Controller } from '../Controller';
import { piecesOf, type Piece } from '../pieces';
import { Briefing } from './Briefing';
import { MapPage } from './MapPage';

/** Those of the island that is up come first, and then those of every island of the campaign that is open. */
export function piecesMet({ campaign, session, state }: Controller): Piece[] {
  const open = mazeRules.levels.filter(({ id, pack }) => pack === 'campaign' && !campaign.level(id).locked);
  const pieces = [
    ...(session.page ? [] : [state.setup]),
    ...open.map((level) => level.createSetup(0)),
  ].flatMap(piecesOf);
  return pieces.filter((piece) => piece === pieces.find(({ id }) => id === piece.id));
}

/** Owns the map and the dialogs, and builds each when it is first wanted. */
export class Menus implements GameDialog, Pages {
  private map: MapPage | undefined;
  private briefing: Briefing | undefined;
  private handbook: Handbook | undefined;
  /** The level that was last up. Another try at it needs no briefing. */
  private briefed: string | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    private readonly scene: { screenPoint(place: Readonly<Point>): Point },
  ) {
    controller.session.onStart.listen(() => {
      for (const part of [this.handbook, this.briefing]) part?.dialog.close();
    });
  }

  get pageKeys(): KeyBindings | undefined {
    return this.controller.session.page ? this.map?.keys : undefined;
  }

  openBriefing(): void {
    (this.briefing ??= new Briefing(this.host.overlay, this.controller, () => this.openHandbook())).open();
  }

  update(): void {
    const { host, controller } = this;
    const { run, page } = controller.session;
    if (page)
      this.map ??= new MapPage(
        host,
        controller,
        (place) => this.scene.screenPoint(place),
        () => this.openHandbook(),
      );
    this.map?.update();
    const level = page ? undefined : run.setup.origin.id;
    const isDue = level !== this.briefed && controller.isBuilding && run.commands.length === 0;
    this.briefed = level;
    if (isDue && !controller.session.isTest) this.openBriefing();
  }

  private openHandbook(): void {
    (this.handbook ??= new Handbook(this.host.overlay, { name: INKS.gold, mount: '#1b2757' })).open(
      piecesMet(this.controller),
    );
  }
}
