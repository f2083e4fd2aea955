const { compileMessageOrThrow } = require('@lingui/message-utils/compileMessage');

function* argumentsIn(tokens) {
  for (const token of Array.isArray(tokens) ? tokens : []) {
    if (!Array.isArray(token)) continue;
    const [name, type, choices] = token;
    const cases = choices instanceof Object ? Object.keys(choices).filter((key) => key !== 'offset') : [];
    yield { name, type, cases };
    for (const key of cases) yield* argumentsIn(choices[key]);
  }
}

/** What is wrong with a translation, if anything is. It may turn a plain number into a plural, or the reverse. */
function faultIn(source, translation, locale) {
  if (!translation?.trim()) return 'It is missing';
  let own;
  try {
    own = [...argumentsIn(compileMessageOrThrow(translation))];
  } catch (error) {
    return error.message;
  }
  const wanted = [...argumentsIn(compileMessageOrThrow(source))];
  const describe = (all) =>
    [
      ...new Set(
        all.flatMap(({ name, type, cases }) =>
          type === 'select' ? cases.map((key) => `${name}=${key}`) : name,
        ),
      ),
    ]
      .sort()
      .join();
  if (describe(own) !== describe(wanted))
    return `It has {${describe(own)}} in place of {${describe(wanted)}}`;
  const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  // In Spanish, Portuguese and French, `many` is only for millions.
  const needed = forms.filter((form) => form !== 'many' || locale === 'ru');
  const short = own.find(
    ({ type, cases }) => type === 'plural' && !needed.every((form) => cases.includes(form)),
  );
  return short && `The plural of ${short.name} needs ${needed.join(', ')}`;
}

module.exports = { faultIn };
