import { Draft, startDraft } from '../../src/editor/model/Draft';
import { Editing } from '../../src/editor/model/Editing';
import { LevelStore } from '../../src/shell/saves/LevelStore';
import { rulesOf } from '../levels';
import { memoryStore } from '../memoryStorage';

export const GAMES = ['pathguard', 'neon', 'bastion', 'lumen', 'magnet'];

export const editorsOf = (game) => jest.requireActual(`../../src/games/${game}/editor`);

/** The latest draft in a store, as a tab would open it. */
export function reopen(store) {
  const { drafts } = LevelStore.of(store);
  const [stored] = drafts.list();
  const { game } = stored.level;
  const editor = editorsOf(game).editorFor(stored.level);
  return new Editing(new Draft(rulesOf(game), drafts, stored, editor.pars !== undefined), editor);
}

/** A new draft of a shipped level, or without `id` of the game's starter. */
export function openDraft(game, id?, store = memoryStore().store) {
  const level = id
    ? rulesOf(game).levels.find((level) => level.id === id).document
    : editorsOf(game).starter();
  startDraft(LevelStore.of(store).drafts, level);
  return reopen(store);
}

/** Takes up a tool, and drags it through places given as `[x, y, height]`. Returns the refusal, if any. */
export function use(editing, tool, ...places) {
  const [first, ...rest] = places.map(([x, y, height]) => ({ x, y, height }));
  if (editing.tool.id !== tool) editing.chooseTool(tool);
  expect(editing.tool.id).toBe(tool);
  editing.begin(first);
  for (const spot of rest) editing.extend(spot);
  editing.finish();
  return editing.refusal;
}

/** Every field of the Rules tab and of the selection. */
export function fieldsOf({ game, level, focus, selection }) {
  return [
    ...selection.map(({ fields = [] }) => fields),
    ...game.sections(level, focus).map(({ rows }) => rows),
  ].flat(2);
}

export function set(editing, label, value?) {
  const field = fieldsOf(editing).find((field) => field.label === label);
  editing.edit((level) => (field.type === 'action' ? field.change(level) : field.set(level, value)));
  return editing.refusal;
}

export const problemsOf = ({ draft }) => draft.problems.map(({ message }) => message);
