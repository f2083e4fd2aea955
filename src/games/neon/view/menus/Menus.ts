import type { GameDialog, HudHost } from '../../../../shell/game';
import { Handbook } from '../../../../ui/widgets/Handbook';
import { neonRules } from '../../headless';
import { MAP_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { piecesOf, type Piece } from '../pieces';
import { INKS } from '../theme';
import { Briefing } from './Briefing';
import { CityMap } from './CityMap';
import { SpecialiseDialog } from './SpecialiseDialog';

/** Those of the level that is up come first, and then those of every mission that is open. */
export function piecesMet({ campaign, session, state }: Controller): Piece[] {
  const open = neonRules.levels.filter(({ id, pack }) => pack === 'campaign' && !campaign.level(id).locked);
  const setups = [...(session.page ? [] : [state.setup]), ...open.map((level) => level.createSetup(0))];
  const pieces = setups.flatMap(piecesOf);
  return pieces.filter((piece) => piece === pieces.find(({ id }) => id === piece.id));
}

/** Owns the campaign's map and dialogs, and builds each when it is first wanted. */
export class Menus implements GameDialog {
  private map: CityMap | undefined;
  private briefing: Briefing | undefined;
  private handbook: Handbook | undefined;
  private specialise: SpecialiseDialog | undefined;
  /** The level that was last up. Another try at it needs no briefing. */
  private briefed: string | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    controller.session.onStart.listen(() => {
      for (const part of [this.handbook, this.briefing, this.specialise]) part?.dialog.close();
    });
    controller.onSpecialise.listen(() =>
      (this.specialise ??= new SpecialiseDialog(host.overlay, controller)).open(),
    );
  }

  openBriefing(): void {
    (this.briefing ??= new Briefing(this.host.overlay, this.controller, () => this.openHandbook())).open();
  }

  update(): void {
    const { host, controller } = this;
    const { run, page, awaitsPlayer } = controller.session;
    if (page === MAP_PAGE) this.map ??= new CityMap(host, controller, () => this.openHandbook());
    this.map?.update();
    const level = page ? undefined : run.setup.origin.id;
    const isDue = level !== this.briefed && awaitsPlayer && run.setup.district && run.commands.length === 0;
    this.briefed = level;
    if (isDue && !controller.session.isTest) this.openBriefing();
  }

  private openHandbook(): void {
    (this.handbook ??= new Handbook(this.host.overlay, { name: INKS.cyan, mount: '#151838' })).open(
      piecesMet(this.controller),
    );
  }
}
