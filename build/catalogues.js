const { formatter } = require('@lingui/format-po');
const { compileMessageOrThrow } = require('@lingui/message-utils/compileMessage');

/**
 * A webpack loader that compiles a PO file. With `?json` it gives every translated message as JSON. Otherwise it gives
 * a module for English, which leaves out the plain messages, since their ids already are their text.
 */
module.exports = function compile(source) {
  const compiled = Object.entries(formatter({ explicitIdAsDefault: true }).parse(source, {}))
    .filter(([, { translation }]) => translation)
    .map(([id, { translation }]) => [id, compileMessageOrThrow(translation)]);
  const toJson = (entries) => JSON.stringify(Object.fromEntries(entries));
  if (this.resourceQuery === '?json') return toJson(compiled);
  return `export const messages = ${toJson(compiled.filter(([id, [text]]) => text !== id))};`;
};
