import { InputRouter } from '../../../src/platform/input/InputRouter';

/** A board, with a panel over its left 100 pixels. The transcript has what reached each. */
function screen() {
  const lines = [];
  const handler = (name) => ({
    up: (_, isTap) => lines.push(`${name} ${isTap ? 'tap' : 'up'}`),
    cancel: () => lines.push(`${name} cancel`),
  });
  const [input, board, panel] = [new InputRouter(), handler('board'), handler('panel')];
  const hud = { shown: true, handlerAt: ({ x }) => (hud.shown && x < 100 ? panel : undefined) };
  const keys = (name) => () => ({
    Enter: () => lines.push(`${name} enter`),
    Escape: () => lines.push(`${name} escape`),
  });
  input.layers.push({ handlerAt: () => board, keys: keys('board') });
  input.layers.push(hud);
  const inDialog = handler('dialog');
  const dialog = { modal: true, handlerAt: () => inDialog, keys: keys('dialog') };
  const finger = (x, time, id = 1) => ({ id, x, y: 0, time, button: 0, touch: true });
  const tap = (x, time, contact = 60) => (input.down(finger(x, time)), input.up(finger(x, time + contact)));
  const key = (code, timeStamp, repeat = false) => input.keyDown({ code, key: code, timeStamp, repeat });
  return { lines, input, hud, dialog, finger, tap, key };
}

test('a press goes to the topmost layer that wants it, and none passes a modal one', () => {
  const { lines, input, tap, key } = screen();
  tap(50, 0);
  tap(300, 1000);
  input.layers.push({ modal: true });
  tap(300, 2000);
  expect([key('Enter', 3000), lines]).toEqual([false, ['panel tap', 'board tap']]);
});

test('a gesture stays with the layer where it began', () => {
  const { lines, input, finger } = screen();
  input.down(finger(50, 0));
  input.up(finger(300, 100));
  expect(lines).toEqual(['panel up']);
});

test.each([
  ['together', 30],
  ['a second apart', 900],
])('of two fingers that land %s, one on a panel and one on the board, neither taps', (_, later) => {
  for (const [first, second] of [
    [50, 300],
    [300, 50],
  ]) {
    const { lines, input, finger } = screen();
    input.down(finger(first, 0, 1));
    input.down(finger(second, later, 2));
    input.up(finger(second, later + 50, 2));
    input.up(finger(first, later + 60, 1));
    expect(lines.map((line) => line.split(' ')[1])).toEqual(['up', 'up']);
  }
});

test('a finger that holds the board does not stop another from reaching a control', () => {
  const { lines, input, finger } = screen();
  input.down(finger(300, 0, 2));
  input.down(finger(50, 2000));
  input.up(finger(50, 2060));
  expect(lines).toEqual(['panel up']);
});

test('a slow tap is a tap, and a finger that rested for 1.5 s is not', () => {
  const { lines, tap } = screen();
  tap(300, 0, 600);
  tap(300, 5000, 1500);
  expect(lines).toEqual(['board tap', 'board up']);
});

test('a dialog that opens cancels what is held, and the release then does nothing', () => {
  const { lines, input, dialog, finger } = screen();
  input.down(finger(300, 0));
  input.layers.push(dialog);
  input.up(finger(300, 50));
  expect(lines).toEqual(['board cancel']);
});

test.each([
  ['opened a dialog', ({ input, dialog }) => input.layers.push(dialog), 'dialog tap'],
  ['hid the control', ({ hud }) => (hud.shown = false), 'board tap'],
  ['gave the control a new meaning', ({ input }) => input.controlsChanged(), 'panel tap'],
])(
  'if the first half of a double press %s, the second is dropped, and a later press is not',
  (_, change, third) => {
    const parts = screen();
    parts.tap(50, 0, 100);
    change(parts);
    parts.tap(70, 320, 100);
    parts.tap(50, 500);
    expect(parts.lines).toEqual(['panel tap', third]);
  },
);

test('quick presses all count on a control that has not changed, or somewhere else', () => {
  const { lines, input, tap } = screen();
  for (const time of [0, 150, 300]) tap(50, time);
  input.controlsChanged();
  tap(300, 400);
  expect(lines).toEqual(['panel tap', 'panel tap', 'panel tap', 'board tap']);
});

test('the second half of a double press is dropped on HTML too, after the controls are brought up to date', () => {
  const { input, finger, tap } = screen();
  tap(50, 0);
  expect(input.down(finger(50, 200), { link: true })).toBe(false);
  tap(50, 2000);
  input.onBeforePress.listen(() => input.controlsChanged());
  expect(input.down(finger(50, 2200))).toBe(false);
});

test('a doubled or held Enter does not act on what it opened, but a doubled Escape closes two things', () => {
  const { lines, input, dialog, key } = screen();
  key('Enter', 0);
  input.layers.push(dialog);
  expect([key('Enter', 200), key('Enter', 900, true)]).toEqual([true, true]);
  key('Escape', 1000);
  input.layers.remove(dialog);
  key('Escape', 1100);
  expect(lines).toEqual(['board enter', 'dialog escape', 'board escape']);
});
