import type { Lighting } from './Lighting';
import type { LumenData, LumenEvent, NetworkData } from './model';
import type { Network } from './Network';
import type { Optics } from './Optics';
import type { Roads } from './Roads';
import type { LumenSetup } from './setup';

/** The context passed to every rules function. */
export interface World extends Omit<LumenSetup, 'seed' | 'night' | 'origin'> {
  readonly data: LumenData;
  readonly roads: Roads;
  readonly optics: Optics;
  readonly lighting: Lighting;
  readonly network: Network | undefined;
  /** 1 in play. A bot that thinks ahead takes longer steps. */
  readonly stepTicks: number;
  emit(event: LumenEvent): void;
}

/** The world of a town with wiring. */
export interface WiredWorld extends World {
  readonly data: LumenData & { readonly network: NetworkData };
  readonly network: Network;
}

export function isWired(world: World): world is WiredWorld {
  return world.network !== undefined;
}
