import { rulesOf } from '../levels';
import { openDraft, problemsOf, set, use } from './open';

describe('Pathguard TD', () => {
  test('a wall of rock across the island is a problem, marked at the spawn', () => {
    const editing = openDraft('pathguard');
    use(editing, 'rock', [5, 0], [5, 6]);
    expect(editing.draft.problems).toMatchObject([
      { message: expect.stringContaining('no way'), place: { x: 0, y: 3 } },
    ]);
    use(editing, 'erase', [5, 2]);
    expect(problemsOf(editing)).toEqual([]);
  });

  test('a brush passes over the goal, and a smaller board may not cut it off', () => {
    const editing = openDraft('pathguard');
    use(editing, 'mud', [8, 3], [11, 3]);
    expect(editing.level.ground[3]).toBe('1.......mmGm');
    expect(set(editing, 'Columns', 9)).toMatch('needs its goal');
    expect(editing.level.ground[3]).toBe('1.......mmGm');
  });

  test('when a spawn is erased the rest are numbered again, and keep their packs', () => {
    const editing = openDraft('pathguard');
    use(editing, 'spawn', [0, 1]);
    use(editing, 'spawn', [0, 5]);
    editing.editWaves((waves) => waves.forEach(({ packs }, index) => (packs[0].lane = index)));
    use(editing, 'erase', [0, 1]);
    expect(editing.level.ground[5][0]).toBe('2');
    expect(editing.level.waves.map(({ packs }) => packs[0].spawn)).toEqual([0, 0, 1]);
  });

  test('a box of ground is moved by dragging it, and copied to a press', () => {
    const editing = openDraft('pathguard');
    use(editing, 'water', [2, 1], [3, 1]);
    use(editing, 'select', [2, 1], [3, 1]);
    use(editing, 'select', [3, 1], [4, 2]);
    editing.startPlacing('copy');
    use(editing, 'select', [7, 4]);
    expect([1, 2, 4].map((row) => editing.level.ground[row])).toEqual([
      '............',
      '...~~......V',
      '.......~~..V',
    ]);
  });

  test('a stroke between two cells of the road replaces what lay between, whichever way it is drawn', () => {
    for (const stroke of [
      [
        [4, 2],
        [8, 2],
      ],
      [
        [8, 2],
        [4, 2],
      ],
    ]) {
      const editing = openDraft('pathguard', 'classic');
      use(editing, 'road', ...stroke);
      expect(editing.level.board.route).toEqual([
        [0, 2],
        [13, 2],
      ]);
    }
  });

  test('a test from wave 3 has the coins that the first two pay', () => {
    const { level, timeline } = openDraft('pathguard');
    const copy = structuredClone(level);
    timeline.startFrom(copy, 2, 0);
    expect(copy.tuning.startingCoins).toBe(80 + 30 + 30);
  });
});

describe('Neon Siege', () => {
  test('a new road takes the plots under it, and a junction that ends nowhere is marked there', () => {
    const editing = openDraft('neon');
    use(editing, 'junction', [2, 2], [2, 5]);
    expect(editing.level.track.plots[3]).toBe('..#.o#......');
    expect(editing.draft.problems).toMatchObject([{ place: { x: 2, y: 5 } }]);
    editing.draft.undo();
    use(editing, 'junction', [2, 2], [2, 5], [5, 5]);
    expect([editing.level.track.branches[0].route, problemsOf(editing)]).toEqual([
      [
        [2, 2],
        [2, 5],
        [5, 5],
      ],
      [],
    ]);
  });

  test("when an entrance is erased, the next one's packs still come by it", () => {
    const editing = openDraft('neon');
    use(editing, 'entrance', [3, 0], [3, 2]);
    use(editing, 'entrance', [10, 5], [10, 7]);
    editing.editWaves((waves) => waves.forEach(({ packs }, index) => (packs[0].lane = index)));
    use(editing, 'erase', [3, 0]);
    expect(editing.level.waves.map(({ groups }) => groups[0].gate ?? 0)).toEqual([0, 0, 1]);
    expect(editing.level.track.branches).toEqual([
      {
        kind: 'entrance',
        route: [
          [10, 7],
          [10, 5],
        ],
      },
    ]);
  });

  test('the figures of an enemy that no longer comes are dropped, and are no problem', () => {
    const editing = openDraft('neon', 'spire-1');
    editing.editWaves((waves) => waves.splice(1));
    expect([editing.level.tuning.enemies, problemsOf(editing)]).toEqual([{}, []]);
  });
});

