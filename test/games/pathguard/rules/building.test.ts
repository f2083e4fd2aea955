import fc from 'fast-check';
import { build, newGame, playWave, sell, startWave } from '../play';

const ROUTE = '0,2 1,2 2,2 3,2 4,2 4,3 4,4 4,5 5,5 6,5 7,5 8,5 8,4 8,3 8,2 9,2 10,2 11,2 12,2 13,2';

describe('Classic', () => {
  test('starts on wave 1 with 50 coins, 20 lives and an empty board', () => {
    expect(newGame().summary()).toEqual({
      tick: 0,
      outcome: 'playing',
      wave: 1,
      coins: 50,
      lives: 20,
      alive: 0,
      towers: 0,
      waveActive: false,
    });
  });

  test('has the fixed route on a 14 by 10 board, whatever the seed', () => {
    const { board } = newGame({ seed: 99 }).setup;
    expect([board.columns, board.rows]).toEqual([14, 10]);
    expect(board.route.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(ROUTE);
  });

  test('takes a tower on each of the 120 other cells, always for 25 coins', () => {
    const state = newGame({ startingCoins: 3001 });
    for (let x = 0; x < 14; x++) {
      for (let y = 0; y < 10; y++) {
        expect(build(state, x, y)).toBe(ROUTE.split(' ').includes(`${x},${y}`) ? 'onPath' : undefined);
      }
    }
    expect(state.summary()).toMatchObject({ towers: 120, coins: 1 });
  });

  test.each([
    [-1, 0],
    [14, 0],
    [0, -1],
    [0, 10],
    [1.5, 0],
    [NaN, 0],
  ])('refuses (%p, %p) as out of bounds', (x, y) => {
    expect(build(newGame(), x, y)).toBe('outOfBounds');
  });

  test('refuses an occupied cell', () => {
    const state = newGame();
    build(state, 3, 3);
    expect(build(state, 3, 3)).toBe('occupied');
    expect(state.summary()).toMatchObject({ towers: 1, coins: 25 });
  });

  test('builds with exactly 25 coins and not with 24', () => {
    expect(build(newGame({ startingCoins: 25 }), 0, 0)).toBeUndefined();
    expect(build(newGame({ startingCoins: 24 }), 0, 0)).toBe('notEnoughCoins');
  });

  test('allows building during a wave', () => {
    const state = newGame();
    startWave(state);
    expect(build(state, 0, 0)).toBeUndefined();
  });

  test('refuses everything after the game is over', () => {
    const state = newGame({ startingLives: 1 });
    playWave(state);
    expect([build(state, 0, 0), startWave(state)]).toEqual(['gameOver', 'gameOver']);
  });

  test('has no selling', () => {
    const state = newGame();
    build(state, 0, 0);
    expect(sell(state, 0, 0)).toBe('notSellable');
  });
});

describe('Challenge', () => {
  const challenge = (startingCoins) => newGame({ mode: 'challenge', startingCoins });

  // No generated route touches row 0.
  test('charges 10 more for each tower than for the last', () => {
    const state = challenge(150);
    const coins = [0, 1, 2].map((x) => build(state, x, 0) ?? state.data.coins);
    expect(coins).toEqual([125, 90, 45]);
    expect(build(state, 3, 0)).toBe('notEnoughCoins');
  });

  test('builds and sells between waves only', () => {
    const state = challenge(100);
    build(state, 0, 0);
    startWave(state);
    expect([build(state, 1, 0), sell(state, 0, 0)]).toEqual(['waveRunning', 'waveRunning']);
  });

  test('refunds all for a tower that has seen no wave, and frees its cell and its price', () => {
    const state = challenge(50);
    build(state, 0, 0);
    sell(state, 0, 0);
    expect(state.summary()).toMatchObject({ coins: 50, towers: 0 });
    expect(sell(state, 0, 0)).toBe('noTower');
    build(state, 0, 0);
    expect(state.data.coins).toBe(25);
  });

  test('refunds 70% of the price paid, rounded down, after a wave', () => {
    const state = challenge(60);
    build(state, 0, 0);
    build(state, 1, 0);
    playWave(state);
    const before = state.data.coins;
    sell(state, 1, 0);
    expect(state.data.coins - before).toBe(24);
  });

  test('no sequence of building and selling makes money', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(build, sell), fc.nat(5)), { maxLength: 40, size: 'max' }),
        (moves) => {
          const state = challenge(300);
          for (const [move, x] of moves) move(state, x, 0);
          for (let x = 0; x <= 5; x++) sell(state, x, 0);
          expect(state.summary()).toMatchObject({ coins: 300, towers: 0 });
        },
      ),
    );
  });
});
