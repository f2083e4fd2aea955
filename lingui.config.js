const { readdirSync } = require('node:fs');
const { formatter } = require('@lingui/format-po');

const foldersIn = (path) =>
  readdirSync(`${__dirname}/${path}`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** The launcher words each game's results before that game, and so its catalogue, has loaded. */
const RESULT_TEXT = 'src/games/*/view/resultText.ts';
/** These campaigns load apart from the rest of their games, and so do their words. */
const CAMPAIGNS = Object.entries({ pathguard: 'maze', magnet: 'puzzle', bastion: 'long' }).map(
  ([game, name]) => ({
    path: `<rootDir>/locales/{locale}/${game}-${name}`,
    include: ['rules', 'levels', 'view'].map((layer) => `src/games/${game}/${layer}/${name}`),
  }),
);
const EDITOR = {
  path: '<rootDir>/locales/{locale}/editor',
  include: ['src/editor', ...foldersIn('src/games').map((game) => `src/games/${game}/editor`)],
};
const METAGAME = {
  path: '<rootDir>/locales/{locale}/metagame',
  include: ['src/metagame', ...foldersIn('src/games').map((game) => `src/games/${game}/metagame`)],
};
const SHARED = foldersIn('src').filter((name) => !['games', 'editor', 'metagame', 'cli'].includes(name));

module.exports = {
  sourceLocale: 'en',
  locales: ['en', 'es', 'pt-BR', 'fr', 'de', 'ru', 'ja', 'zh-Hans'],
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}/shell',
      include: [...SHARED.map((name) => `src/${name}`), 'src/games/*.ts', RESULT_TEXT, 'public/index.html'],
    },
    ...foldersIn('src/games').map((game) => ({
      path: `<rootDir>/locales/{locale}/${game}`,
      include: [`src/games/${game}`],
      exclude: [...CAMPAIGNS, EDITOR, METAGAME]
        .flatMap(({ include }) => include)
        .map((folder) => `${folder}/**`),
    })),
    ...CAMPAIGNS,
    EDITOR,
    METAGAME,
  ],
  extractors: [require('./build/extractMessages')],
  format: formatter({ explicitIdAsDefault: true, lineNumbers: false }),
  orderBy: 'messageId',
};
