import { actionFor } from '../../../src/platform/input/keys';

const bindings = Object.fromEntries(['r', 'f', 'p', 'Digit1', 'KeyW'].map((name) => [name, () => name]));

test.each([
  ['QWERTY', 'r', 'KeyR', 'r'],
  ['Caps Lock', 'R', 'KeyR', 'r'],
  ['Dvorak', 'r', 'KeyO', 'r'],
  ['Dvorak', 'p', 'KeyR', 'p'],
  ['Dvorak', 'u', 'KeyF', undefined],
  ['Russian', 'к', 'KeyR', 'r'],
  ['Hindi', 'ि', 'KeyF', 'f'],
  ['Turkish F', 'ı', 'KeyR', undefined],
  ['AZERTY', '&', 'Digit1', 'Digit1'],
  ['AZERTY', 'z', 'KeyW', 'KeyW'],
])('on %s, typing %p at %s means %p', (_, key, code, meant) => {
  expect(actionFor({ key, code }, bindings)?.()).toBe(meant);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])("with %s, R stays the browser's", (modifier) => {
  expect(actionFor({ key: 'r', code: 'KeyR', [modifier]: true }, bindings)).toBeUndefined();
});

test.each([
  ['AZERTY', 'z', 'KeyW'],
  ['Dvorak', 'o', 'KeyS'],
  ['Colemak', 'r', 'KeyS'],
])('on %s, %p moves, and with Shift it is the shortcut', (_, key, code) => {
  const both = { [key]: () => 'shortcut', [code]: () => 'move' };
  expect(actionFor({ key, code }, both)()).toBe('move');
  expect(actionFor({ key: key.toUpperCase(), code, shiftKey: true }, both)()).toBe('shortcut');
});

test.each([
  ['German', 'Slash'],
  ['AZERTY', 'Digit6'],
  ['a number pad', 'NumpadSubtract'],
])('on %s, the key that types a minus zooms out', (_, code) => {
  expect(actionFor({ key: '-', code }, { ...bindings, '-': () => 'zoom out' })()).toBe('zoom out');
});
