import { forDevice } from '../../src/ui/text/prompts';

test.each([
  ['touch', 'Tap a cell, tap again, or double-tap the tape'],
  ['mouse', 'Click a cell, click again, or double-click the tape'],
  ['gamepad', 'Choose a cell, choose again, or double-click the tape'],
])('a prompt is worded for a %s', (device, worded) => {
  expect(forDevice('Tap a cell, tap again, or double-tap the tape', device)).toBe(worded);
});
