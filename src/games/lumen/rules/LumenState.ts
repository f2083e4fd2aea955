import { GameState, type Summary } from '../../../sim/state/GameState';
import type { Fixture, LumenCommand, LumenData, LumenEvent, Refusal, World } from './model';
import {
  endNightIfOver,
  handOutGifts,
  runFlash,
  spawnDueShadows,
  removeFinishedShadows,
  startFlash,
  walkAndBurn,
} from './night';
import { Optics, type Light } from './Optics';
import {
  checkPower,
  checkVacant,
  fixtureAt,
  moveFixture,
  movePower,
  placeFixture,
  warmUpSlots,
} from './power';
import { type LumenSetup, isMirror } from './setup';

export class LumenState extends GameState<LumenData, LumenCommand, LumenEvent> {
  readonly optics: Optics;
  /** `lights` and `burn` are derived from the fixtures, and rebuilt whenever those change. */
  lights: readonly Light[] = [];
  private readonly burn: Float64Array;
  private readonly world: World;

  constructor(readonly setup: LumenSetup) {
    super({
      tick: 0,
      outcome: 'playing',
      nightTicks: 0,
      begun: false,
      districts: setup.tuning.districts,
      graceTick: 0,
      crate: [],
      spareSlots: 0,
      fixtures: [],
      shadows: [],
      giftsGiven: 0,
      arrived: 0,
      flashCharge: 0,
      flashFront: 0,
      burned: 0,
    });
    const optics = (this.optics = new Optics(setup.town, setup.tuning));
    this.burn = new Float64Array(optics.sampleCount);
    this.world = { ...setup, optics, data: this.live, emit: (event) => this.emit(event) };
    handOutGifts(this.world);
    // The night normally waits for the first powered light. Start at once if the player cannot power one.
    this.live.begun =
      this.live.spareSlots === 0 || this.live.crate.every((kind) => isMirror(setup.tuning, kind));
  }

  check(command: LumenCommand): Refusal | undefined {
    const { world, live } = this;
    if (live.outcome !== 'playing') return 'gameOver';
    switch (command.type) {
      case 'place':
        return checkVacant(world, command.socket) ?? (live.crate.length === 0 ? 'nothingToPlace' : undefined);
      case 'power':
        return checkPower(world, command.from, command.to);
      case 'move':
        return fixtureAt(world, command.from) ? checkVacant(world, command.to) : 'noFixture';
      case 'flash':
        return live.flashCharge < 1 ? 'notCharged' : undefined;
    }
  }

  protected perform(command: LumenCommand): void {
    const { world } = this;
    if (command.type === 'flash') return startFlash(world);
    if (command.type === 'place') placeFixture(world, command.socket);
    else if (command.type === 'power') movePower(world, command.from, command.to);
    else moveFixture(world, fixtureAt(world, command.from) as Fixture, command.to);
    this.derive();
  }

  protected runPhases(): void {
    const { world, live } = this;
    if (warmUpSlots(world)) this.derive();
    if (!live.begun) return;
    live.nightTicks++;
    handOutGifts(world);
    spawnDueShadows(world);
    walkAndBurn(world, this.burn);
    runFlash(world);
    removeFinishedShadows(world);
    endNightIfOver(world);
  }

  protected override derive(): void {
    const { burn, live } = this;
    this.lights = this.optics.lights(
      live.fixtures.map(({ kind, socket, lit, refitTick }) => ({
        kind,
        socket,
        lit,
        ready: live.tick >= refitTick,
      })),
    );
    burn.fill(0);
    for (const light of this.lights) {
      for (let sample = 0; sample < burn.length; sample++)
        (burn[sample] as number) += light.burn[sample] as number;
    }
  }

  summary(): Summary {
    const { tick, outcome, districts, fixtures, shadows, spareSlots, burned, flashCharge } = this.live;
    return {
      tick,
      outcome,
      night: this.setup.night,
      districts,
      fixtures: fixtures.length,
      spareSlots,
      alive: shadows.length,
      burned,
      flashReady: flashCharge === 1,
    };
  }

  fixtureAt(socket: number): Readonly<Fixture> | undefined {
    return fixtureAt(this.world, socket);
  }
}
