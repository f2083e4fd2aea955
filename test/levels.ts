import { ALL_RULES } from '../src/games/headless';

export const rulesOf = (game) => ALL_RULES.find(({ id }) => id === game);
export const levelOf = (game, level) => rulesOf(game).levels.find(({ id }) => id === String(level));
export const setupOf = (game, level, seed = 1) => levelOf(game, level).createSetup(seed);

/** A copy of a shipped level's document, as if read from a file, after `edit` has changed it. */
export function documentOf(game, level, edit = undefined) {
  const document = JSON.parse(JSON.stringify(levelOf(game, level).document));
  edit?.(document);
  return document;
}

/** The first level of a game's campaign, which is open to a new player. */
export const campaignLevelOf = (game) => rulesOf(game).levels.find(({ pack }) => pack === 'campaign');
