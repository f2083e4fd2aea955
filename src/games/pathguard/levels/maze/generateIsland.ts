import { Random } from '../../../../sim/state/Random';
import { Island } from '../../rules/maze/Island';
import { Ways } from '../../rules/maze/Ways';

const [COLUMNS, ROWS] = [15, 10];
/** The letter and the size of each patch. High ground comes in blocks, so that a machine fits on it. */
const PATCHES = [
  ['~', 5],
  ['m', 4],
  ['m', 3],
  ['#', 2],
  ['*', 2],
  ['=', 3],
] as const;

function scatter(random: Random): string[] {
  const letters = Array.from({ length: ROWS }, () => Array<string>(COLUMNS).fill('.'));
  const paint = (x: number, y: number, letter: string): void => {
    const row = letters[y];
    if (row?.[x]) row[x] = letter;
  };
  for (const x of [0, COLUMNS - 1])
    for (const y of [0, ROWS - 1]) {
      paint(x, y, ' ');
      paint(x === 0 ? 1 : x - 1, y, random.chance(0.5) ? ' ' : '*');
      paint(x, y === 0 ? 1 : y - 1, random.chance(0.5) ? '*' : '#');
    }
  for (const [letter, size] of PATCHES) {
    let [x, y] = [random.integer(2, COLUMNS - 4), random.integer(0, ROWS - 1)];
    for (let cell = 0; cell < size; cell++) {
      paint(x, y, letter);
      const step = random.chance(0.7) ? 1 : -1;
      if (random.chance(0.5)) x += step;
      else y += step;
    }
  }
  for (const width of [2, 3]) {
    const [x, y] = [random.integer(2, COLUMNS - 6), random.integer(0, ROWS - 2)];
    for (let cell = 0; cell < 2 * width; cell++) paint(x + (cell % width), y + Math.floor(cell / width), '^');
  }
  const goal = random.integer(3, ROWS - 4);
  for (const y of [goal - 1, goal, goal + 1]) paint(COLUMNS - 1, y, 'V');
  paint(COLUMNS - 2, goal, 'G');
  if (random.chance(0.4)) {
    paint(0, random.integer(2, 3), '1');
    paint(0, random.integer(6, 7), '2');
  } else paint(0, random.integer(2, ROWS - 3), '1');
  return letters.map((row) => row.join(''));
}

/** An island with its spawns in the west and its village in the east, and a way from each to the other. */
export function generateIsland(seed: number): string[] {
  const random = new Random(seed, 'course');
  for (;;) {
    const ground = scatter(random);
    const island = new Island(ground);
    if (!new Ways(island, island.passage([], true)).sealed) return ground;
  }
}
