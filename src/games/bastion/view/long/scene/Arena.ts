import { Color4 } from '@babylonjs/core/Maths/math.color';
import { setDaylight } from '../../../../../render/daylight';
import { reshape } from '../../../../../render/shapes';
import type { SceneHost } from '../../../../../shell/game';
import type { TimedEvent } from '../../../../../sim/state/GameState';
import { ballistaTarget } from '../../../rules/long/fight/defences';
import { isFurious } from '../../../rules/long/fight/hits';
import type { LongState } from '../../../rules/long/LongState';
import type { EnemyLook } from '../../../rules/long/looks';
import type { LongEvent } from '../../../rules/long/model';
import { Courtyard } from '../../scene/Courtyard';
import { drawOmens } from '../../scene/marks';
import { hex, PALETTE } from '../../scene/palette';
import type { Controller } from '../Controller';
import { paintArena, sceneryOf, TERRAINS } from './arenas';
import { Effects } from './Effects';
import { FOE_MODELS } from './foeModels';
import { Keep } from './Keep';
import { Signs } from './Signs';
import { Structures } from './Structures';

const OVER_KEEP = { x: 0, y: 2.8, z: 0 };
const TARRED = hex('#55485f');
/** Smaller hits on enemies show no figure, or arrows and burns would bury the field in them. */
const LEAST_SHOWN_DAMAGE = 11;
const AID_COLORS: Partial<Record<string, typeof TARRED>> = {
  repair: PALETTE.heal,
  barrier: PALETTE.ward,
  energy: PALETTE.gold,
};

/** How hard an event shakes the ground, from 0 to 1. */
function weightOf(event: LongEvent, state: LongState): number {
  if (event.type === 'struck') return event.damage < 5 ? 0 : Math.min(1, event.damage / 14);
  if (event.type === 'killed' || event.type === 'spawned') return Number(state.typeOf(event).champion);
  if (event.type === 'moved') return Number(event.move.type === 'quake');
  return event.type === 'lost' ? 1 : event.type === 'exploded' ? 0.5 : 0;
}

function landOf({ act, setup }: LongState): string {
  return `${act.arena} ${act.ground.join()} ${setup.tuning.field.buildingRadius / setup.arenaRadius}`;
}

/** The 3D half of the long siege's view. */
export class Arena extends Courtyard<EnemyLook, Controller> {
  /** Steeper, so that a tall keep hides no building. */
  protected override readonly tilt = 0.68;
  private readonly keep = new Keep(this.batches);
  private readonly structures = new Structures(this.batches);
  private readonly signs = new Signs(this.batches, this.structures);
  private readonly effects = new Effects(this.batches);
  private land = landOf(this.controller.state);
  private commandsShown = 0;

  constructor(host: SceneHost, controller: Controller) {
    const { arena } = controller.state.act;
    super(host, controller, FOE_MODELS, {
      terrain: TERRAINS[arena],
      paint: (canvas) => paintArena(canvas, controller.state.setup, controller.state.act),
      scenery: sceneryOf(arena),
    });
    for (const { mesh } of Object.values({ ...this.keep.towers, ...this.structures.models }))
      this.casters.push(mesh);
    controller.session.onCut.listen(() => this.effects.clear());
  }

  react({ tick, event }: TimedEvent<LongEvent>): void {
    const { keep, effects, floatingNumbers, host } = this;
    const { state, dire } = this.controller;
    if (this.isStale(tick)) return;
    effects.reducedMotion = host.reducedMotion;
    effects.react(event, state, keep.roofHeight);
    if (!host.reducedMotion) this.orbit.shake(weightOf(event, state));
    if (event.type === 'swung' || event.type === 'struck') keep.react(event.type);
    if (event.type === 'arrow' && event.from.x === 0 && event.from.y === 0) keep.react('loosed');
    if (event.type === 'triggered' && !host.reducedMotion) keep.glint(event.source);
    if (event.type === 'killed') this.fell(event, state.typeOf(event).entry);
    if (event.type === 'hurt' && event.damage >= LEAST_SHOWN_DAMAGE)
      floatingNumbers.show(-event.damage, { x: event.x, y: 1.2, z: event.y }, PALETTE.white, 0.85);
    if (event.type === 'struck')
      floatingNumbers.show(-event.damage, OVER_KEEP, PALETTE.blood, event.damage < 8 ? 1 : 1.4);
    if (event.type === 'struck' && dire) host.flashEdges();
    const aid = event.type === 'aided' && AID_COLORS[event.effect];
    if (aid)
      floatingNumbers.show(
        event.amount,
        { ...OVER_KEEP, x: event.effect === 'energy' ? 1.2 : -1.2 },
        aid,
        1.1,
      );
  }

  protected animate(seconds: number): boolean {
    const { state, session } = this.controller;
    // A choice changes the keep without a tick passing.
    const { length } = session.run.commands;
    const wasCommanded = length !== this.commandsShown;
    this.commandsShown = length;
    return [
      wasCommanded,
      this.changeLand(),
      this.keep.update(ballistaTarget(state.world), state.data.outcome === 'lost', seconds),
      this.keep.fadeGlints(seconds),
      this.effects.update(seconds),
    ].includes(true);
  }

  protected drawPlay(tick: number): void {
    const { batches, controller, signs, foes } = this;
    const { state, session } = controller;
    const { data } = state;
    const color = isFurious(state.world) ? PALETTE.fury : PALETTE.white;
    drawOmens(batches, data.arrivals, (arrival) => state.typeOf(arrival).champion, tick);
    signs.drawArrivals(state, this.host.reducedMotion ? 0 : tick);
    signs.drawAim(controller);
    this.structures.draw(state, tick, session.running && !this.host.reducedMotion);
    this.keep.draw(state, tick);
    for (const enemy of data.enemies) {
      const { look } = state.typeOf(enemy).entry;
      foes.draw(enemy, look, enemy.stunnedUntil > data.tick, enemy.tarredUntil > data.tick ? TARRED : color);
      signs.drawStatus(state, enemy, foes.at, tick);
    }
    this.effects.draw();
  }

  /** True if the act's arena is not the one that was up. */
  private changeLand(): boolean {
    const { state } = this.controller;
    if (landOf(state) === this.land) return false;
    this.land = landOf(state);
    const { dark, daylight } = TERRAINS[state.act.arena];
    this.host.scene.clearColor = Color4.FromHexString(dark);
    setDaylight(this.sun, daylight);
    reshape(this.ruins, sceneryOf(state.act.arena));
    this.groundTexture.repaint();
    return true;
  }
}
