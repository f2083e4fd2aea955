import type { Frozen } from '../../../../../sim/state/GameState';
import { joinSentences, msg, t, type Text } from '../../../../../sim/text';
import {
  aimOf,
  isLasting,
  type Action,
  type Card,
  type Relic,
  type School,
} from '../../../rules/long/cardSchema';
import type { EnemyType } from '../../../rules/long/enemySchema';
import { fullHealthOf } from '../../../rules/long/fight/building';
import type { LongState } from '../../../rules/long/LongState';
import type { Copy, Gain, Offer, Tally } from '../../../rules/long/model';
import type { SiteGain } from '../../../rules/long/setup';
import { BAND_COLORS, type Face } from '../../cards/paintCard';
import { ENEMIES, nameOf } from '../looks';
import { CARD_LOOKS, type Look } from './cardLooks';
import { KEYWORD_NAMES } from './glossary';
import { RELIC_LOOKS } from './relicLooks';
import { describeAction, describeCard } from './sentences';

const { slate, blue, teal, green, purple, rust, red, brown } = BAND_COLORS;
const SCHOOL_COLORS: Record<School, string> = {
  any: slate,
  walls: blue,
  hooks: teal,
  volley: green,
  marks: purple,
  tar: rust,
  pyre: red,
};
const SKIES = { ashes: 'dusk', mire: 'marsh', pass: 'night' };
const AIMS = { one: msg('One enemy'), area: msg('An area'), sector: msg('A sector') };

function footerOf({ data }: LongState, card: Card): string {
  const { structure } = card;
  const aim = aimOf(card);
  if (structure) {
    const health = fullHealthOf(data, structure);
    return structure.plot === 'trap'
      ? t('Trap, {health, plural, one {# use} other {# uses}}', { health })
      : t('{health} health', { health });
  }
  return aim ? t(AIMS[aim]) : isLasting(card) ? t('Whole fight') : t('At once');
}

export function cardName(state: LongState, copy: Omit<Copy, 'id'>): string {
  const card = state.cardOf(copy);
  return nameOf(card, CARD_LOOKS[card.look][0]) + (copy.upgraded ? '+' : '');
}

export function cardFace(state: LongState, copy: Omit<Copy, 'id'>): Face {
  const card = state.cardOf(copy);
  return {
    scene: CARD_LOOKS[card.look][1],
    name: cardName(state, copy),
    color: SCHOOL_COLORS[card.school],
    rarity: card.rarity,
    cost: card.cost,
    text: joinSentences(
      describeCard(state, card),
      ...(card.keywords ?? []).map((keyword) => t(KEYWORD_NAMES[keyword])),
    ),
    footer: footerOf(state, card),
    upgraded: copy.upgraded,
  };
}

export function relicFace(state: LongState, id: string): Face {
  const relic = state.setup.tuning.relics[id] as Relic;
  const [name, scene] = RELIC_LOOKS[relic.look];
  return {
    scene,
    name: nameOf(relic, name),
    color: brown,
    rarity: relic.trophy ? 'epic' : 'rare',
    // What always holds comes first, so that it is not read as part of a trigger.
    text: joinSentences(
      ...relic.rules
        .toSorted((a, b) => Number(b.when === 'always') - Number(a.when === 'always'))
        .map((rule) => describeAction(state, rule, rule)),
    ),
    footer: t('Relic'),
  };
}

export function enemyName({ entry }: EnemyType): string {
  return nameOf(entry, ENEMIES[entry.look][0]);
}

/** With its health where it is first met. */
export function enemyFace({ setup: { acts, tuning } }: LongState, type: EnemyType): Face {
  const { look, damage } = type.entry;
  const act = acts.find(({ fights, elites, champion }) =>
    [...fights, ...elites, champion].flat(2).some(({ kind }) => kind === type.id),
  );
  const row = type.champion ? (act?.rows.length ?? 0) : 0;
  const health = Math.ceil(
    type.entry.health * ((act?.toughness ?? 1) * (1 + tuning.waves.toughnessPerRow * row)),
  );
  const [, prop, line] = ENEMIES[look];
  return {
    scene: `${SKIES[act?.arena ?? 'ashes']} 46 12, keep 9 27 0.45, ${prop} 32 37 1.2`,
    name: enemyName(type),
    color: type.heavy ? purple : blue,
    rarity: type.champion ? 'epic' : type.heavy ? 'rare' : 'common',
    text: joinSentences(type.heavy && !type.champion && t('Heavy.'), t(line)),
    footer: type.champion
      ? t('{health} health', { health })
      : t('{health} health, hits {damage}', { health, damage }),
  };
}

