import { withOwnKinds, type Lane, type Timeline } from '../../../editor/model/timeline';
import { TOWNS } from '../content/towns';
import { SHADOWS } from '../content/tuning';
import type { LumenLevel } from '../levels/format';
import { paintPicture } from '../view/art/pictures';
import { shadowName } from '../view/looks';

type Periods = NonNullable<LumenLevel['tides']>;

/** A test from a pack starts this long before it. */
const LEAD_SECONDS = 3;

/** The roads that no other leads to, and any more that the level's packs use. */
export function lanesOf({
  town,
  arrivals,
}: Pick<LumenLevel, 'town'> & { arrivals?: LumenLevel['arrivals'] }): Lane[] {
  const { roads } = TOWNS[town.name];
  const ids = [...roads.keys()].filter(
    (id) =>
      arrivals?.packs.some(({ road }) => road === id) ||
      !roads.some((other) => String(other.at(-1)) === String(roads[id]?.[0])),
  );
  // The scene letters the roads that packs come by. The others take the letters after those, and are marked here.
  const isUsed = (id: number): boolean => arrivals?.packs.some(({ road = 0 }) => road === id) ?? false;
  const lettered = [...ids.filter(isUsed), ...ids.filter((id) => !isUsed(id))];
  return ids.map((id) => {
    const [x = 0, y = 0] = roads[id]?.[0] ?? [];
    const name = String.fromCharCode('A'.charCodeAt(0) + lettered.indexOf(id));
    return { id, name, at: ids.length > 1 && !isUsed(id) ? { x, y } : undefined };
  });
}

function startFrom(level: LumenLevel, _: number, seconds: number): void {
  const cut = Math.max(0, Math.min(seconds, level.dawnSeconds - 1) - LEAD_SECONDS);
  const earlier = (time: number): number => Math.max(0, time - cut);
  const later = (periods: Periods): Periods =>
    periods
      .filter((period) => period.seconds >= cut)
      .map((period) => ({ seconds: earlier(period.seconds), untilSeconds: earlier(period.untilSeconds) }));
  const { arrivals, gifts, tides, ferry } = level;
  arrivals.packs = arrivals.packs.filter((pack) => pack.seconds >= cut);
  for (const timed of [...arrivals.packs, ...gifts]) timed.seconds = earlier(timed.seconds);
  level.dawnSeconds -= cut;
  level.tides = tides && later(tides);
  if (ferry) ferry.crossings = later(ferry.crossings);
  if (arrivals.random)
    Object.assign(arrivals.random, {
      fromSeconds: earlier(arrivals.random.fromSeconds),
      untilSeconds: earlier(arrivals.random.untilSeconds),
    });
}

/** The night is one long wave. */
export function timeline(level: LumenLevel): Timeline<LumenLevel> {
  return {
    waves: [{ packs: level.arrivals.packs.map(({ road = 0, ...pack }) => ({ ...pack, lane: road })) }],
    kinds: withOwnKinds(SHADOWS, level, 'shadows').map((type) => ({
      id: type.id,
      name: shadowName({ ...type, order: 0 }),
      // A moth is frail, and each puts out a light.
      health: type.smotherSeconds ? 12 : type.health * type.pacesPerSecond,
      picture: { paint: (canvas, size) => paintPicture(canvas, { shadow: type.look }, 0, 0, size) },
    })),
    lanes: lanesOf(level),
    most: { waves: 1, packs: 200, count: 50, seconds: level.dawnSeconds },
    newPack: { kind: 'walker', count: 3, seconds: 3, gapSeconds: 0.6, lane: 0, toughness: 0.4 },
    newWave: {},
    isContinuous: true,
    mayBeEmpty: true,
    write({ arrivals }, [night]) {
      arrivals.packs = (night?.packs ?? []).map(
        ({ seconds, kind, count, gapSeconds = 0, toughness = 1, lane }) => ({
          seconds,
          kind,
          count,
          gapSeconds,
          toughness,
          road: lane,
        }),
      );
    },
    startFrom,
  };
}
