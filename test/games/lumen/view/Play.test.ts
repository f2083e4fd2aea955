import { layOutHud } from '../../../../src/games/lumen/view/hud/layout';
import { Play } from '../../../../src/games/lumen/view/Play';
import { DAWNS } from '../../../../src/games/lumen/view/progress';
import { memoryVault } from '../../../memoryStorage';
import { expectTidy, forAnyScreen } from '../../../screens';

function afterTaps(...taps) {
  const play = new Play(memoryVault().vault.open(DAWNS), () => 1);
  for (const socket of [0, 0, 0]) play.tap(socket);
  play.session.advance(15 * 60);
  for (const socket of [5, ...taps]) play.tap(socket);
  return play;
}
const slots = (play) => play.state.data.fixtures.map((fixture) => [fixture.socket, fixture.slots.length]);

test('two taps move a slot, a third sends another, and an empty socket takes the fixture', () => {
  expect(slots(afterTaps())).toEqual([
    [0, 2],
    [5, 0],
  ]);
  expect(slots(afterTaps(0, 5))).toEqual([
    [0, 1],
    [5, 1],
  ]);
  expect(slots(afterTaps(0, 5, 5))).toEqual([
    [0, 0],
    [5, 2],
  ]);
  expect(slots(afterTaps(0, 8))).toEqual([
    [8, 2],
    [5, 0],
  ]);
});

test('a move of power leaves nothing selected, so two taps send it back, and a forgotten selection lapses', () => {
  const play = afterTaps(0, 5);
  play.session.advance(120);
  for (const socket of [5, 0, 0]) play.tap(socket);
  expect([slots(play), play.selected]).toEqual([
    [
      [0, 2],
      [5, 0],
    ],
    0,
  ]);
  play.session.advance(6 * 60 + 1);
  expect(play.selected).toBeUndefined();
});

test('a dawn opens the next night', () => {
  const play = afterTaps();
  play.state.data.nightTicks = 17_999;
  expect(play.latestOpen).toBe(1);
  play.session.advance(1);
  expect([play.dawns.value.nights, play.latestOpen]).toEqual([{ 1: 4 }, 2]);
});

test('the HUD is tidy on any screen', () => {
  forAnyScreen((screen) => {
    const { pause, menu, column, crate, flash } = layOutHud(screen);
    expectTidy([pause, menu, column, crate, flash], screen);
  });
});
