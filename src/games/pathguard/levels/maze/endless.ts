import { translatable } from '../../../../sim/text';
import { MACHINES } from '../../content/maze';
import type { MazeLevel } from './format';

export const ENDLESS: MazeLevel = {
  format: 1,
  game: 'pathguard',
  id: 'endless',
  revision: 1,
  name: translatable('Endless'),
  problem: translatable(
    'Choose each wave from two. The harder pays more, and each tower costs more than the last.',
  ),
  mode: 'maze',
  ground: 'generated',
  machines: MACHINES.map(({ id }) => id),
  waves: [],
  endless: { perWave: 0.3, growth: 1.05, reward: 50, harder: 1.4, bonus: 25 },
  // Rising prices keep the island from filling, so there is always something to buy and somewhere to put it.
  tuning: { startingCoins: 130, tower: { cost: 5, costStep: 1 } },
};
