import { LEVELS } from '../../../../src/games/magnet/rules/levels';
import { Campaign } from '../../../../src/games/magnet/view/Campaign';
import { BESTS, formatTime, totalStars, withResult } from '../../../../src/games/magnet/view/progress';
import { memoryVault } from '../../../memoryStorage';

const newCampaign = (items = undefined) => new Campaign(memoryVault(items).vault.open(BESTS), 1);

/** Sends a bot's commands as a player's. */
function finish(campaign, number, skill = 'expert') {
  const rehearsal = newCampaign();
  rehearsal.play(LEVELS[number - 1]);
  rehearsal.session.run.handToBot(skill);
  rehearsal.session.advance(60_000);
  expect(rehearsal.bests.value.levels).toEqual({});

  campaign.play(LEVELS[number - 1]);
  const { session } = campaign;
  for (const { tick, command } of rehearsal.session.run.commands) {
    session.advance(tick - session.state.data.tick);
    session.run.send(command);
  }
  session.advance(60_000);
}

test("a player's result is kept, a worse run leaves it alone, and a bot's is not kept", () => {
  const items = new Map();
  finish(newCampaign(items), 3);
  const best = newCampaign(items).bests.value;
  expect(totalStars(best)).toBe(3);
  finish(newCampaign(items), 3, 'novice');
  expect(newCampaign(items).bests.value).toEqual(best);
});

test('stars, time and score are each the best of any run', () => {
  const first = withResult(BESTS.initial, 2, { stars: 3, ticks: 500, score: 900 });
  expect(withResult(first, 2, { stars: 2, ticks: 800, score: 950 }).levels).toEqual({
    2: { stars: 3, ticks: 500, score: 950 },
  });
});

test('the final screen needs a star on every level, and comes after whichever is finished last', () => {
  const campaign = newCampaign();
  const whereNext = (number) => {
    finish(campaign, number);
    campaign.goOn();
    return campaign.menu ?? campaign.level.number;
  };
  expect([10, 1, 2, 3, 5, 6, 7, 8, 9].map(whereNext)).toEqual(['levels', 2, 3, 4, 6, 7, 8, 9, 10]);
  expect(campaign.upNext.number).toBe(4);
  expect([4, 4, 10].map(whereNext)).toEqual(['completed', 5, 'completed']);
});

test('the timer stops in a pause, and a retry is a fresh level', () => {
  const [campaign, fresh] = [newCampaign(), newCampaign()];
  for (const each of [campaign, fresh]) each.play(LEVELS[4]);
  campaign.session.run.send({ type: 'press', x: 0, y: 1 });
  campaign.session.play(0.25);
  campaign.session.paused = true;
  campaign.session.play(0.25);
  expect([campaign.paused, campaign.state.summary().seconds]).toEqual([true, 0.25]);
  campaign.retry();
  expect([campaign.paused, campaign.state.hash()]).toEqual([false, fresh.state.hash()]);
});

test('a time one tick over par does not read as par', () => {
  expect([formatTime(480, 1), formatTime(481, 1), formatTime(481, 2)]).toEqual(['8.0s', '8.1s', '8.02s']);
});
