import { i18n } from '@lingui/core';
import { t, msg } from '../../../sim/text';
import { fixtureType, shadowType, type FixtureType, type LumenSetup, type ShadowType } from '../rules/setup';
import type { Picture } from './art/pictures';
import { GLYPHS } from './glyphs';
import { fixtureName, FIXTURES, shadowName, SHADOWS, type Description } from './looks';

/** A fixture, a shadow or a mechanic, as the handbook describes it. */
export interface Piece {
  readonly id: string;
  readonly picture: Picture;
  readonly name: string;
  readonly line: string;
  readonly figures: string;
}

export const MECHANICS = {
  flash: { name: msg('Flash'), line: msg('Burning shadows charges it. Once full, it clears every road.') },
  breaker: {
    name: msg('Breaker'),
    line: msg(
      'It lights a whole branch. When power is short, the branch that has been on longest gives way.',
    ),
  },
  duct: {
    name: msg('Spare cable'),
    line: msg('Press a + at dusk to lay a cable there. Its dots are the slots that it carries.'),
  },
  fork: {
    name: msg('Fork'),
    line: msg('Shadows take the darker road. The arrows show which way they would go now.'),
  },
  overload: {
    name: msg('Overload'),
    line: msg('Press Overload, then a lit breaker. The branch blazes, and then its cable trips.'),
  },
  tide: {
    name: msg('Tide'),
    line: msg('Rising water drowns all that is on the causeway. Then shadows go round.'),
  },
} satisfies Record<string, Description>;

export type Mechanic = keyof typeof MECHANICS;

const MECHANIC_GLYPHS = {
  flash: GLYPHS.flash,
  breaker: GLYPHS.bolt,
  duct: GLYPHS.cable,
  fork: GLYPHS.fork,
  overload: GLYPHS.overload,
  tide: GLYPHS.tide,
};

function listed(...figures: (string | undefined | false | 0)[]): string {
  return figures.filter(Boolean).join(' · ');
}

function fixtureFigures(
  { light, burn, fixedSlots, slow, battery, tracking, warmUpSeconds, guidesFerry }: FixtureType,
  { tuning, ferry }: LumenSetup,
): string {
  return listed(
    fixedSlots && t('Takes {slots} slots', { slots: fixedSlots }),
    light !== 'none' &&
      t('Burns {burn} a second', {
        burn: (fixedSlots ? burn.slice(-1) : burn).map((rate) => i18n.number(rate)).join(' / '),
      }),
    slow && t('Slows by {percent}%', { percent: Math.round(100 * slow) }),
    battery &&
      t('Lasts {seconds} s, fills in {fillSeconds} s', {
        seconds: battery.seconds,
        fillSeconds: battery.fillSeconds,
      }),
    tracking && t('Reaches {paces} paces', { paces: tracking.reachPaces }),
    guidesFerry && ferry && t('Needs {seconds} s of light', { seconds: ferry.legSeconds }),
    light !== 'reflected' && t('Warms in {seconds} s', { seconds: warmUpSeconds ?? tuning.warmUpSeconds }),
  );
}

function shadowFigures({
  health,
  pacesPerSecond,
  shadePaces,
  cutSeconds,
  smotherSeconds,
  splits,
}: ShadowType): string {
  return listed(
    smotherSeconds === undefined && t('Base health {health}', { health }),
    t('{paces} paces a second', { paces: pacesPerSecond }),
    shadePaces && t('Shades {paces} paces', { paces: shadePaces }),
    cutSeconds && t('A cut lasts {seconds} s', { seconds: cutSeconds }),
    smotherSeconds && t('The light is out for {seconds} s', { seconds: smotherSeconds }),
    splits && t('Splits in {count} at a burn of {burn}', { count: splits.count, burn: splits.burn }),
  );
}

/** Undefined for each mechanic that this night does not have. */
function mechanicFigures({ town, tuning, supply, tides }: LumenSetup): Record<Mechanic, string | undefined> {
  const { overload, forkPaces, flash } = tuning;
  const starts = [town.road, ...(town.moreRoads ?? [])].map(([start]) => JSON.stringify(start));
  const [tide] = tides ?? [];
  return {
    flash: t('Fills after {count} shadows’ health', { count: flash.shadows }),
    breaker: supply && t('A fixture takes up to 3 slots, and its burn is given for 1 / 2 / 3'),
    duct: supply?.spareCable ? t('The number on a + is the lengths that it uses') : undefined,
    fork:
      forkPaces && new Set(starts).size < starts.length
        ? t('They look {paces} paces down each road', { paces: forkPaces })
        : undefined,
    overload:
      overload && supply?.fuses
        ? t('{burn}× burn for {seconds} s · Trips for {tripSeconds} s · Uses a fuse', overload)
        : undefined,
    tide: tide && t('High for {seconds} s', { seconds: tide.untilSeconds - tide.seconds }),
  };
}

/** All that a night has, with the figures of its own setup. */
export function piecesOf(setup: LumenSetup): Piece[] {
  const { tuning, gifts, arrivals, town } = setup;
  const fixtures = new Set([...gifts, ...(town.wiring?.standing ?? [])].map(({ kind }) => kind));
  const shadows = new Set(arrivals.map(({ kind }) => kind));
  fixtures.delete('slot');
  for (const kind of shadows) shadows.add(shadowType(tuning, kind).splits?.into ?? kind);
  return [
    ...[...fixtures].map((id): Piece => {
      const type = fixtureType(tuning, id);
      return {
        id,
        picture: { fixture: type.look },
        name: fixtureName(type),
        line: t(FIXTURES[type.look].line),
        figures: fixtureFigures(type, setup),
      };
    }),
    ...[...shadows].map((id): Piece => {
      const type = shadowType(tuning, id);
      return {
        id,
        picture: { shadow: type.look },
        name: shadowName(type),
        line: t(SHADOWS[type.look].line),
        figures: shadowFigures(type),
      };
    }),
    ...Object.entries(mechanicFigures(setup)).flatMap(([id, figures]): Piece[] => {
      const { name, line } = MECHANICS[id as Mechanic];
      return figures
        ? [{ id, picture: { glyph: MECHANIC_GLYPHS[id as Mechanic] }, name: t(name), line: t(line), figures }]
        : [];
    }),
  ];
}