describe('Magnet Mayhem', () => {
  const piece = (editing, kind) => editing.level.pieces.find((piece) => piece.kind === kind);

  test('has a tool for every kind of piece in the campaign', () => {
    const kinds = new Set(
      rulesOf('magnet').levels.flatMap(({ document }) => document.pieces?.map(({ kind }) => kind) ?? []),
    );
    expect(openDraft('magnet').tools.map(({ id }) => id)).toEqual(expect.arrayContaining([...kinds]));
  });

  test('drawing from the end carries the rail on and takes the hole along, and retracing takes a cell back', () => {
    const editing = openDraft('magnet');
    use(editing, 'rail', [4, 4, 0], [6, 4, 0], [6, 1, 0], [6, 2, 0]);
    expect([editing.level.rails[0].path, piece(editing, 'hole')]).toMatchObject(['U4 R6 D2', { x: 6, y: 2 }]);
  });

  test('drawing left of the board moves the whole course over', () => {
    const editing = openDraft('magnet');
    use(editing, 'rail', [0, 2, 0], [-2, 2, 0]);
    expect([piece(editing, 'ball').x, problemsOf(editing)]).toEqual([2, []]);
  });

  test('raising a cell lifts all beyond it, with its branches and pieces, and lowering it puts them back', () => {
    const editing = openDraft('magnet');
    use(editing, 'rail', [2, 4, 0], [2, 6, 0]);
    use(editing, 'gem', [2, 6, 0]);
    const level = editing.level;
    use(editing, 'raise', [0, 2, 0]);
    expect(editing.level.rails).toMatchObject([{ path: 'U +U U2 R4' }, { height: 1 }]);
    expect([editing.level.pieces.map(({ height }) => height), problemsOf(editing)]).toEqual([[0, 1, 1], []]);
    use(editing, 'lower', [0, 2, 0]);
    expect(editing.level).toEqual(level);
  });

  test('a rail that ends on one a step higher slopes to meet it', () => {
    const editing = openDraft('magnet');
    use(editing, 'raise', [0, 3, 0]);
    use(editing, 'rail', [0, 1, 0], [2, 1, 0], [2, 4, 1]);
    expect([editing.level.rails[1].path, problemsOf(editing)]).toEqual(['R2 U +U U', []]);
  });

  test('a pad with nothing to work is a problem until a wire joins it to a gate', () => {
    const editing = openDraft('magnet');
    use(editing, 'gate', [2, 4, 0]);
    use(editing, 'pad', [0, 2, 0]);
    expect(editing.draft.problems).toMatchObject([{ place: { x: 0, y: 2 } }]);
    use(editing, 'wire', [0, 2, 0], [2, 4, 0]);
    expect([piece(editing, 'gate'), problemsOf(editing)]).toEqual([
      { kind: 'gate', x: 2, y: 4, height: 0, wire: 1 },
      [],
    ]);
  });

  test('a see-saw makes its own slope, and a rail can be drawn from the top of a lift', () => {
    const editing = openDraft('magnet');
    use(editing, 'seesaw', [0, 1, 0]);
    use(editing, 'rail', [2, 4, 3], [2, 6, 3]);
    use(editing, 'lift', [2, 6, 3]);
    use(editing, 'rail', [2, 6, 7], [2, 8, 7]);
    expect(editing.level.rails).toMatchObject([
      { path: '+U3 U R4' },
      { height: 3 },
      { height: 7, path: 'U2' },
    ]);
    expect(problemsOf(editing)).toEqual([]);
  });

  test("a race's gates stay where they stood when the rail before them is shortened", () => {
    const editing = openDraft('magnet', '4');
    use(editing, 'rail', [0, 7], [5, 7]);
    expect(editing.level).toMatchObject({ path: '=U7 =R5 =D6 =L3 =U4', gates: [{ padAt: 6, at: 15 }] });
  });
});

describe('Lumen', () => {
  test("an erased box's sockets pass to another, and what stands in them stays", () => {
    const editing = openDraft('lumen', 'ferryden-1');
    const standingAt = ({ town }) =>
      town.wiring.standing.map(({ kind, socket }) => [kind, town.sockets[socket]]);
    const before = standingAt(editing.level);
    use(editing, 'erase', [-1.9, 8.4], [-0.4, 8.3]);
    expect([standingAt(editing.level), editing.level.town.wiring.boxes.length, problemsOf(editing)]).toEqual([
      before,
      4,
      [],
    ]);
  });

  test("Gullhaven's first box gives it a network, fed by the slots that were handed out", () => {
    const editing = openDraft('lumen', '1');
    expect(use(editing, 'lamp', [0.1, 7.5])).toMatch('Place a box');
    use(editing, 'box', [1, 11.3]);
    use(editing, 'lamp', [0.1, 7.5]);
    expect([editing.level.supply.slots, problemsOf(editing)]).toEqual([5, []]);
  });

  test('a box with no cable is marked, until one is dragged to it', () => {
    const editing = openDraft('lumen', 'ferryden-1');
    use(editing, 'erase', [1.15, 7.65]);
    expect(editing.draft.problems).toMatchObject([{ place: { x: 0.6, y: 6 } }]);
    use(editing, 'cable', [-1.8, 8.5], [0.5, 6.1]);
    expect(problemsOf(editing)).toEqual([]);
  });

  test.each(['gullhaven', 'stairfoot', 'saltmere', 'orla', 'ferryden', 'cape'])(
    'a night moves to %s with no problems',
    (town) => {
      const editing = openDraft('lumen');
      set(editing, 'Town, with its usual sockets', town);
      expect([editing.level.town.name, problemsOf(editing)]).toEqual([town, []]);
    },
  );
});

describe('Last Bastion', () => {
  test('a press sends a pack from that sector in the chosen fight alone, and a drag moves it', () => {
    const editing = openDraft('bastion', 'greywall-1');
    const { acts } = editing.level;
    editing.setFocus({ track: 1, wave: 2 });
    use(editing, 'catapult', [5, 3]);
    const { x, y } = editing.selection[0].at;
    use(editing, 'select', [x, y], [-5, -3]);
    expect(editing.level.acts[0].fights[1][2].at(-1)).toMatchObject({ kind: 'catapult', sector: 4 });
    expect(editing.level.acts.slice(1)).toEqual(acts.slice(1));
  });

  test("a change to one act's map leaves the others, which shipped as the same list", () => {
    const editing = openDraft('bastion', 'greywall-1');
    set(editing, 'Row 1, stop 1', 'rest');
    expect(editing.level.acts.map(({ rows }) => rows[0][0])).toEqual(['rest', 'fight', 'fight']);
  });
});