// prettier-ignore
const GAINS: Record<SiteGain['type'], readonly [...Look, sentence: Text]> = {
  upgrade: [msg('Upgrade'), 'fire 30 18, anvil 30 38 1.3, hammer 46 24 0.9 -60, spark 28 22 1.1', msg('Upgrade a card.')],
  remove: [msg('Remove'), 'night 30 18, book 30 38 1.1, flame 32 30 1', msg('Remove a card from your deck.')],
  duplicate: [msg('Copy'), 'dawn 46 10, book 18 33 0.9, book 38 38 1.1, candle 52 34 0.7', msg('Add a copy of one of your cards.')],
  repair: [msg('Repair'), 'night 46 8, keep 44 30 0.8, tent 20 36 1, flame 36 38 0.5', msg('Repair {amount} health.')],
  fortify: [msg('Fortify'), 'dawn 12 10, keep 30 33 1, wall 30 39 1.3', msg('Raise the keep’s full health by {amount}.')],
  gold: [msg('Gold'), 'dusk 12 10, chest 34 35 1.2, coins 18 38 1', msg('Gain {amount} gold.')],
  harm: [msg('Wound'), 'fire 30 14, keep 30 37 1.1, flame 36 22 0.6', msg('Lose {amount} health.')],
  curse: [msg('Doubt'), CARD_LOOKS.doubt[1], msg('Add a Doubt to your deck.')],
  anyRelic: [msg('A relic'), 'marsh 30 20, stones 30 35 1.5, crown 30 35 0.6, spark 30 26 0.7', msg('Gain an unknown relic.')],
  rareCards: [msg('Rare cards'), 'dusk 46 12, tent 46 30 0.7, raider 32 36 1, guard 14 38 -1.1', msg('Choose one of three rare cards.')],
};

export function gainFace(state: LongState, gain: Frozen<Gain>): Face {
  if (gain.type === 'card') return cardFace(state, gain);
  if (gain.type === 'relic') return relicFace(state, gain.relic);
  const [name, scene, sentence] = GAINS[gain.type];
  const text = t(sentence, { amount: 'amount' in gain ? gain.amount : 0 });
  return { scene, name: t(name), color: slate, rarity: 'common', text, footer: t('At once') };
}

/** It has the first gain's face, and the words of them all. */
export function offerFace(state: LongState, { gains, price }: Frozen<Offer>): Face {
  const faces = gains.map((gain) => gainFace(state, gain));
  const [first] = faces as [Face];
  const { gold, health, maxHealth } = state.data;
  const isWasted = health >= maxHealth && gains.some(({ type }) => type === 'repair');
  return {
    ...first,
    text: joinSentences(...faces.map(({ text }) => text)),
    ...(price > 0 && { price: t('{price} gold', { price }), dimmed: price > gold }),
    ...(isWasted && { footer: t('Health is full'), warns: true }),
  };
}

/** The cards and relic rules in a gain, for the glossary. */
export function actionsIn(state: LongState, gain: Frozen<Gain>): readonly (Action | Card)[] {
  if (gain.type === 'curse') return [{ target: 'keep', effects: [{ type: 'curse', amount: 1 }] }];
  return gain.type === 'card'
    ? [state.cardOf(gain)]
    : gain.type === 'relic'
      ? (state.setup.tuning.relics[gain.relic]?.rules ?? [])
      : [];
}

/** What a card or a relic did, the largest part first. */
export function describeTally({ damage, protection, hindered, energy }: Readonly<Tally>): string[] {
  return [
    damage >= 1 && t('Dealt {damage} damage.', { damage: Math.round(damage) }),
    protection >= 1 && t('Guarded {protection} health.', { protection: Math.round(protection) }),
    hindered > 0 && t('Hindered {hindered, plural, one {# enemy} other {# enemies}}.', { hindered }),
    energy > 0 && t('Gave {energy} energy.', { energy: Math.round(energy) }),
  ].filter((sentence) => sentence !== false);
}
