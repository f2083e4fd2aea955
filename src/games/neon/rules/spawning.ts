import type { Enemy, World } from './model';
import { enemyType } from './tuning';
import { toughnessOf } from './waveList';

type Entry = Pick<Enemy, 'kind' | 'wave' | 'distance'> & { readonly way: number };

function missionFields({ data, tuning }: World, { kind, way }: Entry): Partial<Enemy> {
  const { cloaked = false, attack } = enemyType(tuning, kind);
  const ailments = { frozen: 0, stunned: 0, marked: 0, burning: 0, brittle: 0 };
  const target = { x: 0, y: 0, radiusCells: 0 };
  return {
    way,
    status: { ...ailments, steadyUntil: 0, burner: null, inTunnel: false, hidden: cloaked },
    ...(attack && { boss: { phase: 0, stage: 'waiting', sinceTick: data.tick, target } }),
  };
}

export function spawn(world: World, entry: Entry): void {
  const { data, tuning, ways, mission } = world;
  const { kind, wave, way, distance } = entry;
  const toughness = toughnessOf(world, wave);
  const health = Math.ceil(enemyType(tuning, kind).health * toughness);
  const shield = Math.ceil(enemyType(tuning, kind).shield * toughness);
  const { x, y } = ways.get(way).route.locate(distance, { x: 0, y: 0 });
  const enemy: Enemy = {
    id: data.nextId++,
    kind,
    wave,
    x,
    y,
    distance,
    cellsPerTick: 0,
    slow: 0,
    health,
    fullHealth: health,
    shield,
    fullShield: shield,
    hitTick: -1,
  };
  data.enemies.push(mission ? Object.assign(enemy, missionFields(world, entry)) : enemy);
  world.emit({ type: 'spawned', kind });
}
