import { t } from '../../../src/sim/text';
import { dailySeed, parseAddress, parseOptions } from '../../../src/shell/app/routes';

test.each([
  ['', {}],
  ['#/', {}],
  ['#/pathguard', { game: 'pathguard' }],
  ['#pathguard/', { game: 'pathguard' }],
  ['#/Pathguard/Challenge%20', { game: 'pathguard', place: 'challenge' }],
])('the address %p is %j', (hash, address) => {
  expect(parseAddress(hash)).toEqual(address);
});

test('every option is read', () => {
  expect(parseOptions('?seed=0&quality=Medium&debug&clock=manual&lang=pseudo')).toEqual({
    pseudoLocale: true,
    language: 'en',
    seed: 0,
    quality: 'medium',
    debug: true,
    manualClock: true,
    problems: [],
  });
});

test.each(['seed=abc', 'seed=', 'seed=-1', 'seed=1.5', 'seed=4294967296', 'quality=ultra', 'clock=manual'])(
  '%s is ignored, with a reason that names it',
  (option) => {
    const [name, text] = option.split('=');
    const options = parseOptions(`?${option}`);
    expect({ ...options, problems: options.problems.map((problem) => t(problem)) }).toEqual({
      pseudoLocale: false,
      debug: false,
      manualClock: false,
      problems: [expect.stringContaining(`${name}, “${text}”, was ignored: it must be`)],
    });
  },
);

test('the daily seed turns at midnight UTC', () => {
  expect(dailySeed(new Date('2027-03-01T08:59:00+09:00'))).toBe(20270228);
  expect(dailySeed(new Date('2027-03-01T09:00:00+09:00'))).toBe(20270301);
});
