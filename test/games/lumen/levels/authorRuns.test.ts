import { lumenRules } from '../../../../src/games/lumen/headless';
import { starsOf } from '../../../../src/sim/state/Rules';
import {
  CAMPAIGN,
  fewestTicksPerPress,
  pressesPerMinute,
  readAuthorRuns,
  replay,
  TICKS_PER_PRESS,
} from '../authorRuns';

const RUNS = readAuthorRuns();

describe.each(CAMPAIGN.map((level) => [level.id, level]))('the author’s run of %s', (id, level) => {
  test('keeps all four districts, even with every press 0.3 s late', () => {
    const stars = [0, TICKS_PER_PRESS].map((late) =>
      starsOf(lumenRules, replay(level, RUNS[id], late).state),
    );
    expect(stars).toEqual([4, 4]);
  });

  test('leaves 0.3 s for each press, and takes under 20 a minute', () => {
    expect(fewestTicksPerPress(RUNS[id])).toBeGreaterThanOrEqual(18);
    expect(pressesPerMinute(level, RUNS[id])).toBeLessThan(20);
  });
});
