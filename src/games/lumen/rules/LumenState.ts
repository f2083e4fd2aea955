import { GameState, type Summary } from '../../../sim/state/GameState';
import { runCableTimers } from './breakers';
import { checkCommand, performCommand, refit } from './commands';
import { cableLeft } from './dusk';
import { runBatteries, sailFerry } from './duties';
import { Lighting } from './Lighting';
import type { Fixture, LumenCommand, LumenData, LumenEvent, Refusal } from './model';
import { Network } from './Network';
import { endNightIfOver, handOutGifts, runFlash, spawnDueShadows, removeFinishedShadows } from './night';
import { Optics, type Light } from './Optics';
import { addFixture, fixtureAt, warmUpSlots } from './power';
import { Roads } from './Roads';
import { aimSearchlights } from './searchlights';
import { type LumenSetup, fixtureType, isMirror, withEveryTrait } from './setup';
import { giantsIn, walkAndBurn } from './shadows';
import { isWired, type WiredWorld, type World } from './World';

const NONE = [] as const;

function dataAtDusk({ tuning, town: { wiring }, supply }: LumenSetup): LumenData {
  const network = wiring && {
    on: [],
    laid: [],
    mendTicks: wiring.cables.map(() => 0),
    fuses: supply?.fuses ?? 0,
    overload: null,
    crossing: 0,
    sailedTicks: 0,
    losses: [],
  };
  return {
    tick: 0,
    outcome: 'playing',
    nightTicks: 0,
    begun: false,
    districts: tuning.districts,
    graceTick: 0,
    crate: [],
    spareSlots: 0,
    fixtures: [],
    shadows: [],
    giftsGiven: 0,
    arrived: 0,
    flashCharge: tuning.flash.chargeAtDusk ?? 0,
    flashFront: 0,
    burned: 0,
    ...(network && { network }),
  };
}

export class LumenState extends GameState<LumenData, LumenCommand, LumenEvent> {
  readonly roads: Roads;
  readonly optics: Optics;
  /** For the rules' own queries, such as which way a fork leads. Only commands and time may change it. */
  readonly world: World;
  /** The same, in a town with wiring. */
  readonly wired: WiredWorld | undefined;
  /** Which of the costlier phases this night needs at all. */
  private readonly has: { giants: boolean; searchlights: boolean; batteries: boolean };

  constructor(
    readonly setup: LumenSetup,
    stepTicks = 1,
  ) {
    super(dataAtDusk(setup));
    const { town, dawnSeconds, gifts, arrivals, supply, tides, ferry } = setup;
    const tuning = withEveryTrait(setup.tuning);
    const data = this.live;
    const roads = (this.roads = new Roads(town));
    const optics = (this.optics = new Optics(town, tuning, roads));
    const network = town.wiring && new Network(setup, town.wiring);
    const lighting = new Lighting(data, tuning, roads, optics, network);
    const emit = (event: LumenEvent): void => this.emit(event);
    const world: World = (this.world = {
      town,
      tuning,
      dawnSeconds,
      gifts,
      arrivals,
      supply,
      tides,
      ferry,
      data,
      roads,
      optics,
      lighting,
      network,
      stepTicks,
      emit,
    });
    this.wired = isWired(world) ? world : undefined;
    const fixtureTypes = Object.values(tuning.fixtures);
    this.has = {
      giants: Object.values(tuning.shadows).some(({ shadePaces }) => shadePaces),
      searchlights: fixtureTypes.some(({ light }) => light === 'tracking'),
      batteries: fixtureTypes.some(({ battery }) => battery),
    };
    for (const { kind, socket } of town.wiring?.standing ?? [])
      if (fixtureType(tuning, kind).available) addFixture(world, kind, socket);
    handOutGifts(world);
    refit(world);
    // Without a network, the night waits for the first powered light. Start at once if the player cannot power one.
    data.begun = !network && (data.spareSlots === 0 || data.crate.every((kind) => isMirror(tuning, kind)));
  }

  get lights(): readonly Light[] {
    return this.world.lighting.field.lights;
  }

  check(command: LumenCommand): Refusal | undefined {
    return checkCommand(this.world, command);
  }

  protected perform(command: LumenCommand): void {
    performCommand(this.world, command);
  }

  protected runPhases(): void {
    const { world, wired, live, has } = this;
    if (warmUpSlots(world)) world.lighting.update();
    const spots = has.searchlights ? aimSearchlights(world) : NONE;
    if (!live.begun) return;
    live.nightTicks += world.stepTicks;
    handOutGifts(world);
    if (wired) runCableTimers(wired);
    if (has.batteries) runBatteries(world);
    if (wired) sailFerry(wired);
    spawnDueShadows(world);
    walkAndBurn(world, has.giants ? giantsIn(world) : NONE, spots);
    runFlash(world);
    removeFinishedShadows(world);
    endNightIfOver(world);
  }

  protected override derive(): void {
    refit(this.world);
  }

  summary(): Summary {
    const { tick, outcome, districts, fixtures, shadows, spareSlots, burned, flashCharge, begun } = this.live;
    const { wired } = this;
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
      ...(wired && {
        phase: begun ? 'night' : 'dusk',
        on: wired.data.network.on.join(),
        spareCable: cableLeft(wired),
        fuses: wired.data.network.fuses,
        flashCharge: Math.floor(1000 * flashCharge) / 1000,
      }),
    };
  }

  fixtureAt(socket: number): Readonly<Fixture> | undefined {
    return fixtureAt(this.world, socket);
  }
}
