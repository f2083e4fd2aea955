import { expect, test } from '@playwright/test';
import { neonRules } from '../../src/games/neon/headless';
import { run } from '../installed';
import { balance, changes, expectWithin, json, mapValues, percent, winRates } from './balancing';

// The targets in docs/balancing.md, on seeds that were not used for tuning.

test.setTimeout(3_600_000);

const TRACKS = ['downtown', 'skyway', 'coil'];

test('Neon Siege: each skill wins its share, and no one tower is enough', () => {
  for (const track of TRACKS) {
    const normal = winRates('neon', `${track}-normal`, '--seed 30001');
    if (track === 'downtown')
      expectWithin(normal, { novice: [0, 15], casual: [25, 55], skilled: [60, 90], expert: [90, 100] });
    for (const tower of ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'])
      expectWithin(normal, { [`only-${tower}`]: [0, 19] });
    expectWithin(winRates('neon', `${track}-easy`, '--seed 30001 --skill novice'), { novice: [50, 100] });
    expectWithin(winRates('neon', `${track}-hard`, '--seed 30001 --skill expert'), { expert: [30, 70] });
    winRates('neon', `${track}-hard`, '--seed 30001 --skill one-rule');
  }
});

test('Neon Siege: every tower matters on some track, and Blasters do not lose Skyway', () => {
  const [downtown, skyway, coil] = TRACKS.map((track) => changes('neon', `${track}-normal`, '--seed 30001'));
  for (const ban of Object.keys(downtown))
    expect.soft(Math.min(downtown[ban], skyway[ban], coil[ban]), ban).toBeLessThanOrEqual(-5);
  const [withThem, without] = ['', ' --set towers.blaster.available=false'].map(
    (ban) => winRates('neon', 'skyway-normal', `--seed 30001 --runs 600 --skill skilled${ban}`).skilled,
  );
  expect(without - withThem).toBeLessThan(5);
});

test('Last Bastion: each skill and build wins its share, and no one card decides', () => {
  const rates = winRates('bastion', 'siege', '--seed 9001');
  expectWithin(rates, { novice: [0, 15], casual: [25, 55], skilled: [60, 90], expert: [85, 100] });
  expectWithin(rates, { melee: [50, 100], volley: [50, 100], control: [50, 100] });
  expectWithin(rates, { 'no-rewards': [0, rates.expert - 30], 'no-cards': [0, 0] });
  expect(balance('bastion --seed 9001 --skill no-cards')['no-cards'].siege.figures.wave).toBeLessThanOrEqual(
    4,
  );
  for (const [ban, points] of Object.entries(changes('bastion', 'siege', '--seed 9001')))
    expect.soft(Math.abs(points), ban).toBeLessThanOrEqual(25);
});

test('Lumen: each skill wins its share, and every fixture matters', () => {
  const rates = winRates('lumen', '1', '--seed 5001 --runs 600');
  expectWithin(rates, { novice: [0, 15], casual: [30, 55], skilled: [70, 85], expert: [90, 100] });
  for (const [ban, points] of Object.entries(changes('lumen', '1', '--seed 5001 --runs 600')))
    expect.soft(points, ban).toBeLessThanOrEqual(-5);
});

test('Lumen: over the five nights, the expert does at least as well as one rule', () => {
  const [expert, oneRule] = ['expert', 'one-rule'].map((skill) => {
    const nights = balance(`lumen --level original --seed 5001 --runs 600 --skill ${skill}`)[skill];
    console.log(
      skill,
      JSON.stringify(mapValues(nights, (night) => [night.winRate, night.topRate].map(percent))),
    );
    return Object.values(nights);
  });
  const total = (nights, rate) => nights.reduce((sum, night) => sum + night[rate], 0);
  for (const rate of ['winRate', 'topRate'])
    expect.soft(total(expert, rate), rate).toBeGreaterThanOrEqual(total(oneRule, rate));
});

const CAMPAIGNS = {
  lumen: {
    seed: 207_001,
    rules: ['one-rule', 'leader'],
    bans: [
      ['saltmere-3', '--set supply.spareCable=0'],
      ['stairfoot-1', '--set forkPaces=0'],
      ['stairfoot-2', '--set supply.fuses=0'],
      ['saltmere-2', '--set town.wiring.standing.0.kind=lamp'],
      ['orla-2', [0, 1, 2].map((gift) => `--set gifts.${gift}.kind=lamp`).join(' ')],
      ['ferryden-2', '--set gifts.0.kind=lamp'],
      ['cape-1', '--set fixtures.lighthouse.available=false'],
    ],
    unaware: {
      tide: 'saltmere-2',
      giant: 'stairfoot-3',
      snuffer: 'saltmere-3',
      moth: 'orla-3',
      splitter: 'ferryden-3',
    },
  },
  pathguard: {
    seed: 208_001,
    rules: ['one-rule', 'greedy-rule', 'diagonal-rule'],
    bans: [
      ...Object.entries({
        lance: 'meadow-2',
        mortar: 'meadow-4',
        bell: 'fen-1',
        mast: 'meadow-5',
        coil: 'fen-3',
        cannon: 'peak-1',
      }).map(([kind, level]) => [level, `--set machines.${kind}.available=false`]),
      ['meadow-4', '--set machines.mortar.tiers.1.cost=1000000'],
      ['meadow-4', '--set highGroundCells=0'],
      ['fen-1', '--set mudSpeed=1'],
    ],
    unaware: {
      sprinting: 'fen-4',
      flying: 'meadow-5',
      splitting: 'fen-3',
      armour: 'peak-1',
      leaping: 'meadow-6',
      breaking: 'peak-2',
      dropping: 'fen-6',
      bridges: 'fen-5',
    },
  },
  neon: {
    seed: 250_001,
    rules: ['one-rule'],
    bans: [
      ...Object.entries({
        flak: 'market-1',
        spotter: 'market-3',
        railgun: 'docks-4',
        headhunter: 'spire-4',
        gatling: 'market-4',
        scorcher: 'market-2',
        mortar: 'spire-1',
        repulsor: 'spire-2',
        arc: 'spire-2',
        capacitor: 'market-2',
        cryo: 'market-2',
        brittle: 'market-4',
      }).map(([kind, level]) => [level, `--set towers.${kind}.available=false`]),
      ['spire-4', '--set mission.abilities.emp.available=false'],
      ['docks-4', '--set mission.abilities.overdrive.available=false'],
      ['spire-3', '--set mission.junctions.available=false'],
      ['market-1', '--set mission.raisedRange=1'],
      ['spire-2', '--set mission.poweredRate=1'],
    ],
    unaware: {
      flying: 'market-1',
      cloaks: 'market-3',
      jamming: 'spire-1',
      cargo: 'spire-4',
      bosses: 'market-4',
    },
  },
  magnet: {
    seed: 209_001,
    rules: ['one-rule'],
    bans: [
      ['garden-1', '--set steerCells=1000'],
      ['garden-2', '--set jumpSpeed=20'],
      ['garden-4', '--set cornerSpeed=20'],
      ['garden-7', '--set pieces.2.kind=gem'],
      ['garden-8', '--set pieces.1.mode=latch --set pieces.6.mode=latch'],
      ['bath-4', '--set knock=0'],
      ['bath-6', '--set pieces.7.pole=1'],
      ['works-1', '--set travelSeconds.turntable=60'],
      ['works-2', '--set travelSeconds.lift=60'],
      ['works-2', '--set pieces.4.seconds=0.1'],
      ['works-3', '--set travelSeconds.seesaw=0.1'],
      ['works-5', '--set pieces.7.x=20'],
      ['works-8', '--set pieces.5.kind=gem'],
    ],
    unaware: { belts: 'works-4', lead: 'bath-4' },
  },
};

for (const [game, { seed, rules, bans, unaware }] of Object.entries(CAMPAIGNS))
  test(`the campaign of ${game} starts kindly, falls to no one rule, and needs every piece`, () => {
    function play(skill, level = 'campaign', changes = '') {
      const levels = balance(
        `${game} --level ${level} --seed ${seed} --runs 60 --skill ${skill} ${changes}`.trim(),
      )[skill];
      console.log(
        skill,
        changes,
        JSON.stringify(mapValues(levels, (row) => [row.winRate, row.topRate].map(percent))),
      );
      return levels;
    }
    const expert = play('expert');
    for (const row of Object.values(expert)) expectWithin(row, { winRate: [0.5, 1] });
    for (const [skill, least] of Object.entries({ novice: 0.5, casual: 0.8 }))
      for (const row of Object.values(play(skill)).slice(0, 3)) expectWithin(row, { winRate: [least, 1] });
    play('skilled');
    for (const rule of rules) {
      const levels = Object.entries(play(rule));
      expect
        .soft(levels.filter(([, { topRate }]) => topRate >= 0.5).length, rule)
        .toBeLessThanOrEqual(levels.length / 4);
      for (const [id, { interval }] of levels)
        expect.soft(interval[0], `${rule} on ${id}`).toBeLessThanOrEqual(expert[id].interval[1]);
    }
    const without = [
      ...bans.map(([level, changes]) => ['expert', level, changes]),
      ...Object.entries(unaware).map(([piece, level]) => [`unaware-of-${piece}`, level]),
    ];
    for (const [skill, level, changes] of without) {
      const row = play(skill, level, changes)[level];
      const cost = Math.max(
        ...['winRate', 'topRate'].map((rate) => percent(expert[level][rate] - row[rate])),
      );
      expect.soft(cost, changes ?? skill).toBeGreaterThanOrEqual(20);
    }
  });

test('Neon Siege’s campaign needs no one tower', () => {
  for (const tower of ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice']) {
    const rates = neonRules.levels
      .filter(({ pack }) => pack === 'campaign')
      .map(({ id, document }) => {
        const ban = document.towers.includes(tower) ? ` --set towers.${tower}.available=false` : '';
        return balance(`neon --level ${id} --seed 250001 --runs 60 --skill expert${ban}`).expert[id];
      });
    console.log(tower, JSON.stringify(rates.map((row) => [row.winRate, row.topRate].map(percent))));
    expect.soft(rates.filter(({ winRate }) => winRate >= 0.5).length, tower).toBeGreaterThanOrEqual(8);
  }
});

test('Magnet Mayhem: pars are tight for an expert, and out of reach of a novice at the end', () => {
  const players = balance('magnet --seed 1001');
  const cell = ({ figures, topRate }) => `${figures.seconds.toFixed(1)} s, ${percent(topRate)}%`;
  console.table(mapValues(players, (levels) => mapValues(levels, cell)));
  for (const { topRate, figures } of Object.values(players.expert))
    expectWithin({ topRate, ...figures }, { topRate: [0.9, 1], shareOfPar: [0.55, 0.9] });
  for (const level of [1, 2, 3]) expectWithin(players.novice[level], { winRate: [0.9, 1] });
  expectWithin(players.novice[10], { topRate: [0, 0.1] });
});

test('Magnet Mayhem: neither pulling alone nor tapping alone solves more than a third of the puzzles', () => {
  for (const skill of ['pull-only', 'tap-only']) {
    const levels = Object.entries(
      balance(`magnet --level campaign --seed 209001 --runs 4 --skill ${skill}`)[skill],
    );
    const solved = levels.filter(([, { winRate }]) => winRate > 0);
    console.log(skill, JSON.stringify(solved.map(([id, { figures }]) => [id, figures.seconds])));
    expect.soft(solved.length, skill).toBeLessThanOrEqual(levels.length / 3);
  }
});

test('Pathguard TD: placement matters in Challenge', () => {
  const players = balance('pathguard --level challenge --seed 1001');
  const waves = mapValues(players, ({ challenge }) => challenge.figures.wave);
  console.log(JSON.stringify(waves));
  expect(waves.expert).toBeGreaterThanOrEqual(1.5 * waves.random);
});

test('the solver wins every original level that has an end', () => {
  const [file, solved] = ['level.json', 'run.json'].map((name) => test.info().outputPath(name));
  const rows = {};
  for (const game of ['neon', 'bastion', 'lumen', 'magnet'])
    for (const { id } of json('levels', game).filter(({ pack }) => pack === 'original')) {
      run('.', process.execPath, 'dist/cli.js', 'export', game, '--level', id, '--out', file);
      const solves = [1, 2, 3].map((seed) => {
        const began = performance.now();
        const said = run(
          '.',
          process.execPath,
          'dist/cli.js',
          'solve',
          file,
          '--seed',
          `${seed}`,
          '--out',
          solved,
        );
        const seconds = (performance.now() - began) / 1000;
        expect(json('verify', solved)).toMatchObject({ ok: true, summary: { outcome: 'won' } });
        return { seconds, stars: /(\d) of \d stars/.exec(said)[1] };
      });
      rows[`${game} ${id}`] = {
        'slowest, s (20)': Math.max(...solves.map(({ seconds }) => seconds)).toFixed(1),
        stars: solves.map(({ stars }) => stars).join(' '),
      };
    }
  console.table(rows);
});
