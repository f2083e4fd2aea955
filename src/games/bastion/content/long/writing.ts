import type { StandardEntry } from '../../../../sim/levels/content';
import type { Action, Card, Effect, School, Stat, StructureType, Trigger } from '../../rules/long/cardSchema';
import type { CardLook } from '../../rules/long/looks';
import type { Rarity } from '../../rules/tuning';

// Short ways to write the rows of the content tables.

type Plain = Exclude<Effect, { type: 'boost' }>;
/** In the order that they happen. */
type Amounts = Partial<Record<Plain['type'], number>>;

export function effects(amounts: Amounts): Effect[] {
  return Object.entries(amounts).map(([type, amount]) => ({ type: type as Plain['type'], amount }));
}

export const keep = (amounts: Amounts): Action => ({ target: 'keep', effects: effects(amounts) });
export const one = (amounts: Amounts): Action => ({ target: 'one', effects: effects(amounts) });
export const sector = (amounts: Amounts): Action => ({ target: 'sector', effects: effects(amounts) });
export const area = (radius: number, amounts: Amounts): Action => ({
  target: 'area',
  radius,
  effects: effects(amounts),
});
export const all = (amounts: Amounts, only?: Action['only']): Action => ({
  target: 'all',
  ...(only && { only }),
  effects: effects(amounts),
});
export const boost = (amounts: Partial<Record<Stat, number>>): Action => ({
  target: 'keep',
  effects: Object.entries(amounts).map(([stat, amount]) => ({ type: 'boost', stat: stat as Stat, amount })),
});

type Working = Omit<StructureType, 'plot' | 'health'>;
export const building = (health: number, working: Working = {}): Pick<Card, 'structure'> => ({
  structure: { plot: 'building', health, ...working },
});
export const trap = (uses: number, working: Working = {}): Pick<Card, 'structure'> => ({
  structure: { plot: 'trap', health: uses, ...working },
});
export const on = (when: Trigger['when'], rest: Omit<Trigger, 'when'> = {}): Pick<Card, 'trigger'> => ({
  trigger: { when, ...rest },
});

type Row = readonly [
  id: CardLook,
  rarity: Rarity,
  cost: number,
  action: Action,
  upgrade: Card['upgrade'],
  rest?: Partial<Card>,
];

export function school(name: School, rows: readonly Row[]): StandardEntry<Card>[] {
  return rows.map(([id, rarity, cost, action, upgrade, rest]) => ({
    id,
    look: id,
    school: name,
    rarity,
    cost,
    ...action,
    ...rest,
    ...(upgrade && { upgrade }),
  }));
}
