const js = require('@eslint/js');
const imports = require('eslint-plugin-import-x');
const globals = require('globals');
const ts = require('typescript-eslint');

const layer = (...folders) => ({
  regex: `(^|/)(${folders.join('|')})(/|$)`,
  caseSensitive: true,
  message: 'This import runs against the layers in docs/architecture.md.',
});
const babylon = { group: ['@babylonjs/*'], message: 'This layer does not draw.' };
const babylonIndex = {
  regex: '^@babylonjs/(core|gui)(/index)?$',
  message: "Import by deep path: Babylon's index pulls in the whole engine.",
};
const games = require('node:fs')
  .readdirSync(`${__dirname}/src/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** The folders of a game that run without a browser. */
const HEADLESS = '{rules,content,levels,bots}';

const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [babylonIndex, ...patterns] }] },
});

// Engines disagree in the last digits of these, which would make a run play differently elsewhere.
const inexactMath =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow hypot cbrt';
const earlyTranslation = {
  selector: 'CallExpression[callee.name="t"]:not(:function *, PropertyDefinition *)',
  message: 'A module loads before its catalogue does. Use msg here, and t where it is shown.',
};

const SENTENCE = '/^[A-Z][a-z]+ [a-z]/';
const untranslated = {
  selector: `:not(CallExpression[callee.name=/^(t|msg)$/]) > Literal[value=${SENTENCE}], TemplateElement[value.cooked=${SENTENCE}]`,
  message: 'A player reads this. Put it through t or msg.',
};

const deterministic = {
  files: ['src/sim/**', `src/games/*/${HEADLESS}/**`, 'src/games/*/*.ts', 'src/games/*/metagame/daily.ts'],
  rules: {
    'no-restricted-properties': [
      'error',
      ...[...inexactMath.split(' '), 'random'].map((property) => ({
        object: 'Math',
        property,
        message: 'Rules must give the same result in every JavaScript engine.',
      })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: '[operator="**"], [operator="**="]', message: 'Multiply: ** differs between engines.' },
      earlyTranslation,
      { selector: 'ForInStatement', message: "Iterate an array, never an object's keys." },
    ],
    'no-restricted-globals': [
      'error',
      ...'Date performance setTimeout setInterval requestAnimationFrame crypto window document process'.split(
        ' ',
      ),
    ],
  },
};

module.exports = ts.config(
  { ignores: ['dist/', 'test-results/', 'coverage/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['test/**/*.ts', '*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'build/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    plugins: { 'import-x': imports },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [imports.createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/order': ['error', { alphabetize: { order: 'asc', caseInsensitive: true } }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-restricted-syntax': ['error', earlyTranslation],
    },
  },
  forbidImports(
    ['src/sim/**'],
    babylon,
    layer('platform', 'render', 'ui', 'shell', 'editor', 'metagame', 'games', 'cli'),
  ),
  forbidImports(
    ['src/platform/**'],
    babylon,
    layer('render', 'ui', 'shell', 'editor', 'metagame', 'games', 'cli'),
  ),
  forbidImports(['src/render/**'], layer('ui', 'shell', 'editor', 'metagame', 'games', 'cli')),
  forbidImports(['src/ui/**'], layer('shell', 'editor', 'metagame', 'games', 'cli')),
  forbidImports(['src/shell/**'], layer('editor', 'metagame', 'games', 'cli')),
  forbidImports(['src/editor/**'], layer('metagame', 'games', 'cli')),
  forbidImports(['src/metagame/**'], layer('editor', 'games', 'cli')),
  forbidImports(
    ['src/cli/**'],
    babylon,
    layer('platform', 'render', 'ui', 'shell', 'editor', 'metagame', 'view', 'listings'),
  ),
  games.flatMap((id) => {
    const elsewhere = layer('cli', ...games.filter((other) => other !== id));
    return [
      forbidImports([`src/games/${id}/**`], elsewhere),
      forbidImports(
        [`src/games/${id}/${HEADLESS}/**`, `src/games/${id}/!(index).ts`],
        babylon,
        elsewhere,
        layer('platform', 'render', 'ui', 'shell', 'editor', 'metagame', 'view'),
      ),
    ];
  }),
  deterministic,
  // It turns days into dates and back, and never reads the clock.
  { files: ['src/sim/levels/daily.ts'], rules: { 'no-restricted-globals': 'off' } },
  {
    files: ['src/games/*/{view,editor}/**', 'src/{ui,editor,metagame}/**'],
    rules: { 'no-restricted-syntax': ['error', earlyTranslation, untranslated] },
  },
);
