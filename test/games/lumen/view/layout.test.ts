import fc from 'fast-check';
import { CAMPAIGN_LEVELS } from '../../../../src/games/lumen/levels/campaign';
import { lumenRules } from '../../../../src/games/lumen/headless';
import { LumenState } from '../../../../src/games/lumen/rules/LumenState';
import { spreadOut } from '../../../../src/games/lumen/view/forecast';
import { layOutHud, TRAY_KINDS } from '../../../../src/games/lumen/view/hud/layout';
import { composeFor, viewOf } from '../../../../src/games/lumen/view/scene/composition';
import { cableTags, substationOf, targetsOf } from '../../../../src/games/lumen/view/targets';
import { contains } from '../../../../src/render/rect';
import { expectTidy, forAnyScreen } from '../../../screens';

const states = lumenRules.levels.map((level) => new LumenState(level.createSetup(1)));

/** From the board to the screen, as the scene frames this night. */
function framing({ setup: { town } }, screen) {
  const { playArea } = layOutHud(screen, town.wiring !== undefined);
  const composition = composeFor(town.name, playArea.area);
  const view = viewOf(town.name, composition, playArea, [...town.sockets, ...(town.wiring?.boxes ?? [])]);
  const toScreen = (place) => {
    const { x, y } = composition.toPicture(place);
    return { x: (x - view.x) * view.scale, y: (y - view.y) * view.scale };
  };
  return { toScreen, area: playArea.area };
}

test('the HUD is tidy on any screen, with a hint of three lines up', () => {
  forAnyScreen((screen) => {
    for (const isWired of [false, true]) {
      const { speed, pause, menu, notes, offer, column, crate, flash, tray, toastLane } = layOutHud(
        screen,
        isWired,
      );
      const always = [pause, menu, notes, offer, flash, { ...toastLane, height: 76 }];
      expectTidy([...always, column, crate, ...(isWired ? [speed] : [])], screen);
      if (isWired) expectTidy([...always, ...tray], screen);
    }
  });
});

test('the tray has room for every kind that a night hands out', () => {
  const kinds = CAMPAIGN_LEVELS.map(({ gifts }) => new Set(gifts.map(({ kind }) => kind)).size);
  expect(Math.max(...kinds)).toBeLessThanOrEqual(TRAY_KINDS);
});

test('all that can be pressed lies in the play area, on any screen', () => {
  const nights = states.map((state) => ({ state, targets: targetsOf(state, cableTags(state)) }));
  forAnyScreen((screen) => {
    for (const { state, targets } of nights) {
      const { toScreen, area } = framing(state, screen);
      expect(targets.filter(({ at }) => !contains(area, toScreen(at)))).toEqual([]);
    }
  });
});

test.each([
  [1280, 720],
  [1440, 810],
  [844, 390],
])(
  'on a screen of %i by %i, the way to every town’s substation spans at least 60%% of the width',
  (width, height) => {
    for (const state of states) {
      const { toScreen } = framing(state, { width, height });
      const xs = [...state.roads.samples, substationOf(state.setup.town)].map((place) => toScreen(place).x);
      expect([state.setup.town.name, (Math.max(...xs) - Math.min(...xs)) / width >= 0.6]).toEqual([
        state.setup.town.name,
        true,
      ]);
    }
  },
);

test('packs in the forecast keep their order, and neither overlap nor leave the chart', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 15 }), (times) => {
      const places = spreadOut(
        times.toSorted((a, b) => a - b),
        20,
        10,
        290,
      );
      expect(places.filter((place, index) => place < (places[index - 1] ?? -10) + 20 || place > 290)).toEqual(
        [],
      );
    }),
  );
  expect(spreadOut([50, 55, 200], 20, 10, 290)).toEqual([50, 70, 200]);
});
