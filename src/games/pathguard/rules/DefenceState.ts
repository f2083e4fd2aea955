import { sameCell, type Cell } from '../../../sim/geometry/board';
import { GameState, type BaseData, type Summary } from '../../../sim/state/GameState';

export interface DefenceData extends BaseData {
  /** The wave that is running, or the one that comes next. */
  wave: number;
  waveActive: boolean;
  coins: number;
  lives: number;
  kills: number;
  nextId: number;
  towers: Cell[];
  enemies: unknown[];
}

export function startingData(tuning: {
  startingCoins: number;
  startingLives: number;
}): DefenceData & { towers: never[]; enemies: never[] } {
  return {
    tick: 0,
    outcome: 'playing',
    wave: 1,
    waveActive: false,
    coins: tuning.startingCoins,
    lives: tuning.startingLives,
    kills: 0,
    nextId: 1,
    towers: [],
    enemies: [],
  };
}

/** What play on a road and play in a maze have in common. The maze extends it in a chunk that Classic never loads. */
export abstract class DefenceState<Data extends DefenceData, Command, Event> extends GameState<
  Data,
  Command,
  Event
> {
  summary(): Summary {
    const { tick, outcome, wave, coins, lives, enemies, towers, waveActive } = this.live;
    return { tick, outcome, wave, coins, lives, alive: enemies.length, towers: towers.length, waveActive };
  }

  get nextTowerCost(): number {
    return nextTowerCost({ data: this.live, tuning: this.setup.tuning });
  }

  towerAt(cell: Cell): Readonly<Data['towers'][number]> | undefined {
    return this.live.towers.find((tower) => sameCell(tower, cell));
  }

  abstract readonly setup: { readonly tuning: Prices };
}

interface Prices {
  readonly tower: { readonly cost: number; readonly costStep: number };
}

export function nextTowerCost({ data, tuning }: { data: DefenceData; tuning: Prices }): number {
  return tuning.tower.cost + tuning.tower.costStep * data.towers.length;
}
