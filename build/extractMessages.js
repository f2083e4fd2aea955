const { parse } = require('parse5');
const ts = require('typescript');

/** The functions of `src/sim/text.ts` whose first argument is a message. */
const MARKERS = ['t', 'msg', 'translatable'];
/** `translatePage` translates the same attributes. */
const WORDED_ATTRIBUTES = ['aria-label', 'placeholder', 'alt', 'data-empty'];

/** The names of the class, function, table and field that a node stands in, and of a button or a label that it is the text of. */
function namesAround(node) {
  if (!node) return [];
  const isControl = ts.isObjectLiteralExpression(node);
  const control = isControl && node.properties.find(({ name }) => name?.text === 'name')?.initializer;
  const name = control && ts.isStringLiteralLike(control) ? `“${control.text}”` : node.name?.text;
  return [...namesAround(node.parent), ...(name && !ts.isPropertyAccessExpression(node) ? [name] : [])];
}

function* inScript(node) {
  const [first] = ts.isCallExpression(node) && MARKERS.includes(node.expression.text) ? node.arguments : [];
  if (first && ts.isStringLiteralLike(first))
    yield { id: first.text, comment: namesAround(node).join(' › ') };
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* inScript(child);
}

function* inPage({ nodeName, value = '', attrs = [], childNodes = [], content }, around = 'page') {
  if (['head', 'script', 'noscript'].includes(nodeName)) return;
  const comment = attrs.find(({ name }) => name === 'id')?.value ?? around;
  yield { id: value.trim().replace(/\s+/g, ' '), comment };
  for (const { name, value } of attrs) if (WORDED_ATTRIBUTES.includes(name)) yield { id: value, comment };
  for (const child of content?.childNodes ?? childNodes) yield* inPage(child, comment);
}

/** A Lingui extractor for the marked strings in the source, and for all the text in the page. A message's comment says where it is used. */
module.exports = {
  match: (filename) => /\.(ts|html)$/.test(filename),
  extract(filename, code, onMessage) {
    const messages = filename.endsWith('.html')
      ? inPage(parse(code))
      : inScript(ts.createSourceFile(filename, code, ts.ScriptTarget.Latest, true));
    for (const { id, comment } of messages) if (id) onMessage({ id, comment, origin: [filename, 1] });
  },
};
