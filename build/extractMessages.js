const { parse } = require('parse5');
const ts = require('typescript');

/** The functions of `src/sim/text.ts` whose first argument is a message. */
const MARKERS = ['t', 'msg', 'translatable'];
/** `translatePage` translates the same attributes. */
const WORDED_ATTRIBUTES = ['aria-label', 'placeholder', 'alt', 'data-empty'];

function* inScript(node) {
  const [first] = ts.isCallExpression(node) && MARKERS.includes(node.expression.text) ? node.arguments : [];
  if (first && ts.isStringLiteralLike(first)) yield first.text;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* inScript(child);
}

function* inPage({ nodeName, value = '', attrs = [], childNodes = [], content }) {
  if (['head', 'script', 'noscript'].includes(nodeName)) return;
  yield value.trim().replace(/\s+/g, ' ');
  for (const attribute of attrs) if (WORDED_ATTRIBUTES.includes(attribute.name)) yield attribute.value;
  for (const child of content?.childNodes ?? childNodes) yield* inPage(child);
}

/** A Lingui extractor for the marked strings in the source, and for all the text in the page. */
module.exports = {
  match: (filename) => /\.(ts|html)$/.test(filename),
  extract(filename, code, onMessage) {
    const ids = filename.endsWith('.html')
      ? inPage(parse(code))
      : inScript(ts.createSourceFile(filename, code, ts.ScriptTarget.Latest));
    for (const id of ids) if (id) onMessage({ id, origin: [filename, 1] });
  },
};
