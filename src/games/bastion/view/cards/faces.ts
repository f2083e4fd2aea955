import { joinSentences, msg, t, translateName, type Text } from '../../../../sim/text';
import type { BastionState } from '../../rules/BastionState';
import type { Card, Effect, School, Stat, Upgrade } from '../../rules/tuning';
import { BAND_COLORS, type Face } from './paintCard';
import { SCENES } from './scenes';

const SCHOOL_COLORS: Record<School, string> = {
  melee: BAND_COLORS.red,
  volley: BAND_COLORS.green,
  control: BAND_COLORS.purple,
  keep: BAND_COLORS.blue,
};
const PLAIN_SCENE = 'dusk 44 12, keep 30 36 1.1';

const BOOSTS: Record<Stat, { readonly chip: Text; readonly sentence: Text }> = {
  sharpness: {
    chip: msg('+{percent}% blade and arrow damage'),
    sentence: msg('Blades and arrows deal {percent}% more damage.'),
  },
  meleeDamage: {
    chip: msg('+{amount} blade damage'),
    sentence: msg('Blades deal {amount} more damage.'),
  },
  meleeRate: {
    chip: msg('Blades {faster}% faster'),
    sentence: msg('Blades swing {faster}% faster.'),
  },
  rangedDamage: {
    chip: msg('+{amount} arrow damage'),
    sentence: msg('Arrows deal {amount} more damage.'),
  },
  rangedRate: {
    chip: msg('Ballista {faster}% faster'),
    sentence: msg('The ballista shoots {faster}% faster.'),
  },
  arrows: {
    chip: msg('+{amount, plural, one {# arrow} other {# arrows}} a volley'),
    sentence: msg('Each volley fires {amount, plural, one {# more arrow} other {# more arrows}}.'),
  },
  fireRadius: {
    chip: msg('Arrows splash fire'),
    sentence: msg('Arrows splash fire {amount} paces further.'),
  },
  thorns: {
    chip: msg('{amount} spike damage'),
    sentence: msg('Melee attackers take {amount} damage.'),
  },
  leech: {
    chip: msg('+{amount} health per blade kill'),
    sentence: msg('Blade kills heal {amount} health.'),
  },
  power: {
    chip: msg('+{percent}% aimed card damage'),
    sentence: msg('Aimed cards deal {percent}% more damage.'),
  },
  energyRate: {
    chip: msg('Energy {faster}% faster'),
    sentence: msg('Energy comes {faster}% faster.'),
  },
};

/** A chip is a short label on the HUD. A sentence is for a card, which on a phone fits five lines of 13 characters. */
export function describeBoost(
  { setup }: BastionState,
  stat: Stat,
  amount: number,
  form: 'chip' | 'sentence',
): string {
  return t(BOOSTS[stat][form], {
    amount: Number(amount.toFixed(2)),
    percent: Math.round(amount * 100),
    faster: Math.round((100 * amount) / (setup.tuning.stats[stat].base || 1)),
  });
}

function describe(state: BastionState, effect: Effect): string {
  const powered = (damage: number): number => Math.round(damage * state.stat('power'));
  switch (effect.type) {
    case 'boost':
      return describeBoost(state, effect.stat, effect.amount, 'sentence');
    case 'repair':
      return t('Restore {amount} health.', effect);
    case 'barrier':
      return t('Block {amount} damage.', effect);
    case 'energy':
      return t('Gain {amount} energy.', effect);
    case 'draw':
      return t('Draw a card.');
    case 'blast':
      return t('Deal {damage} damage in an area.', { damage: powered(effect.damage) });
    case 'stun':
      return t('Stun for {seconds}\u00a0s. Targets take {percent}% more damage.', {
        seconds: effect.seconds,
        percent: Math.round(100 * (state.setup.tuning.stunnedDamage - 1)),
      });
    case 'tar':
      return t('Slow foes and deal {damage} damage a second for {seconds}\u00a0s.', {
        damage: powered(effect.damagePerSecond),
        seconds: effect.seconds,
      });
    case 'hook':
      return t('Pull in all foes in range and deal {damage} damage.', {
        damage: Math.round(effect.hits * state.stat('meleeDamage') * state.stat('sharpness')),
      });
    case 'storm':
      return t('Fire {arrows, plural, one {# arrow} other {# arrows}} at all in range.', effect);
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
  if (short && effects[0]?.type === 'repair')
    return short.room < 1e-9 ? t('Health is full') : t('Nearly full');
  return short && (short.room < 1e-9 ? t('At its limit') : t('Hits its limit'));
}

export function faceOf(state: BastionState, item: Card | Upgrade): Face {
  const { id, name, school, effects } = item;
  const card = 'cost' in item ? item : undefined;
  const look = card?.look ?? id;
  const limit = limitNote(state, effects);
  const lasts = effects.some(({ type }) => type === 'boost' || type === 'barrier');
  const usual = !card
    ? t('Whole siege')
    : card.radius > 0
      ? t('Aimed')
      : lasts
        ? t('This wave')
        : t('At once');
  const text = joinSentences(...effects.map((effect) => describe(state, effect)));
  return {
    scene: (Object.hasOwn(SCENES, look) && SCENES[look]) || PLAIN_SCENE,
    name: translateName(name),
    color: SCHOOL_COLORS[school],
    rarity: card?.rarity ?? 'epic',
    cost: card?.cost,
    text,
    footer: limit ?? usual,
    warns: limit !== undefined,
  };
}
