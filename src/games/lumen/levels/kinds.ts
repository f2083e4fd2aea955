import { pickContent, type Content } from '../../../sim/levels/content';
import { overridesFor, withOverrides, type Overrides } from '../../../sim/levels/overrides';
import { FIXTURES, SHADOWS } from '../content/tuning';
import { RELEASED_FIXTURES, RELEASED_SHADOWS } from '../rules/setup';
import { kindsIn } from './arrivals';
import type { LumenLevel } from './format';

const TABLES = {
  fixtures: {
    standard: FIXTURES,
    released: RELEASED_FIXTURES,
    figures: ['available', 'light', 'radius', 'burn'],
  },
  shadows: { standard: SHADOWS, released: RELEASED_SHADOWS, figures: ['health', 'pacesPerSecond'] },
};

/**
 * A level without wiring may be older than the campaign's kinds. If it gives every figure of its own `giant`, say,
 * that must not take on the standard giant's traits.
 */
function pickKinds({ town, tuning }: LumenLevel, table: keyof typeof TABLES, ids: string[]): Content<object> {
  const { standard, released, figures } = TABLES[table];
  const overrides = overridesFor(tuning, table);
  const isOwn = (id: string): boolean =>
    !town.wiring && !(id in released) && figures.every((figure) => figure in overridesFor(overrides, id));
  return pickContent(
    standard.filter(({ id }) => !isOwn(id)),
    ids,
    overrides,
  );
}

/** The kinds that are handed out, and those that stand there at dusk. */
export function fixturesOf(level: LumenLevel): Content<object> {
  const ids = [...level.gifts, ...(level.town.wiring?.standing ?? [])].map(({ kind }) => kind);
  return pickKinds(level, 'fixtures', ids);
}

/** The kinds that arrive, and those that they split into. */
export function shadowsOf(level: LumenLevel): Content<object> {
  const arriving = kindsIn(level.arrivals);
  const overrides = overridesFor(level.tuning, 'shadows');
  const table = withOverrides(pickKinds(level, 'shadows', arriving), overrides) as Overrides;
  const shards = arriving.map((kind) => overridesFor(overridesFor(table, kind), 'splits').into);
  return pickKinds(level, 'shadows', [...arriving, ...shards.filter((kind) => typeof kind === 'string')]);
}
