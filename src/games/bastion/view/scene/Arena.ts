import type { SceneHost } from '../../../../shell/game';
import type { TimedEvent } from '../../../../sim/state/GameState';
import type { BastionState } from '../../rules/BastionState';
import type { BastionEvent } from '../../rules/model';
import { enemyType, type EnemyLook } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { drawAim, drawTar } from './cardMarks';
import { Courtyard } from './Courtyard';
import { Effects } from './Effects';
import { FOE_MODELS } from './foeModels';
import { Keep } from './Keep';
import { ASHES, paintGround, ruins } from './land';
import { drawOmens } from './marks';
import { PALETTE } from './palette';

const OVER_KEEP = { x: 0, y: 2.4, z: 0 };

/** How hard an event shakes the ground, from 0 to 1. */
function weightOf(event: BastionEvent, state: BastionState): number {
  if (event.type === 'struck') return event.damage < 5 ? 0 : event.damage / 14;
  if (event.type === 'killed') return Number(enemyType(state.setup.tuning, event.kind).champion);
  if (event.type !== 'played') return Number(event.type === 'lost');
  const { effects, radius } = state.cardOf(event.copy);
  return effects[0]?.type === 'blast' ? radius / 2.3 : 0;
}

/** The 3D half of the short siege's view. */
export class Arena extends Courtyard<EnemyLook, Controller> {
  private readonly keep = new Keep(this.batches);
  private readonly effects = new Effects(this.batches);

  constructor(host: SceneHost, controller: Controller) {
    super(host, controller, FOE_MODELS, {
      terrain: ASHES,
      paint: (canvas) => paintGround(canvas, ASHES),
      scenery: ruins(ASHES),
    });
    this.casters.push(this.keep.walls.mesh);
    controller.session.onCut.listen(() => this.effects.clear());
  }

  react({ tick, event }: TimedEvent<BastionEvent>): void {
    const { state } = this.controller;
    if (this.isStale(tick)) return;
    if (event.type === 'swung' || event.type === 'loosed' || event.type === 'struck')
      this.keep.react(event.type);
    this.effects.react(event, state, this.host.reducedMotion);
    this.count(event);
    if (event.type === 'killed') this.fell(event, enemyType(state.setup.tuning, event.kind));
    if (!this.host.reducedMotion) this.orbit.shake(weightOf(event, state));
    if (event.type === 'struck' && this.controller.dire) this.host.flashEdges();
  }

  protected animate(seconds: number): boolean {
    const { target, data } = this.controller.state;
    return [
      this.keep.update(target, data.outcome === 'lost', seconds),
      this.effects.update(seconds),
    ].includes(true);
  }

  protected drawPlay(tick: number): void {
    const { batches, controller } = this;
    const { state } = controller;
    const { tuning } = state.setup;
    const color = state.rage > 1 ? PALETTE.fury : PALETTE.white;
    drawOmens(batches, state.data.arrivals, ({ kind }) => enemyType(tuning, kind).champion, tick);
    drawTar(batches, state, tick);
    drawAim(batches, controller);
    this.keep.draw(state, tick);
    for (const enemy of state.data.enemies)
      this.foes.draw(enemy, enemyType(tuning, enemy.kind).look, enemy.stunTicks > 0, color);
    this.effects.draw();
  }

  /** Floats the figure of each blow to the keep, and of what mends or shields it. */
  private count(event: BastionEvent): void {
    const { state } = this.controller;
    if (event.type === 'struck')
      this.floatingNumbers.show(-event.damage, OVER_KEEP, PALETTE.blood, event.damage < 8 ? 1 : 1.4);
    if (event.type !== 'played') return;
    for (const effect of state.cardOf(event.copy).effects) {
      if (effect.type === 'repair') this.floatingNumbers.show(effect.amount, OVER_KEEP, PALETTE.heal, 1.3);
      if (effect.type === 'barrier') this.floatingNumbers.show(effect.amount, OVER_KEEP, PALETTE.ward, 1.3);
    }
  }
}
