import { ALL_RULES } from '../src/games/headless';
import { BotService } from '../src/sim/bots/service';
import { handOver, playTrial } from '../src/sim/bots/trial';
import { readRecord, toRecord } from '../src/sim/replay/record';
import { runUntil } from '../src/sim/review/playout';
import { Review } from '../src/sim/review/Review';
import { Random } from '../src/sim/state/Random';

export const service = new BotService(ALL_RULES);

export function botRun(game, id, player, seed) {
  const rules = ALL_RULES.find(({ id }) => id === game);
  return playTrial(
    rules,
    { player, level: rules.levels.find((level) => level.id === id), changes: [] },
    seed,
  );
}

export async function reviewOf(record) {
  const review = new Review(service.survey(record.game, record));
  await review.run(async (start, bot) => service.playFrom(start, bot));
  return review;
}

/** Stands idle for one stage. It first makes any choice that the game waits for, and sells a third of any towers. */
function blunder(run, stage, next) {
  const { state, rules } = run;
  const field = 'fights' in state.summary() ? 'fights' : rules.marks?.wave;
  const hasBegun = () => state.summary().waveActive ?? state.data.phase === 'fight';
  if (!field) {
    for (const box of [...(state.data.network?.on ?? [])]) run.send({ type: 'switchOff', box });
    while (!run.over && state.data.tick < next.tick) run.step();
    return;
  }
  for (const { x, y } of state.data.towers?.filter((_, index) => index % 3 === 0) ?? [])
    run.send({ type: 'sell', x, y });
  const openers = [
    { type: 'startWave' },
    { type: 'start' },
    { type: 'skip' },
    { type: 'take', choice: 0 },
    ...[0, 1, 2].map((column) => ({ type: 'go', column })),
  ];
  while (!run.over && (state.summary()[field] < stage.wave || !hasBegun())) {
    run.step();
    openers.find((command) => run.send(command) === undefined);
  }
  while (!run.over && hasBegun()) run.step();
}

function playOn(run, seed) {
  handOver(run, 'expert', seed);
  while (!run.over) run.step();
  return run;
}

/**
 * An expert's win with one blunder planted in it, after which the expert plays on. The blunder must be survived, so that
 * the wave of the defeat is never the answer. It must also decide the run: the expert loses from there on three seeds
 * that the review does not use.
 */
export function plantBlunder(game, level, seed) {
  // On an island, the expert nearly always makes up for a blunder that it survives. There, one that ends the run counts too.
  const mayEnd = game === 'pathguard';
  const win = botRun(game, level, 'expert', seed);
  if (win.state.data.outcome !== 'won') return undefined;
  const record = toRecord(win);
  const { stages } = service.survey(game, record);
  for (const index of new Random(seed, 'course').shuffled([...stages.keys()].slice(1, -1)).slice(0, 4)) {
    const blundered = () => {
      const run = runUntil(readRecord(record, ALL_RULES), stages[index]);
      blunder(run, stages[index], stages[index + 1]);
      return run;
    };
    const run = blundered();
    const isLostOn = (seed, from = blundered()) => playOn(from, seed).state.data.outcome === 'lost';
    if ((mayEnd || !run.over) && isLostOn(101, run) && isLostOn(102) && isLostOn(103))
      return { record: toRecord(run), index };
  }
  return undefined;
}

/** Plants up to `count` blunders, and says for each whether the review finds it. */
export async function findBlunders(game, levels, count) {
  const found = [];
  for (let seed = 1; found.length < count && seed <= 15 * count; seed++) {
    const planted = plantBlunder(game, levels[seed % levels.length], seed);
    if (planted) found.push((await reviewOf(planted.record)).turn?.from.stage === planted.index);
  }
  return found;
}
