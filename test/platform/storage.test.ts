import { RELEASED_RESULTS } from '../../src/games/releasedResults';
import { readFileSync } from 'node:fs';
import { LocalStore } from '../../src/platform/storage/LocalStore';
import { SETTINGS } from '../../src/shell/page/settings';
import { memoryStore } from '../memoryStorage';

const KEY = SETTINGS.key;
const mute = (settings) => ({ ...settings, muted: true });
const fail = () => {
  throw new Error('QuotaExceededError');
};

test('what each release stored still opens whole', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/released/storage-1.json', 'utf8'));
  const { store, faults } = memoryStore(
    new Map(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  const formats = [SETTINGS, ...RELEASED_RESULTS];
  expect(Object.fromEntries(formats.map((format) => [format.key, store.open(format).value]))).toEqual(stored);
  expect(faults).toEqual([]);
});

test('two tabs keep both of their changes', () => {
  const items = new Map();
  const [first, second] = [1, 2].map(() => memoryStore(items).store.open(SETTINGS));
  first.update(mute);
  second.update((settings) => ({ ...settings, volume: 0.1 }));
  expect(memoryStore(items).store.open(SETTINGS).value).toMatchObject({ muted: true, volume: 0.1 });
});

test.each(['{"version":1,"volu', '', 'null', '{"version":1,"volume":9}'])(
  'damaged data %p is kept, and the player told once',
  (text) => {
    const { store, items, faults } = memoryStore(
      new Map([
        [KEY, text],
        [`${KEY}.damaged.1`, 'older'],
      ]),
    );
    const settings = store.open(SETTINGS);
    expect(settings.value).toEqual(SETTINGS.initial);
    settings.update(mute);
    expect(faults).toEqual([expect.stringContaining('damaged')]);
    expect([1, 2].map((copy) => items.get(`${KEY}.damaged.${copy}`))).toEqual(['older', text]);
    expect(memoryStore(items).store.open(SETTINGS).value.muted).toBe(true);
  },
);

test('damaged data that cannot be set aside is not overwritten', () => {
  const { store, items, backend } = memoryStore(new Map([[KEY, '{"ver']]));
  backend.setItem = (key, text) => (key === KEY ? items.set(key, text) : fail());
  store.open(SETTINGS).update(mute);
  expect(items.get(KEY)).toBe('{"ver');
});

test('data from a newer release is never overwritten', () => {
  const { store, items, faults } = memoryStore(new Map([[KEY, '{"version":2}']]));
  const settings = store.open(SETTINGS);
  settings.update(mute);
  expect([settings.value.muted, items.get(KEY)]).toEqual([true, '{"version":2}']);
  expect(faults).toEqual([expect.stringContaining('newer release')]);
});

test.each([
  ['blocked', fail],
  ['full', () => ({ getItem: () => null, setItem: fail })],
])('with storage %s, changes hold for the visit and the player is told once', (_, backend) => {
  const store = new LocalStore(backend);
  const faults = [];
  store.onFault.listen((fault) => faults.push(fault));
  const settings = store.open(SETTINGS);
  settings.update(mute);
  settings.update((value) => ({ ...value, volume: 0.1 }));
  expect(settings.value).toMatchObject({ muted: true, volume: 0.1 });
  expect(faults).toEqual([expect.stringContaining('cannot be saved')]);
});

test("a change in one tab reaches another's listeners, once", () => {
  const items = new Map();
  const [first, second] = [1, 2].map(() => memoryStore(items).store);
  const heard = [];
  second.open(SETTINGS).onChange.listen(({ muted }) => heard.push(muted));
  first.open(SETTINGS).update(mute);
  second.refresh();
  second.refresh();
  expect(heard).toEqual([true]);
});
