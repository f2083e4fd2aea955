import { Signal } from '../../../platform/Signal';
import type { GameCampaign } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import { sameCell, type Cell } from '../../../sim/geometry/board';
import { junctionAt } from '../rules/mission/junctions';
import type { Ability } from '../rules/mission/tuning';
import { TARGETINGS, type NeonCommand, type Tower } from '../rules/model';
import type { NeonState } from '../rules/NeonState';
import type { NeonSetup } from '../rules/setup';
import { mouthsOf } from '../rules/track';
import { availableTowers, specialisationsOf, tierOf, towerType, type Tuning } from '../rules/tuning';

/** This much in hand would buy any tower, and is being wasted. */
export const IDLE_CREDITS = 200;

export type Context = PlayContext<GameSession<NeonSetup, NeonCommand, NeonState>>;

/** What the player has in hand and can do with it, whether by key, button or click. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** The kind of tower that a click would build. */
  armed: string | undefined;
  /** The ability that a click would use. */
  ability: Ability | undefined;
  /** The player has asked to choose what the selected tower becomes. */
  readonly onSpecialise = new Signal();
  /** Where a finger has put the ghost. A second tap there builds. */
  proposed: Cell | undefined;
  private selectedId: number | undefined;
  private cards: { tuning: Tuning; kinds: readonly string[] } | undefined;

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onStart.listen(() => this.cancel());
    session.onTick.listen(() => session.run.over && this.cancel());
  }

  get state(): NeonState {
    return this.session.state;
  }

  get selected(): Readonly<Tower> | undefined {
    return this.state.data.towers.find(({ id }) => id === this.selectedId);
  }

  /** The kinds of tower on the dock's cards. */
  get offered(): readonly string[] {
    const { tuning } = this.state.setup;
    if (tuning !== this.cards?.tuning) this.cards = { tuning, kinds: availableTowers(tuning) };
    return this.cards.kinds;
  }

  /** What the selected tower can become with its next upgrade. */
  get specialisations(): string[] {
    const { selected, state } = this;
    return selected && !state.nextTier(selected) ? specialisationsOf(state.setup.tuning, selected.kind) : [];
  }

  /** A Capacitor that would fire if it were pressed. */
  get charged(): Readonly<Tower> | undefined {
    const { state } = this;
    return state.data.towers.find(
      (tower) => this.isManual(tower) && !state.check({ type: 'discharge', x: tower.x, y: tower.y }),
    );
  }

  isManual({ kind }: Readonly<Tower>): boolean {
    return towerType(this.state.setup.tuning, kind).attack === 'discharge';
  }

  /** If it cannot be used anywhere, the player is told why at once. */
  armAbility(ability: Ability): void {
    const wasArmed = this.ability === ability;
    const nowhere = { type: 'ability', ability, x: -1, y: -1 } as const;
    if (!this.state.data.mission || this.session.mode !== 'playing') return;
    if (this.state.check(nowhere) !== 'noTarget' && !wasArmed) return void this.session.send(nowhere);
    this.cancel();
    if (!wasArmed) this.ability = ability;
  }

  switchJunction(index: number): void {
    const mouth = mouthsOf(this.state.setup.track, 'junction')[index];
    if (mouth) this.session.send({ type: 'switch', x: mouth.x, y: mouth.y });
  }

  discharge(): void {
    const tower = this.charged ?? this.state.data.towers.find((other) => this.isManual(other));
    if (tower) this.session.send({ type: 'discharge', x: tower.x, y: tower.y });
  }

  armCard(slot: number): void {
    const kind = this.offered[slot];
    if (kind) this.arm(kind);
  }

  /** Arming the same kind again puts it down. A ghost that is already placed stays, to compare ranges. */
  arm(kind: string): void {
    if (kind === this.armed) return void this.cancel();
    this.armed = kind;
    this.ability = this.selectedId = undefined;
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = (this.armed ?? this.ability ?? this.selected) !== undefined;
    this.armed = this.ability = this.proposed = this.selectedId = undefined;
    return held;
  }

  /** A finger cannot hover, so its first tap on a plot only shows the ghost there. */
  click(cell: Cell | undefined, byFinger: boolean): void {
    if (cell && this.actOn(cell)) return;
    const { armed: kind, proposed, selected } = this;
    const tower = cell && this.state.towerAt(cell);
    if (tower || !cell || !kind) {
      this.cancel();
      if (tower !== selected) this.selectedId = tower?.id;
      return;
    }
    const order = { type: 'build', kind, x: cell.x, y: cell.y } as const;
    const confirmed = !byFinger || (proposed !== undefined && sameCell(proposed, cell));
    const refusal = this.state.check(order);
    this.proposed = byFinger ? cell : undefined;
    // A refusal is told at the first tap, and does not wait for the second.
    if (!(confirmed || refusal) || !this.session.send(order)) return;
    this.proposed = undefined;
    // The card stays in hand only while there are credits for another.
    if (!this.canAfford(kind)) this.armed = undefined;
  }

  canAfford(kind: string): boolean {
    const { data, setup } = this.state;
    return data.credits >= tierOf(setup.tuning, { kind, tier: 0 }).cost;
  }

  upgrade(): void {
    if (this.specialisations.length > 0 && this.session.mode === 'playing' && !this.session.run.over)
      this.onSpecialise.emit();
    else this.session.send({ type: 'upgrade', ...this.selectedCell });
  }

  specialise(kind: string): void {
    this.session.send({ type: 'specialise', kind, ...this.selectedCell });
  }

  sell(): void {
    this.session.send({ type: 'sell', ...this.selectedCell });
  }

  /** A tower that the player fires has no targeting, and the same key and button fire it. */
  cycleTargeting(): void {
    if (this.selected && this.isManual(this.selected))
      return void this.session.send({ type: 'discharge', ...this.selectedCell });
    const next = TARGETINGS.indexOf(this.selected?.targeting ?? 'nearest') + 1;
    this.session.send({ type: 'target', targeting: TARGETINGS[next] ?? 'nearest', ...this.selectedCell });
  }

  /** In a paused wave, the same key and button resume it. */
  startWave(): void {
    const resuming = this.session.paused && this.state.waveActive;
    if (resuming || this.session.send({ type: 'startWave' })) this.session.resume();
  }

  /** Whether the press was for an ability, a junction or a charged Capacitor. These take one tap, since they cannot wait. */
  private actOn({ x, y }: Cell): boolean {
    const { ability, session, state } = this;
    if (ability) {
      if (session.send({ type: 'ability', ability, x, y }) || !state.waveActive) this.ability = undefined;
      return true;
    }
    if (junctionAt(state.setup.track, { x, y }) === undefined)
      return !state.check({ type: 'discharge', x, y }) && session.send({ type: 'discharge', x, y });
    session.send({ type: 'switch', x, y });
    return true;
  }

  private get selectedCell(): Cell {
    const { x = -1, y = -1 } = this.selected ?? {};
    return { x, y };
  }
}
