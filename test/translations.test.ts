import { readdirSync, readFileSync } from 'node:fs';
import { i18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import compile from '../build/catalogues';
import config from '../lingui.config';
import { parseOptions } from '../src/shell/app/routes';
import { LANGUAGES, matchLanguage } from '../src/shell/page/languages';
import { formatDecimal, t } from '../src/sim/text';
import { wrap } from '../src/ui/text/wrap';
import { faultIn } from './placeholders';

const read = (language, file) => readFileSync(`locales/${language}/${file}`, 'utf8');
const parse = (language, file) => formatter({ explicitIdAsDefault: true }).parse(read(language, file), {});

test('the page and the catalogues have the same languages', () => {
  expect(config.locales).toEqual(LANGUAGES);
});

test.each(LANGUAGES.slice(1))(
  '%s has every message, with the right placeholders and plural forms',
  (language) => {
    const faults = readdirSync('locales/en').flatMap((file) => {
      const own = parse(language, file);
      return Object.keys(parse('en', file)).flatMap((id) => {
        const fault = faultIn(id, own[id]?.translation, language);
        return fault ? [`${file}: “${id}”: ${fault}`] : [];
      });
    });
    expect(faults).toEqual([]);
  },
);

test.each([
  ['Wave {wave}', '', 'missing'],
  ['Wave {wave}', 'Волна {waev}', 'in place of'],
  ['Wave {wave}', 'Волна {wave', 'Unexpected'],
  ['{device, select, touch {Tap} other {Click}}', '{device, select, other {Нажмите}}', 'in place of'],
  ['{n, plural, one {# life} other {# lives}}', '{n, plural, one {# жизнь} other {# жизней}}', 'needs'],
])('“%s” as “%s” is a fault', (source, translation, cause) => {
  expect(faultIn(source, translation, 'ru')).toContain(cause);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['ZH_cn'], 'zh-Hans'],
  [['nl', 'es-419', 'en-GB'], 'es'],
  [[undefined, 'en-GB', 'fr'], 'en'],
  [['est', 'constructor'], undefined],
])('the languages %j give %s', (tags, language) => {
  expect(matchLanguage(...tags)).toBe(language);
});

test('a link’s language is used, or else ignored with the reason', () => {
  expect(parseOptions('?lang=PT-br')).toMatchObject({ language: 'pt-BR', problems: [] });
  expect(parseOptions('?lang=xx')).toMatchObject({
    language: undefined,
    problems: [{ values: { text: 'xx' } }],
  });
});

test('plurals and decimals are the language’s own', () => {
  i18n.loadAndActivate({
    locale: 'ru',
    messages: JSON.parse(compile.call({ resourceQuery: '?json' }, read('ru', 'shell.po'))),
  });
  const words = [1, 3, 5, 21].map((lives) =>
    t('Won, {lives, plural, one {# life} other {# lives}} left', { lives }).split(' ').at(-1),
  );
  expect(words).toEqual(['жизнь', 'жизни', 'жизней', 'жизнь']);
  expect([t('{seconds}s', { seconds: 1.5 }).slice(0, 3), formatDecimal(1234, 2)]).toEqual(['1,5', '1234,00']);
  i18n.activate('en');
});

describe('lines break', () => {
  const linesOf = (text, letters) =>
    wrap({ measureText: ({ length }) => ({ width: length }) }, text, letters);

  test('at spaces, and never at a hyphen or a no-break space', () => {
    expect(linesOf('a wind-up is over\u00a0! Go', 7)).toEqual(['a', 'wind-up', 'is', 'over\u00a0!', 'Go']);
  });

  test.each([
    'タワーを建てて、敵の道を「長く」しよう。Spaceで開始。',
    '建造炮塔，让敌人绕“远路”。按 Space 开始。',
  ])(
    'between the words of “%s”, with no stop at the start of a line and no opening quote at its end',
    (text) => {
      for (let letters = 6; letters < 12; letters++) {
        const lines = linesOf(text, letters);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        expect(lines.filter((line) => line.length > letters || /^[、。，」”ー]|[「“]$/.test(line))).toEqual(
          [],
        );
        expect(lines.some((line) => line.includes('Space'))).toBe(true);
      }
    },
  );
});
