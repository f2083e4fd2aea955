import type { BastionState } from '../../rules/BastionState';
import type { Card, Effect, Rarity, School, Stat, Upgrade } from '../../rules/tuning';

/** All that is printed on a card. */
export interface Face {
  readonly id: string;
  readonly name: string;
  readonly school: School;
  readonly rarity: Rarity;
  readonly cost: number | undefined;
  readonly text: string;
  readonly footer: string;
  /** True if a stat's limit would waste part of the card's effect. */
  readonly capped: boolean;
}

const number = (value: number): string => String(Number(value.toFixed(2)));
const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Short labels for stat boosts, shown on the HUD's chips. */
export const BOOST_TEXT: Record<Stat, (amount: number) => string> = {
  sharpness: (amount) => `+${percent(amount)} blade and arrow damage`,
  meleeDamage: (amount) => `+${number(amount)} blade damage`,
  meleeRate: (amount) => `+${number(amount)} swings a second`,
  rangedDamage: (amount) => `+${number(amount)} arrow damage`,
  rangedRate: (amount) => `+${number(amount)} volleys a second`,
  arrows: (amount) => `+${number(amount)} ${amount === 1 ? 'arrow' : 'arrows'} a volley`,
  fireRadius: (amount) => `+${number(amount)} splash radius`,
  thorns: (amount) => `${number(amount)} spike damage`,
  leech: (amount) => `+${number(amount)} health per blade kill`,
  power: (amount) => `+${percent(amount)} aimed card damage`,
  energyRate: (amount) => `+${number(amount)} energy/s`,
};

/** The same boosts as sentences, printed on cards. On a phone a card fits five lines of about 13 characters. */
const BOOST_SENTENCES: Record<Stat, (amount: number) => string> = {
  sharpness: (amount) => `Blades and arrows deal +${percent(amount)} damage`,
  meleeDamage: (amount) => `Blades deal +${number(amount)} damage`,
  meleeRate: (amount) => `Blades swing ${number(amount)} more times a second`,
  rangedDamage: (amount) => `Arrows deal +${number(amount)} damage`,
  rangedRate: (amount) => `Fire ${number(amount)} more volleys a second`,
  arrows: (amount) => `Each volley fires ${number(amount)} more ${amount === 1 ? 'arrow' : 'arrows'}`,
  fireRadius: (amount) => `Gain +${number(amount)} splash radius`,
  thorns: (amount) => `Melee attackers take ${number(amount)} damage`,
  leech: (amount) => `Blade kills heal ${number(amount)} health`,
  power: (amount) => `Aimed cards deal +${percent(amount)} damage`,
  energyRate: (amount) => `Gain +${number(amount)} energy/s`,
};

function describe(state: BastionState, effect: Effect): string {
  const powered = (damage: number): number => Math.round(damage * state.stat('power'));
  switch (effect.type) {
    case 'boost':
      return BOOST_SENTENCES[effect.stat](effect.amount);
    case 'repair':
      return `Restore ${effect.amount} health`;
    case 'barrier':
      return `Block ${effect.amount} damage`;
    case 'energy':
      return `Gain ${effect.amount} energy`;
    case 'draw':
      return 'Draw a card';
    case 'blast':
      return `Deal ${powered(effect.damage)} damage in an area`;
    case 'stun':
      return `Stun for ${effect.seconds}\u00a0s. Targets take +${percent(state.setup.tuning.stunnedDamage - 1)} damage`;
    case 'tar':
      return `Slow foes and deal ${powered(effect.damagePerSecond)} damage a second for ${effect.seconds}\u00a0s`;
    case 'hook':
      return `Pull in all foes in range and deal ${Math.round(effect.hits * state.stat('meleeDamage') * state.stat('sharpness'))} damage`;
    case 'storm':
      return `Fire ${effect.arrows} arrows at all in range`;
  }
}

/** For an effect with a limit: the room left below the limit, and the amount that the effect would add. */
function headroom(state: BastionState, effect: Effect): { room: number; amount: number } | undefined {
  const { data, setup } = state;
  const { stats, tower } = setup.tuning;
  if (effect.type === 'boost')
    return { room: stats[effect.stat].max - state.stat(effect.stat), amount: effect.amount };
  if (effect.type === 'barrier') return { room: tower.maxBarrier - data.barrier, amount: effect.amount };
  if (effect.type === 'repair' && data.phase === 'fight')
    return { room: tower.health - data.health, amount: effect.amount };
  return undefined;
}

/** Whether playing the card now would have no effect. */
export function isFutile(state: BastionState, { effects }: Card): boolean {
  return effects.every((effect) => (headroom(state, effect)?.room ?? Infinity) < 1e-9);
}

function limitNote(state: BastionState, effects: readonly Effect[]): string | undefined {
  const short = effects
    .map((effect) => headroom(state, effect))
    .find((limit) => limit && limit.room < limit.amount - 1e-9);
  if (short && effects[0]?.type === 'repair') return short.room < 1e-9 ? 'Health is full' : 'Nearly full';
  return short && (short.room < 1e-9 ? 'At its limit' : 'Hits its limit');
}

export function faceOf(state: BastionState, item: Card | Upgrade): Face {
  const { id, name, school, effects } = item;
  const card = 'cost' in item ? item : undefined;
  const limit = limitNote(state, effects);
  const lasts = effects.some(({ type }) => type === 'boost' || type === 'barrier');
  const usual = !card ? 'Whole siege' : card.radius > 0 ? 'Aimed' : lasts ? 'This wave' : 'At once';
  const text = `${effects.map((effect) => describe(state, effect)).join('. ')}.`;
  return {
    id,
    name,
    school,
    rarity: card?.rarity ?? 'epic',
    cost: card?.cost,
    text,
    footer: limit ?? usual,
    capped: limit !== undefined,
  };
}
