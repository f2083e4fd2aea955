import { starsFor } from '../../../../src/games/neon/view/progress';

test('a victory earns a star, a second with 10 lives and a third with 18, and a defeat none', () => {
  expect([0, 1, 9, 10, 17, 18].map((lives) => starsFor({ wavesCleared: 19, lives }))).toEqual([
    0, 1, 1, 2, 2, 3,
  ]);
});
