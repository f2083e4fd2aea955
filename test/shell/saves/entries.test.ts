import { bestRuns, newestFirst, surplus, unfinishedRuns } from '../../../src/shell/saves/entries';

const entry = (outcome, more = {}) => ({
  game: 'pathguard',
  level: 'classic',
  score: 1,
  labels: [],
  standing: 'open',
  summary: { outcome },
  ...more,
});

test("a level's unfinished run is its newest, if that is unfinished and was not left", () => {
  const [open, elsewhere] = [entry('playing'), entry('playing', { level: 'challenge' })];
  expect(unfinishedRuns([elsewhere, open, entry('playing')])).toEqual([elsewhere, open]);
  expect(
    [entry('lost'), entry('playing', { standing: 'left' })].map((newest) => unfinishedRuns([newest, open])),
  ).toEqual([[], []]);
});

test('a guest run from stored data 1 is offered only where the player has none of their own', () => {
  const [guest, open] = [entry('playing', { standing: 'guest' }), entry('playing')];
  expect([unfinishedRuns([guest, open]), unfinishedRuns([guest, entry('lost')])]).toEqual([[open], [guest]]);
});

test('the counter orders runs, and any run that has a count is newer than one that has only a date', () => {
  const [dated, first, second] = [{ savedAt: 9e12 }, { order: 1, savedAt: 500 }, { order: 2, savedAt: 100 }];
  expect([dated, first, second].sort(newestFirst)).toEqual([second, first, dated]);
});

test('the library keeps twelve recent runs, the best on each level and any that waits, and a labelled run is never best', () => {
  const [best, waiting, rewound] = [
    entry('lost', { score: 9 }),
    entry('playing', { level: 'challenge' }),
    entry('lost', { score: 99, labels: ['rewound'] }),
  ];
  const entries = [...Array.from({ length: 12 }, () => entry('lost')), best, waiting, rewound];
  expect([bestRuns(entries), surplus(entries)]).toEqual([[best], [rewound]]);
});
