import { lumenRules } from '../../../../src/games/lumen/headless';
import { playTrial } from '../../../../src/sim/bots/trial';
import { starsOf } from '../../../../src/sim/state/Rules';
import { CAMPAIGN } from '../authorRuns';

test('one rule keeps every district only on the first two nights', () => {
  const mastered = CAMPAIGN.filter((level) => {
    const { state } = playTrial(lumenRules, { player: 'one-rule', level, changes: [] }, 1);
    return starsOf(lumenRules, state) === lumenRules.topStars;
  });
  expect(mastered.map(({ id }) => id)).toEqual(['quay-1', 'quay-2']);
});
