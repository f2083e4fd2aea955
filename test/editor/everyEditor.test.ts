import { tidy } from '../../src/editor/model/tidy';
import fc from 'fast-check';
import { changed } from '../../src/editor/model/Draft';
import { figuresOf } from '../../src/editor/model/figures';
import { generateWaves } from '../../src/editor/model/timeline';
import { playRated } from '../../src/sim/bots/rating';
import { formatLevel } from '../../src/sim/levels/files';
import { createSetup } from '../../src/sim/levels/level';
import { customLevel, validate } from '../../src/sim/levels/validate';
import { Run } from '../../src/sim/state/Run';
import { rulesOf } from '../levels';
import { fieldsOf, GAMES, openDraft, problemsOf, set } from './open';

/** One of each shape of level that an editor has to handle, after the starter. */
const SAMPLES = {
  pathguard: [undefined, 'challenge', 'endless', 'fen-5'],
  neon: [undefined, 'coil-easy', 'spire-4'],
  bastion: [undefined, 'siege', 'highwatch-4'],
  lumen: [undefined, '1', 'saltmere-2', 'ferryden-3'],
  magnet: [undefined, '7', 'works-8', 'bath-8'],
};

const pick = (list, number) => list[number % list.length];

function spotOf(editing, number) {
  const { board } = editing.game;
  const { x, y, width, height } = board.bounds(editing.level);
  const along = (from, length, share) => {
    const value = from + (length * (share % 32)) / 31;
    return board.hasCells ? Math.round(value) + 0 : Math.round(10 * value) / 10;
  };
  return (
    (number % 2 && pick(editing.items, number >> 1)?.at) || {
      x: along(x, width, number >> 1),
      y: along(y, height, number >> 6),
    }
  );
}

function valueFor(field, number) {
  if (field.type === 'number') return Math.min(field.max ?? 99, (field.min ?? 0) + (number % 14));
  if (field.type === 'flag') return !field.value;
  const { value } = pick(field.options, number);
  if (field.type === 'choice') return value;
  return field.value.includes(value)
    ? field.value.filter((other) => other !== value)
    : [...field.value, value];
}

function drag(editing, numbers) {
  editing.begin(spotOf(editing, numbers[0]));
  for (const number of numbers.slice(1)) editing.extend(spotOf(editing, number));
  editing.finish();
}

/** Something that an author might do, chosen by some numbers. */
function act(editing, [what, which, ...numbers]) {
  if (what % 8 < 4) {
    editing.chooseTool(pick(editing.tools, what % 8 === 0 ? 1 : which).id);
    drag(editing, numbers);
  } else if (what % 8 < 6) {
    editing.chooseTool('select');
    drag(editing, numbers);
    if (which % 3 === 0) return editing.eraseSelection();
    editing.startPlacing(which % 3 === 1 ? 'move' : 'copy');
    drag(editing, [what]);
  } else {
    const field = pick(
      fieldsOf(editing).filter(({ type }) => type !== 'note'),
      which,
    );
    editing.edit((level) =>
      field.type === 'action' ? field.change(level) : field.set(level, valueFor(field, numbers[0])),
    );
  }
}

const actions = fc.array(fc.array(fc.noBias(fc.nat(1e6)), { minLength: 3, maxLength: 5 }), {
  minLength: 6,
  maxLength: 14,
});

