import { neonRules } from '../../../../src/games/neon/headless';
import { gatesOf, isOnRoad } from '../../../../src/games/neon/rules/track';
import { planProps } from '../../../../src/games/neon/view/scene/skyline';

const MISSIONS = neonRules.levels.filter(({ pack }) => pack === 'campaign');

test.each(MISSIONS)('$id has props, and none on a road or beside a plot or a gate', (level) => {
  const { track } = level.createSetup(1);
  const props = planProps(track);
  const isBeside = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1;
  const isInTheWay = (prop) =>
    isOnRoad(track, prop) || [...track.plots, ...gatesOf(track)].some((cell) => isBeside(cell, prop));
  expect(props.length).toBeGreaterThan(2);
  expect(props.filter(isInTheWay)).toEqual([]);
});
