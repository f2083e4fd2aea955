import { playRated } from '../../src/sim/bots/rating';
import { readFileSync } from 'node:fs';
import { clearOf, recordOfClear } from '../../src/sim/levels/files';
import { customLevelId } from '../../src/sim/levels/level';
import { customLevel, hashOfPlay, readLevel } from '../../src/sim/levels/validate';
import { readRecord, toRecord } from '../../src/sim/replay/record';
import { readShared } from '../../src/sim/replay/sharing';
import { verify } from '../../src/sim/replay/Timeline';
import { rulesOf } from '../levels';
import { Draft, startDraft } from '../../src/editor/model/Draft';
import { Editing } from '../../src/editor/model/Editing';
import { Shelf } from '../../src/editor/shelf/Shelf';
import { TestPlay } from '../../src/editor/view/TestPlay';
import { LevelStore } from '../../src/shell/saves/LevelStore';
import { Device } from '../device';
import { memoryStore } from '../memoryStorage';
import { editorsOf, GAMES, openDraft, reopen, use } from './open';

const namesIn = (store) =>
  LevelStore.of(store)
    .drafts.list()
    .map(({ level }) => level.name)
    .sort();
const rename = (editing, name, group?) => editing.edit((level) => void (level.name = name), group);

describe('a draft', () => {
  test('is there after a reload, and after New, while one that was never edited gives way', () => {
    const { store, items } = memoryStore();
    const editing = openDraft('pathguard', undefined, store);
    use(editing, 'rock', [3, 3]);
    expect(reopen(memoryStore(items).store).level).toEqual(editing.level);
    for (const id of ['meadow-1', 'classic']) openDraft('pathguard', id, store);
    expect(namesIn(store)).toEqual(['Classic', 'My level']);
  });

  test('that two tabs edit becomes two', () => {
    const { store, items } = memoryStore();
    const [one, other] = [openDraft('neon', undefined, store), reopen(memoryStore(items).store)];
    for (const name of ['1', '2'])
      [rename(one, `One ${name}`), rename(other, `Other ${name}`)].forEach((made) => expect(made).toBe(true));
    expect(namesIn(store)).toEqual(['One 2', 'Other 2']);
  });

  test('can still be edited when storage is full, and the author is told once', () => {
    const { store, backend, faults } = memoryStore();
    const editing = openDraft('magnet', undefined, store);
    backend.setItem = () => {
      throw new Error('QuotaExceededError');
    };
    for (const name of ['A', 'B']) rename(editing, name);
    expect([namesIn(store), faults.length]).toEqual([['B'], 1]);
  });

  test('that cannot be read is passed over, and left as it is', () => {
    const { store, items } = memoryStore(new Map([['pathguard.draft.old', '{"version":1,"lev']]));
    startDraft(LevelStore.of(store).drafts, editorsOf('lumen').starter());
    expect([namesIn(store), items.get('pathguard.draft.old')]).toEqual([['My level'], '{"version":1,"lev']);
  });

  test("undoes a title's letters as one, and keeps its clear through a new title but not a new wall", () => {
    const editing = openDraft('pathguard');
    const { draft } = editing;
    const clear = { seed: 1, rulesVersion: 1, commands: [], summary: {} };
    draft.keepClear(clear, 5);
    for (const name of ['A', 'Ab', 'Abc']) rename(editing, name, 'name');
    use(editing, 'rock', [3, 3]);
    expect(draft.clear).toBeUndefined();
    draft.undo();
    expect([draft.level.name, draft.clear]).toEqual(['Abc', clear]);
    draft.undo();
    expect([draft.level.name, draft.canUndo]).toEqual(['My level', false]);
  });
});

test("a race's clear outlasts new pars, and not a gate that it would run into", () => {
  const editing = openDraft('magnet');
  const { draft } = editing;
  const { run } = playRated(draft.rules, customLevel(draft.rules, draft.level), {
    player: 'expert',
    seed: 1,
  });
  draft.keepClear(clearOf(toRecord(run), draft.rules), 0);
  editing.edit(({ medals }) => void (medals.seconds = 1));
  expect(draft.clear.summary.medals).toBe(run.state.summary().medals - 1);
  use(editing, 'gate', [0, 2, 0]);
  expect(draft.clear).toBeUndefined();
});

