import { readdirSync, readFileSync } from 'node:fs';
import { i18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import extractor from '../../build/extractMessages';
import config from '../../lingui.config';
import { toPseudo } from '../../src/shell/debug/pseudoLocale';
import { joinNames, joinSentences, t, translateName } from '../../src/sim/text';

const SOURCES = [
  ...readdirSync('src', { recursive: true }).map((file) => `src/${file}`),
  'public/index.html',
].filter(extractor.match);
const covers = (pattern, file) => new RegExp(`^${pattern.replaceAll('*', '[^/]*')}(/|$)`).test(file);

test.each(
  config.catalogs.map(({ path, include, exclude = [] }) => [
    path.replace('<rootDir>/', '').replace('{locale}', 'en'),
    include,
    exclude,
  ]),
)(
  '%s has the messages in the source, and no others: run "npm run messages" if not',
  (path, include, exclude) => {
    const ids = new Set();
    const isIn = (patterns, file) => patterns.some((pattern) => covers(pattern, file));
    for (const file of SOURCES.filter((file) => isIn(include, file) && !isIn(exclude, file)))
      extractor.extract(file, readFileSync(file, 'utf8'), ({ id }) => ids.add(id));
    const catalogue = formatter({ explicitIdAsDefault: true }).parse(readFileSync(`${path}.po`, 'utf8'));
    expect(Object.keys(catalogue).sort()).toEqual([...ids].sort());
  },
);

test("a message follows the catalogue and its plurals, and a player's name is never read as a message", () => {
  const [lives, title] = ['{lives, plural, one {# life} other {# lives}} left', 'First Pull'];
  expect([1, 2, 2, 1].map((count) => t(lives, { lives: count }))).toEqual([
    '1 life left',
    '2 lives left',
    '2 lives left',
    '1 life left',
  ]);
  i18n.load('en', toPseudo({ [lives]: compileMessageOrThrow(lives), [title]: compileMessageOrThrow(title) }));
  expect([t(lives, { lives: 1 }), translateName(title)]).toEqual(['1 lîîféé lééft', 'Fîîrst Püüll']);
  expect([lives, '{x', 'constructor'].map(translateName)).toEqual([lives, '{x', 'constructor']);
});

test('sentences and names are joined as the language does', () => {
  expect(joinSentences('One.', false, undefined, '', 'Two.')).toBe('One. Two.');
  expect(joinSentences('一。', '二。')).toBe('一。二。');
  const lists = ['ja', 'en'].map((locale) => {
    i18n.loadAndActivate({ locale, messages: {} });
    return joinNames(['A', 'B', 'C']);
  });
  expect(lists).toEqual(['A、B、C', 'A, B, C']);
});
