import { createBot } from '../../../../src/games/bastion/bots/long/bot';
import { choose } from '../../../../src/games/bastion/bots/long/drafting';
import { longRules } from '../../../../src/games/bastion/longRules';
import { CARD_LOOKS, RELIC_LOOKS } from '../../../../src/games/bastion/rules/long/looks';
import { mean } from '../../../../src/sim/bots/statistics';
import { Run } from '../../../../src/sim/state/Run';

// npx jiti test/games/bastion/long/fitRatings.ts
// Prints a table for bots/long/ratings.ts. The expert plays with a deck drafted mostly at random, and with its health held
// level so that every deck meets every fight. Each fight's cost is then regressed on what the deck held.

const RUNS_A_KEEP = 400;
const MISSING_HEALTH = 25;

function carelessDrafter(state, profile) {
  const bot = createBot(state, profile);
  return () => {
    const command = bot();
    const isRandom = command && state.data.phase === 'choice' && profile.random.chance(0.8);
    return isRandom ? choose(state, { plans: false, ratingError: 12 }, profile.random) : command;
  };
}

function featuresOf({ data, stop }) {
  const features = {
    [`#${data.act} ${stop.kind} ${stop.fight}`]: 1,
    row: data.route.length / 4,
    upgrades: data.deck.filter(({ upgraded }) => upgraded).length,
  };
  for (const id of [...data.deck.map(({ card }) => card), ...data.relics])
    features[id] = (features[id] ?? 0) + 1;
  return features;
}

/** The cost of a fight grows with the health lost in it and with its length. */
function* fightsOf(level, seed) {
  const run = new Run(longRules, level.createSetup(seed));
  const { data } = run.state;
  run.handToBot('expert', { createBot: carelessDrafter });
  while (!run.over) {
    run.step();
    if (data.phase !== 'fight' || run.over) continue;
    const [features, start] = [featuresOf(run.state), data.tick];
    let lost = 0;
    while (data.phase === 'fight' && !run.over) {
      data.health = data.maxHealth - MISSING_HEALTH;
      run.step();
      lost += data.maxHealth - MISSING_HEALTH - data.health;
    }
    yield {
      features,
      cost: Math.log(20 + Math.max(-10, Math.min(lost, 150))) + 0.5 * Math.log(data.tick - start),
    };
  }
}

/** Ridge regression. It gives the percentage that each feature takes off a fight's cost. */
function fit(fights) {
  const names = [...new Set(fights.flatMap(({ features }) => Object.keys(features)))];
  const usual = mean(fights.map(({ cost }) => cost));
  const rows = names.map((name, index) =>
    Float64Array.from([...names, ''], (_, other) => (other !== index ? 0 : name[0] === '#' ? 0.01 : 5)),
  );
  for (const { features, cost } of fights) {
    const present = Object.entries(features).map(([name, value]) => [names.indexOf(name), value]);
    for (const [row, a] of present)
      for (const [column, b] of [...present, [names.length, cost - usual]]) rows[row][column] += a * b;
  }
  for (const [pivot, pivotRow] of rows.entries())
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = row[pivot] / pivotRow[pivot];
      row.forEach((value, column) => (row[column] = value - factor * pivotRow[column]));
    }
  return Object.fromEntries(
    names.map((name, index) => [name, (-100 * rows[index].at(-1)) / rows[index][index]]),
  );
}

const fits = longRules.levels
  .slice(0, 3)
  .map((level) =>
    fit(Array.from({ length: RUNS_A_KEEP }, (_, run) => [...fightsOf(level, 1000 + run)]).flat()),
  );

/** Centred on `usual`, and held within 1 of it, since what suits a deck matters too. */
function ratingsOf(ids, usual) {
  const effects = ids.map((id) => mean(fits.flatMap((effect) => effect[id] ?? [])));
  const rate = (effect) => usual + Math.max(-1, Math.min(1, (effect - mean(effects)) / 14));
  return ids.map((id, index) => `${id}: ${Number(rate(effects[index]).toFixed(1))},`).join(' ');
}

console.log(ratingsOf(CARD_LOOKS, 0.8), ratingsOf(RELIC_LOOKS, 2));