describe.each(GAMES)('a test of a draft of %s', (game) => {
  test.each(['won', 'lost'])(
    'that is %s leaves the level, and its undo and redo, as they were',
    async (outcome) => {
      const tab = await new Device().open(`#/${game}/campaign`);
      const { drafts } = LevelStore.of(tab.services.store);
      const { starter, editorFor } = editorsOf(game);
      startDraft(drafts, starter());
      const draft = new Draft(tab.session.run.rules, drafts, drafts.list()[0]);
      const editing = new Editing(draft, editorFor(draft.level));
      const levels = [JSON.stringify(draft.level)];
      for (const name of ['A', 'B']) levels.push((rename(editing, name), JSON.stringify(draft.level)));
      draft.undo();

      const testPlay = new TestPlay(
        editing,
        tab.game,
        tab.services.input.layers,
        () => undefined,
        tab.game.closed,
      );
      expect(testPlay.start()).toBeUndefined();
      tab.play(60, 'novice');
      // How it is won or lost is no matter here, and a whole game is slow.
      const { state } = tab.session;
      state.runPhases = () => void (state.data.outcome = outcome);
      tab.session.advance(1);
      testPlay.stop();

      const after = (travel) => (travel?.call(draft), JSON.stringify(draft.level));
      expect([state.data.outcome, draft.clear !== undefined]).toEqual([outcome, outcome === 'won']);
      expect([undefined, draft.redo, draft.undo, draft.undo].map(after)).toEqual(
        [1, 2, 1, 0].map((at) => levels[at]),
      );
      expect(draft.canUndo).toBe(false);
    },
  );
});

describe('the shelf', () => {
  /** A tab with Magnet Mayhem's starter on its shelf, and in play. */
  async function playShelved(device = new Device()) {
    const tab = await device.open('#/magnet/campaign');
    const shelf = new Shelf(LevelStore.of(tab.services.store).shelf, [], tab.app.router);
    const { id } = shelf.add(editorsOf('magnet').starter());
    shelf.handTo(tab.game, id);
    await tab.visit(`#/magnet/${id}`);
    return { tab, shelf, id };
  }

  test("keeps the player's best, and not a slower run, a rewound one or a bot's", async () => {
    const { tab, shelf, id } = await playShelved();
    tab.play(3600, 'casual');
    const { best } = shelf.find(id);
    expect([best.won, tab.session.customEnding.describe()]).toEqual([
      true,
      expect.stringContaining('best yet'),
    ]);
    await tab.act((game) => game.restart());
    tab.play(3600, 'novice');
    await tab.act((game) => game.restart());
    tab.play(30);
    await tab.rewindBy(10);
    tab.play(3600);
    await tab.act((game) => game.autoplay('expert'));
    tab.session.advance(3600);
    expect([tab.session.run.over, shelf.find(id).best]).toEqual([true, best]);
  });

  test('and the drafts go through a backup, which replaces nothing and adds nothing twice', async () => {
    const { tab, shelf, id } = await playShelved();
    tab.play(3600);
    const editing = openDraft('neon', undefined, tab.services.store);
    rename(editing, 'First');
    const backup = await tab.backup();
    rename(editing, 'Second');
    expect(await tab.import(backup)).toMatch('1 level is added');
    expect(await tab.import(backup)).not.toMatch('Workshop');
    expect(namesIn(tab.services.store)).toEqual(['First', 'Second']);

    const other = await new Device().open('#/');
    expect(await other.import({ ...backup, drafts: [...backup.drafts, { version: 1 }] })).toMatch(
      /2 levels are added.*1 level could not/,
    );
    expect(LevelStore.of(other.services.store).shelf.get(id)).toEqual(shelf.find(id));
  });
});

describe('what a release stored or sent', () => {
  const { links, storage } = JSON.parse(readFileSync('test/fixtures/released/workshop-1.json', 'utf8'));

  test.each(Object.entries(links))(
    'the link to a level of %s opens, and its author still clears it',
    async (game, link) => {
      const level = readLevel(rulesOf(game), await readShared(link, 'That'));
      const verdict = verify(readRecord(recordOfClear(level, level.document.clear), [rulesOf(game)]));
      expect([level.document.author, verdict.ok, verdict.summary.outcome]).toEqual(['作者', true, 'won']);
    },
  );

  test('the shelf has its best, and the draft its clear', () => {
    const { store } = memoryStore(new Map(Object.entries(storage)));
    const [{ id, level, best }] = LevelStore.of(store).shelf.list();
    const { draft } = reopen(store);
    expect([id, best.won, draft.problems, draft.clear.summary.outcome]).toEqual([
      customLevelId(hashOfPlay(level)),
      true,
      [],
      'won',
    ]);
  });
});