describe.each(GAMES)('the editor of %s', (game) => {
  const rules = rulesOf(game);

  test('starts from a level with no problems, which a casual bot wins', () => {
    const editing = openDraft(game);
    const { result } = playRated(rules, customLevel(rules, editing.level), { player: 'casual', seed: 1 });
    expect([problemsOf(editing), result.won]).toEqual([[], true]);
  });

  test('opens every shipped level, and exports it as it was', () => {
    for (const { id, document } of rules.levels) {
      const editing = openDraft(game, id);
      editing.chooseTool('select');
      drag(editing, [1]);
      expect([id, problemsOf(editing), fieldsOf(editing).length > 0]).toEqual([id, [], true]);
      expect(formatLevel(editing.level)).toBe(formatLevel(document));
    }
  });

  test("offers every enemy that a shipped level has, and writes a level's waves back as they play", () => {
    for (const { id } of rules.levels) {
      const { timeline, level } = openDraft(game, id);
      if (!timeline) continue;
      const offered = timeline.kinds.map((kind) => kind.id);
      const lanes = timeline.lanes.map((lane) => lane.id);
      const packs = timeline.waves.flatMap((wave) => wave.packs);
      expect(packs.filter(({ kind, lane }) => !offered.includes(kind) || !lanes.includes(lane))).toEqual([]);
      const written = changed(level, (copy) => timeline.write(copy, timeline.waves));
      expect(createSetup(rules, written, 1)).toEqual(createSetup(rules, level, 1));
    }
  });

  describe.each(SAMPLES[game])('on %s', (id) => {
    test('any edits leave a level that can be drawn, and undoing them gives the first one back', () => {
      fc.assert(
        fc.property(actions, (steps) => {
          const editing = openDraft(game, id);
          const { draft } = editing;
          const first = JSON.stringify(draft.level);
          for (const step of steps) {
            act(editing, step);
            expect(new Run(rules, createSetup(rules, editing.preview, 1)).state.hash()).toHaveLength(16);
          }
          const last = JSON.stringify(draft.level);
          while (draft.canUndo) draft.undo();
          expect(JSON.stringify(draft.level)).toBe(first);
          while (draft.canRedo) draft.redo();
          expect(JSON.stringify(draft.level)).toBe(last);
        }),
        { numRuns: Number(process.env.EDIT_RUNS ?? 8), endOnFailure: true },
      );
    });

    test('each figure is set where it was read', () => {
      const editing = openDraft(game, id);
      for (const [group, fields] of [...figuresOf(rules, editing.level)].filter(
        (_, index) => index % 7 === 0,
      )) {
        const field = fields.at(-1);
        const value = field.type === 'flag' ? !field.value : field.value + 1;
        const level = changed(editing.level, (copy) => field.set(copy, value));
        if (tidy(rules, level) === undefined)
          expect(figuresOf(rules, level).get(group).at(-1).value).toBe(value);
      }
    });

    if (game === 'magnet' || ['challenge', 'endless'].includes(id)) return;

    test('a test from the last wave has no problems, and no earlier wave', () => {
      const { timeline, level, game: editor } = openDraft(game, id);
      const { packs } = timeline.waves.at(-1);
      const later = changed(level, (copy) =>
        timeline.startFrom(copy, timeline.waves.length - 1, packs.at(-1).seconds),
      );
      expect([tidy(rules, later), validate(rules, later)]).toEqual([undefined, []]);
      expect(customLevel(rules, later).createSetup(1).origin.id).toMatch(/^custom-/);
      expect(editor.timeline(later, 0).waves.map((wave) => wave.packs.length)).toEqual([
        timeline.isContinuous ? 1 : packs.length,
      ]);
    });

    test('generated waves use the chosen kinds and no others, and have no problems', () => {
      const editing = openDraft(game, id);
      const kindsIn = ({ waves }) =>
        [...new Set(waves.flatMap(({ packs }) => packs.map(({ kind }) => kind)))].sort();
      const chosen = kindsIn(editing.timeline).slice(0, 2);
      const waves = generateWaves(editing.timeline, chosen, 5, 7);
      expect(editing.editWaves((all) => all.splice(0, Infinity, ...waves))).toBe(true);
      expect([kindsIn(editing.timeline), problemsOf(editing)]).toEqual([chosen, []]);
    });
  });
});

test.each([
  ['pathguard', 'fen-5'],
  ['neon', 'spire-4'],
])('resizing %s %s between other edits, all undone, gives the first level back', (game, id) => {
  const size = fc.tuple(fc.constantFrom('Columns', 'Rows'), fc.integer({ min: -2, max: 2 }));
  let resized = 0;
  fc.assert(
    fc.property(actions, fc.array(size, { minLength: 14, maxLength: 14 }), (steps, sizes) => {
      const editing = openDraft(game, id);
      const { draft } = editing;
      const first = JSON.stringify(draft.level);
      for (const [index, step] of steps.entries()) {
        const [side, by] = sizes[index];
        const before = draft.level;
        set(editing, side, fieldsOf(editing).find(({ label }) => label === side).value + by);
        resized += Number(draft.level !== before);
        act(editing, step);
      }
      while (draft.canUndo) draft.undo();
      expect(JSON.stringify(draft.level)).toBe(first);
    }),
    { numRuns: 2 },
  );
  expect(resized).toBeGreaterThan(0);
});
