import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import type { Problem } from '../../../sim/levels/Problem';
import { t } from '../../../sim/text';
import { TOWNS } from '../content/towns';
import { Network } from '../rules/Network';
import { problemIf } from '../rules/problems';
import { fixtureType, type LumenSetup, type Town, type Wiring } from '../rules/setup';
import type { LumenLevel } from './format';

/** Sockets any closer could not be told apart by a finger. */
const SOCKET_GAP_PACES = 0.5;

/** The view frames the roads, and this much beyond them. */
const VERGE_PACES = 1;

function isInView({ name }: Town, { x, y }: Point): boolean {
  return [x, y].every((value, axis) => {
    const { roads: all, lane = [] } = TOWNS[name];
    const roads = [...all.flat(), ...lane].map((point) => point[axis] as number);
    return value >= Math.min(...roads) - VERGE_PACES && value <= Math.max(...roads) + VERGE_PACES;
  });
}

/** Sockets and boxes are all pressed, so each must be in view and clear of the others. */
function placeProblems(town: Town): Problem[] {
  const places = [
    ...town.sockets.map((place, index) => ({ place, path: `town.sockets.${index}` })),
    ...(town.wiring?.boxes ?? []).map((place, index) => ({ place, path: `town.wiring.boxes.${index}` })),
  ];
  const isCrowded = (place: Point, index: number): boolean =>
    places
      .slice(0, index)
      .some((other) => distanceSquared(place, other.place) < SOCKET_GAP_PACES * SOCKET_GAP_PACES);
  return [
    ...places.flatMap(({ place, path }) =>
      problemIf(!isInView(town, place), path, t('It is too far from the road to be seen'), place),
    ),
    ...places.flatMap(({ place, path }, index) =>
      problemIf(isCrowded(place, index), path, t('It is on top of another socket'), place),
    ),
  ];
}

/** Even with every spare cable laid and every other breaker off. */
function powerProblems(setup: LumenSetup, wiring: Wiring): Problem[] {
  const network = new Network(setup, wiring);
  const everyCable = (1 << wiring.cables.length) - 1;
  const cutOff = wiring.boxes.flatMap((box, index) =>
    problemIf(
      !network.reaches(index, everyCable),
      `town.wiring.boxes.${index}`,
      t('No cable can join this box to the substation'),
      box,
    ),
  );
  if (cutOff.length > 0) return cutOff;
  return wiring.standing.flatMap(({ kind, socket }, index) => {
    const { fixedSlots } = fixtureType(setup.tuning, kind);
    if (!fixedSlots) return [];
    network.forget();
    const { slots } = network.share(
      [{ kind, socket, slots: [], refitTick: 0, lit: 0 }],
      [network.boxOf[socket] as number],
      everyCable,
    );
    const message = t('It needs {slots} slots, and the supply or a cable on its way has fewer', {
      slots: fixedSlots,
    });
    return problemIf(slots[0] === 0, `town.wiring.standing.${index}`, message, setup.town.sockets[socket]);
  });
}

function ferryProblems({ town, tuning, ferry }: LumenSetup): Problem[] {
  if (!ferry) return [];
  if (!TOWNS[town.name].lane) return [{ path: 'ferry', message: t('The town has no ferry') }];
  const markers = town.wiring?.standing.filter(({ kind }) => fixtureType(tuning, kind).guidesFerry) ?? [];
  const needed = markers.length * ferry.legSeconds;
  return ferry.crossings.flatMap(({ seconds, untilSeconds }, index) =>
    problemIf(
      untilSeconds - seconds < needed,
      `ferry.crossings.${index}`,
      t('The ferry needs {seconds, number} seconds to cross', { seconds: needed }),
    ),
  );
}

/** What makes a level unfit to play, though its setup would run. */
export function levelProblems(setup: LumenSetup, level: LumenLevel): Problem[] {
  const { town, gifts, tuning } = setup;
  const { roads } = TOWNS[town.name];
  const given = gifts.filter(({ kind }) => kind !== 'slot');
  const fixtures = [...given, ...(town.wiring?.standing ?? [])];
  const hasPower = town.wiring !== undefined || given.length < gifts.length;
  const lights = fixtures.map(({ kind }) => fixtureType(tuning, kind).light);
  const canLight = hasPower && lights.some((light) => light !== 'reflected' && light !== 'none');
  const isMoved = level.town.road && level.town.road.join() !== roads[0]?.join();
  return [
    ...problemIf(isMoved, 'town.road', t('The road is painted into the town, so it cannot be moved')),
    ...placeProblems(town),
    ...problemIf(
      !town.wiring && roads.length > 1,
      'town.wiring',
      t('A town with several roads needs wiring'),
    ),
    ...(town.wiring ? powerProblems(setup, town.wiring) : []),
    ...ferryProblems(setup),
    ...problemIf(!canLight, 'gifts', t('The player needs a light and a slot of power')),
    ...problemIf(fixtures.length > town.sockets.length, 'gifts', t('There are more fixtures than sockets')),
  ];
}
