import { Form, valueAt, type Section } from '../../../editor/model/fields';
import { sizeFields } from '../../../editor/model/sizeFields';
import { withOwnKinds, type Timeline } from '../../../editor/model/timeline';
import { t, translateName } from '../../../sim/text';
import { MISSION_ENEMIES, MISSION_TUNING, SPECIALISTS } from '../content/missions';
import { ENEMIES, TOWERS, TUNING } from '../content/roster';
import { trackOf, type NeonLevel } from '../levels/format';
import { DISTRICTS } from '../rules/mission/tuning';
import { gatesOf } from '../rules/track';
import { ENEMIES as ENEMY_LOOKS, TOWERS as TOWER_LOOKS } from '../view/looks';
import { DISTRICT_LOOKS, gateLetter } from '../view/missionLooks';
import { resizeRoof, roofOf } from './track';

export function timeline(level: NeonLevel): Timeline<NeonLevel> {
  const gates = gatesOf(trackOf(level.track));
  const types = withOwnKinds([...ENEMIES, ...MISSION_ENEMIES], level, 'enemies');
  return {
    waves: level.waves.map(({ toughness, bonus, groups }) => ({
      toughness,
      reward: bonus,
      packs: groups.map(({ delaySeconds, gate = 0, ...group }) => ({
        ...group,
        seconds: delaySeconds,
        lane: gate,
      })),
    })),
    kinds: types.map(({ id, look, name, health, shield, boss }) => ({
      id,
      boss,
      health: health + shield,
      name: name ? translateName(name) : t(ENEMY_LOOKS[look].name),
      picture: ENEMY_LOOKS[look],
    })),
    lanes: gates.map((_, id) => ({ id, name: gateLetter(id) })),
    most: { waves: 50, packs: 10, count: 200, seconds: 300 },
    newPack: { kind: 'drone', count: 8, seconds: 0, gapSeconds: 0.7, lane: 0 },
    newWave: { toughness: 1, reward: 50 },
    write(copy, waves) {
      copy.waves = waves.map(({ toughness = 1, reward = 0, packs }) => ({
        toughness,
        bonus: reward,
        groups: packs.map(({ kind, count, gapSeconds = 0, seconds, lane }) => ({
          kind,
          count,
          gapSeconds,
          delaySeconds: seconds,
          ...(lane > 0 && { gate: lane }),
        })),
      }));
    },
    startFrom(copy, wave) {
      const bountyOf = (kind: string): number => types.find(({ id }) => id === kind)?.bounty ?? 0;
      const pay = copy.waves
        .splice(0, wave)
        .flatMap(({ bonus, groups }) => [bonus, ...groups.map(({ kind, count }) => count * bountyOf(kind))]);
      copy.tuning.startingCredits = pay.reduce(
        (sum, credits) => sum + credits,
        Number(copy.tuning.startingCredits ?? TUNING.startingCredits),
      );
    },
  };
}

export function sections(level: NeonLevel): Section<NeonLevel>[] {
  const form = new Form(level);
  const towers = withOwnKinds([...TOWERS, ...SPECIALISTS], level, 'towers');
  const nameOf = ({ name, look }: (typeof towers)[number]): string =>
    name ? translateName(name) : t(TOWER_LOOKS[look].name);
  const offered = towers
    .filter(({ from }) => !from)
    .map((tower) => ({ value: tower.id, name: nameOf(tower), picture: TOWER_LOOKS[tower.look] }));
  const allows = (label: string, path: string): ReturnType<typeof form.flag> =>
    form.flag(label, `tuning.mission.${path}`, Boolean(valueAt(MISSION_TUNING.mission, path)));
  const districts = [
    { value: undefined, name: t('None: the original rules') },
    ...DISTRICTS.map((value) => ({ value, name: t(DISTRICT_LOOKS[value].name) })),
  ];
  const specialists = towers
    .filter(({ from }) => level.towers.includes(from ?? ''))
    .map((tower) => form.flag(nameOf(tower), `tuning.towers.${tower.id}.available`, true));
  return [
    {
      title: t('The player'),
      rows: [
        [
          form.number(t('Credits'), 'tuning.startingCredits', {
            min: 0,
            max: 1e6,
            usual: TUNING.startingCredits,
          }),
          form.number(t('Lives'), 'tuning.startingLives', { min: 1, max: 1000, usual: TUNING.startingLives }),
          form.number(t('All health ×'), 'tuning.toughness', { min: 0.01, max: 100, step: 0.1, usual: 1 }),
        ],
        form.toggles(t('Towers on offer'), 'towers', offered),
      ],
    },
    {
      title: t('The roof'),
      rows: [[form.choice(t('District'), 'district', districts), ...sizeFields(roofOf(level), resizeRoof)]],
    },
    ...(level.district
      ? [
          { title: t('Specialisations'), rows: [specialists] },
          {
            title: t('Abilities and limits'),
            rows: [
              [
                allows(t('EMP'), 'abilities.emp.available'),
                allows(t('Overdrive'), 'abilities.overdrive.available'),
              ],
              [
                allows(t('Switches junctions'), 'junctions.available'),
                allows(t('Builds during waves'), 'buildsInWaves'),
              ],
              form.number(t('Most towers'), 'tuning.mission.maxTowers', { min: 1, max: 400, usual: 400 }),
            ],
          },
        ]
      : []),
  ];
}
