import { msg, t, translateName, type Text } from '../../../../sim/text';
import type { EnemyLook, EnemyType, MachineLook, MachineType, Region } from '../../rules/maze/setup';

export interface Look {
  readonly name: Text;
  readonly line: Text;
  readonly color: string;
}

export const MACHINES: Record<MachineLook, Look & { readonly upgrade: Text }> = {
  lance: {
    name: msg('Lance'),
    color: '#5fe9ff',
    line: msg('Three in a line. It pierces all that stand in that line, both ways.'),
    upgrade: msg('It ignores armour'),
  },
  mortar: {
    name: msg('Mortar'),
    color: '#ff9a5c',
    line: msg('Three in an L. It shells crowds far away, and is blind up close.'),
    upgrade: msg('Its shells burst wider'),
  },
  bell: {
    name: msg('Bell'),
    color: '#ffd966',
    line: msg('Four in a square. Its toll slows all that walk near it.'),
    upgrade: msg('The slowed take more damage'),
  },
  mast: {
    name: msg('Mast'),
    color: '#8ff0a4',
    line: msg('Four in a T. Nothing else reaches fliers.'),
    upgrade: msg('It fires two bolts at once'),
  },
  coil: {
    name: msg('Coil'),
    color: '#d79bff',
    line: msg('Four in a zigzag. Its spark jumps from one enemy to the next.'),
    upgrade: msg('Its spark jumps more, and further'),
  },
  cannon: {
    name: msg('Cannon'),
    color: '#ff7d95',
    line: msg('Five in a cross. One slow, huge shot at the strongest.'),
    upgrade: msg('Its shot stuns'),
  },
};

export const ENEMIES: Record<EnemyLook, Look> = {
  hopper: {
    name: msg('Hopper'),
    color: '#ffc933',
    line: msg('It takes the shortest way, at a steady pace.'),
  },
  runner: {
    name: msg('Runner'),
    color: '#ff8438',
    line: msg('It gathers speed on a straight, and loses it at every turn.'),
  },
  mite: { name: msg('Mite'), color: '#ff9ad5', line: msg('Weak and quick, and they come in swarms.') },
  splitter: { name: msg('Splitter'), color: '#f25fb8', line: msg('It bursts into mites when it dies.') },
  armoured: {
    name: msg('Ironback'),
    color: '#dfe6f2',
    line: msg('Its armour takes most of a small hit. Use big ones.'),
  },
  leaper: {
    name: msg('Leaper'),
    color: '#b6f542',
    line: msg('It hops one tower, once. It cannot clear a wall two thick.'),
  },
  flier: {
    name: msg('Starling'),
    color: '#8fd8ff',
    line: msg('It flies straight over the maze. Only a Mast reaches it.'),
  },
  breaker: {
    name: msg('Breaker'),
    color: '#ff5a4d',
    line: msg(
      'It smashes the marked tower, and others follow it through. The tower is mended after the wave.',
    ),
  },
  toad: {
    name: msg('The Toad King'),
    color: '#8fd436',
    line: msg('He hops three towers, and leaves leapers when he falls.'),
  },
  whale: {
    name: msg('The Sky Whale'),
    color: '#7fb4ff',
    line: msg('It flies over the maze, and sets hoppers down as it goes.'),
  },
  ram: {
    name: msg('The Old Ram'),
    color: '#d9b48f',
    line: msg('Armoured, he smashes the three marked towers for the herd behind him.'),
  },
};

export const REGION_NAMES: Record<Region, Text> = {
  meadow: msg('Clover Reach'),
  fen: msg('Lantern Fen'),
  peak: msg('Frost Crown'),
};

export function machineName({ name, look }: MachineType): string {
  return name ? translateName(name) : t(MACHINES[look].name);
}

export function enemyName({ name, look }: EnemyType): string {
  return name ? translateName(name) : t(ENEMIES[look].name);
}
