import { readdirSync, readFileSync } from 'node:fs';

const SOURCES = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => [file, readFileSync(`src/${file}`, 'utf8')]);

/** Where a shader's source breaks a rule, as `file: text`. */
const breaches = (find) => SOURCES.flatMap(([file, text]) => find(text).map((found) => `${file}: ${found}`));

const reversedSteps = (text) =>
  [...text.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)]
    .filter(([, low, high]) => Number(low) >= Number(high))
    .map(([call]) => call);

/** After a `discard`, or inside an `if`, a pixel's neighbours may not have run the same code. */
const lateDerivatives = (text) =>
  text
    .split('`')
    .flatMap(
      (shader) => /(?:discard;[^]*?|\bif \([^;{]*(?:\{[^}]*?)?)\b(?:fwidth|dFd[xy])\(/.exec(shader) ?? [],
    );

test('no smoothstep has its edges reversed, which GLSL leaves undefined', () => {
  expect(reversedSteps('smoothstep(1.0, 0.5, x)')).toHaveLength(1);
  expect(breaches(reversedSteps)).toEqual([]);
});

test('no derivative is taken after a discard or inside a branch', () => {
  for (const bad of ['discard; w = fwidth(x);', 'if (a) { b = 1.0; w = dFdx(x); }', 'if (a) w = dFdy(x);'])
    expect(lateDerivatives(bad)).toHaveLength(1);
  expect(breaches(lateDerivatives)).toEqual([]);
});
