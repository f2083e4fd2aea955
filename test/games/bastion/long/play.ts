import { CARDS } from '../../../../src/games/bastion/content/long/cards';
import { readPack } from '../../../../src/games/bastion/levels/long/acts';
import { LONG_FORMAT } from '../../../../src/games/bastion/levels/long/format';
import { kindNamed, spawn } from '../../../../src/games/bastion/rules/long/fight/spawning';
import { LongState } from '../../../../src/games/bastion/rules/long/LongState';
import { pointIn } from '../../../../src/games/bastion/rules/long/sectors';
import { readDeckEntry } from '../../../../src/games/bastion/rules/long/setup';
import { ENEMY_LOOKS } from '../../../../src/games/bastion/rules/long/looks';
import { createSetup } from '../../../../src/sim/levels/level';
import { withOverrides } from '../../../../src/sim/levels/overrides';
import { documentOf } from '../../../levels';

export const waves = (...texts) => texts.map((text) => text.split(',').map(readPack));

/** One act of firm ground that goes straight to its champion's fight, with enemies at their standard health. */
export function actOf(fields = {}) {
  const ground = Array(6).fill('firm');
  return {
    arena: 'ashes',
    ground,
    toughness: 1,
    rows: [],
    fights: [],
    elites: [],
    champion: waves('1 raider 0'),
    ...fields,
  };
}

export function levelOf({ tuning = {}, ...fields } = {}) {
  const shipped = documentOf('bastion', 'greywall-1');
  return { ...shipped, id: 'test', relics: [], acts: [actOf()], ...fields, tuning };
}

export const stateOf = (level, seed = 1) => new LongState(createSetup(LONG_FORMAT, level, seed));

/**
 * A fight that stays open, with an empty field and hand, full energy, and a keep whose bow and blades reach nothing.
 * The level has every kind of enemy, and the cards of the given builds.
 */
export function arena({
  relics = [],
  ground = 'firm',
  tuning = {},
  schools = ['any', 'walls', 'hooks', 'volley', 'marks', 'tar', 'pyre'],
} = {}) {
  const later = waves(
    ...[ENEMY_LOOKS.slice(0, 7), ENEMY_LOOKS.slice(7)].map((kinds) =>
      kinds.map((kind) => `1 ${kind} 0`).join(),
    ),
  );
  const state = stateOf(
    levelOf({
      relics,
      cardPool: CARDS.filter(({ school }) => schools.includes(school)).map(({ id }) => id),
      acts: [actOf({ ground: Array(6).fill(ground), champion: [...waves('1 raider 0 @290'), ...later] })],
      tuning: withOverrides(
        { keep: { bowshot: 0.1, bladeTargets: 0 }, hand: { drawSeconds: 60 }, energy: { perSecond: 0 } },
        tuning,
      ),
    }),
  );
  state.apply({ type: 'go', column: 0 });
  Object.assign(state.data, { hand: [], energy: 10 });
  state.keepEvents();
  return state;
}

/** With `health`, it is one that a test can wound without killing. */
export function place(state, kind, distance, { sector = 0, health = undefined } = {}) {
  spawn(state.world, kindNamed(state.world, kind), sector, pointIn(sector, distance));
  const enemy = state.data.enemies.at(-1);
  return Object.assign(enemy, health && { health, fullHealth: health });
}

export function give(state, entry) {
  const copy = { id: state.data.nextId++, ...readDeckEntry(entry) };
  state.data.hand.unshift(copy);
  return copy;
}

/** Returns the refusal, if any. It aims at an enemy or a point, or else at sector 0. */
export function play(state, entry, { x, y } = pointIn(0, 4)) {
  give(state, entry);
  return state.apply({ type: 'play', slot: 0, x, y });
}

export const wound = ({ health, fullHealth }) => fullHealth - health;
export const amountOf = (state, id, type) =>
  state.setup.tuning.cards[id].effects.find((effect) => effect.type === type).amount;
export const cardsIn = (pile) => pile.map(({ card }) => card);
