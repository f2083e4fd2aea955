import { setAt, valueAt } from '../../../editor/model/fields';
import { withOwnKinds, type EnemyKind, type Timeline } from '../../../editor/model/timeline';
import { msg, t } from '../../../sim/text';
import { ENEMIES } from '../content/long/enemies';
import type { LongLevel } from '../levels/long/format';
import { ALL_SECTORS, pointIn } from '../rules/long/sectors';
import { FIGHT_KINDS, type Act, type Fight, type FightKind } from '../rules/long/setup';
import { paintIcon } from '../view/cards/paintScene';
import { ENEMIES as ENEMY_LOOKS, nameOf, SECTOR_NAMES } from '../view/long/looks';

/** One list of waves: a fight of an act, or the packs that join the last wave of every fight of one kind. */
interface Track {
  readonly name: string;
  readonly act: Act;
  readonly path?: string;
  readonly joins?: FightKind;
}

const JOINING = {
  fight: msg('Joins every fight'),
  elite: msg('Joins every elite'),
  champion: msg('Joins every champion'),
};

export function tracksOf({ acts }: LongLevel): Track[] {
  const fights = acts.flatMap((act, index): Track[] => {
    const number = index + 1;
    return [
      ...act.fights.map((_, at) => ({
        act,
        path: `acts.${index}.fights.${at}`,
        name: t('Act {number}: fight {at}', { number, at: at + 1 }),
      })),
      ...act.elites.map((_, at) => ({
        act,
        path: `acts.${index}.elites.${at}`,
        name: t('Act {number}: elite {at}', { number, at: at + 1 }),
      })),
      { act, path: `acts.${index}.champion`, name: t('Act {number}: champion', { number }) },
    ];
  });
  return [
    ...fights,
    ...FIGHT_KINDS.map((joins) => ({ act: acts[0] as Act, joins, name: t(JOINING[joins]) })),
  ];
}

export function trackAt(level: LongLevel, track: number): Track {
  return tracksOf(level)[track] as Track;
}

export function enemyKinds(level: LongLevel): (EnemyKind & { hint: string })[] {
  return withOwnKinds(ENEMIES, level, 'enemies').map((entry) => {
    const [name, prop, line] = ENEMY_LOOKS[entry.look];
    return {
      id: entry.id,
      name: nameOf(entry, name),
      hint: t(line),
      health: entry.health * (entry.standOff ? 2 : 1),
      boss: entry.moves !== undefined,
      picture: { paint: (canvas, size) => paintIcon(canvas, prop, { x: size / 2, y: size / 2 }, 0.9 * size) },
    };
  });
}

export function timeline(level: LongLevel, track: number): Timeline<LongLevel> {
  const { path, joins, act } = trackAt(level, track);
  const fight = path
    ? (valueAt(level, path) as Fight)
    : [level.reinforcements.filter((pack) => pack.joins === joins)];
  return {
    waves: fight.map((packs) => ({
      packs: packs.map(({ kind, count, sector, at }) => ({ kind, count, seconds: at, lane: sector })),
    })),
    kinds: enemyKinds(level),
    lanes: ALL_SECTORS.map((id) => ({
      id,
      name: t(SECTOR_NAMES[id] ?? JOINING.fight),
      at: pointIn(id, 2.6),
    })),
    most: { waves: path ? 5 : 1, packs: path ? 12 : 6, count: 40, seconds: 300 },
    newPack: { kind: 'raider', count: 6, seconds: 0, lane: 0 },
    newWave: {},
    mayBeEmpty: !path,
    write(copy, waves) {
      const written = waves.map(({ packs }) =>
        packs.map(({ kind, count, lane, seconds }) => ({ kind, count, sector: lane, at: seconds })),
      );
      if (path) setAt(copy, path, written);
      else if (joins)
        copy.reinforcements = [
          ...copy.reinforcements.filter((pack) => pack.joins !== joins),
          ...written.flat().map((pack) => ({ ...pack, joins })),
        ];
    },
    // This fight alone, with the starting deck.
    startFrom: path
      ? (copy, wave) =>
          void (copy.acts = [{ ...act, rows: [], fights: [], elites: [], champion: fight.slice(wave) }])
      : undefined,
  };
}
