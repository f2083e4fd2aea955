import { Defences } from './Defences';
import { Island } from './Island';
import type { MazeData, MazeEvent } from './model';
import { offersFor } from './offers';
import type { MazeSetup, Tuning, Wave } from './setup';

/** The context passed to every rules function. */
export class World {
  readonly island: Island;
  readonly tuning: Tuning;
  defences: Defences;
  /** For the wave that is running or comes next. */
  offers: Wave[];

  constructor(
    readonly setup: MazeSetup,
    readonly data: MazeData,
    readonly emit: (event: MazeEvent) => void,
  ) {
    this.island = new Island(setup.ground);
    this.tuning = setup.tuning;
    this.defences = new Defences(setup, this.island, data);
    this.offers = offersFor(setup, data.wave, this.island.spawns.length);
  }

  get wave(): Wave {
    return this.offers[this.data.offer] as Wave;
  }

  /** Call after any change to the towers, the machines, what is broken or the bridges. */
  survey(): void {
    this.defences = new Defences(this.setup, this.island, this.data);
  }

  /** Call after a change to the wave's number. */
  prepareWave(): void {
    this.offers = offersFor(this.setup, this.data.wave, this.island.spawns.length);
    this.survey();
  }
}
