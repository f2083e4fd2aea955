import { t, msg, translateName, type Text } from '../../../sim/text';
import type { FixtureLook, FixtureType, ShadowLook, ShadowType } from '../rules/setup';

export interface Description {
  readonly name: Text;
  readonly line: Text;
}

export interface Appearance extends Description {
  /** For one that is waiting to be placed. */
  readonly prompt: Text;
  readonly light: readonly [r: number, g: number, b: number];
}

export const FIXTURES: Record<FixtureLook, Appearance> = {
  lamp: {
    name: msg('Lamp'),
    prompt: msg('A lamp to place'),
    line: msg('It casts a round pool of light below it.'),
    light: [1, 0.76, 0.42],
  },
  beacon: {
    name: msg('Beacon'),
    prompt: msg('A beacon to place'),
    line: msg('It throws a long beam along the road.'),
    light: [1, 0.86, 0.56],
  },
  prism: {
    name: msg('Prism'),
    prompt: msg('A prism to place'),
    line: msg('It splits its light over three spots.'),
    light: [1, 0.66, 0.8],
  },
  mirror: {
    name: msg('Mirror'),
    prompt: msg('A mirror to place'),
    line: msg('Set it near a lit one. It needs no power.'),
    light: [0.72, 0.95, 1],
  },
  sodium: {
    name: msg('Sodium lamp'),
    prompt: msg('A sodium lamp to place'),
    line: msg('It hardly burns, but shadows crawl in its light.'),
    light: [1, 0.5, 0.1],
  },
  lantern: {
    name: msg('Lantern'),
    prompt: msg('A lantern to place'),
    line: msg('It charges while it is on, and keeps burning after.'),
    light: [0.7, 1, 0.62],
  },
  searchlight: {
    name: msg('Searchlight'),
    prompt: msg('A searchlight to place'),
    line: msg('Its spot follows the strongest shadow in reach.'),
    light: [0.85, 0.93, 1],
  },
  hospital: {
    name: msg('Hospital'),
    prompt: msg('A hospital to place'),
    line: msg('Switch it on before its battery empties, or lose a district.'),
    light: [0.8, 1, 0.95],
  },
  marker: {
    name: msg('Ferry marker'),
    prompt: msg('A ferry marker to place'),
    line: msg('The ferry sails only while its next marker is lit.'),
    light: [0.5, 1, 0.65],
  },
  lighthouse: {
    name: msg('Lighthouse'),
    prompt: msg('A lighthouse to place'),
    line: msg('It burns gently on every road, but warms very slowly.'),
    light: [0.95, 0.92, 0.78],
  },
};

export const SHADOWS: Record<ShadowLook, Description> = {
  wisp: { name: msg('Wisp'), line: msg('It is weak, but quick through a pool of light.') },
  walker: { name: msg('Walker'), line: msg('It comes in packs, at a steady pace.') },
  hulk: { name: msg('Hulk'), line: msg('It is slow, and needs several lamps in a row.') },
  giant: { name: msg('Giant'), line: msg('No light reaches those behind it. Part them at a fork.') },
  snuffer: {
    name: msg('Snuffer'),
    line: msg('It cuts each cable that it passes under. A loop survives a cut.'),
  },
  moth: {
    name: msg('Moth'),
    line: msg('It flies to the brightest light and puts it out. Offer it a spare one.'),
  },
  splitter: {
    name: msg('Splitter'),
    line: msg('Full power bursts it into shards. Burn it on a shared, dimmer branch.'),
  },
  shard: { name: msg('Shard'), line: msg('It bursts from a splitter, unhurt and very quick.') },
};

export function fixtureName({ name, look }: FixtureType): string {
  return name ? translateName(name) : t(FIXTURES[look].name);
}

export function shadowName({ name, look }: ShadowType): string {
  return name ? translateName(name) : t(SHADOWS[look].name);
}
