const { readdirSync } = require('node:fs');
const { formatter } = require('@lingui/format-po');

const foldersIn = (path) =>
  readdirSync(`${__dirname}/${path}`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** The launcher words each game's results before that game, and so its catalogue, has loaded. */
const RESULT_TEXT = 'src/games/*/view/resultText.ts';
/** Pathguard TD's campaign loads apart from Classic, and so do its words. */
const MAZE = ['rules', 'levels', 'view'].map((layer) => `src/games/pathguard/${layer}/maze`);
const SHARED = foldersIn('src').filter((name) => name !== 'games' && name !== 'cli');

module.exports = {
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}/shell',
      include: [...SHARED.map((name) => `src/${name}`), 'src/games/*.ts', RESULT_TEXT, 'public/index.html'],
    },
    ...foldersIn('src/games').map((game) => ({
      path: `<rootDir>/locales/{locale}/${game}`,
      include: [`src/games/${game}`],
      exclude: MAZE.map((folder) => `${folder}/**`),
    })),
    { path: '<rootDir>/locales/{locale}/pathguard-maze', include: MAZE },
  ],
  extractors: [require('./build/extractMessages')],
  format: formatter({ explicitIdAsDefault: true, lineNumbers: false }),
  orderBy: 'messageId',
};
