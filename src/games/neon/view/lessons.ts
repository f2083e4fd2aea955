import type { Cell } from '../../../sim/geometry/board';
import { msg } from '../../../sim/text';
import type { Message } from '../../../ui/widgets/Toast';
import type { Ability } from '../rules/mission/tuning';
import type { NeonCommand } from '../rules/model';
import { mouthsOf, type PlotKind } from '../rules/track';
import { specialisationsOf } from '../rules/tuning';
import type { Controller } from './Controller';
import { ABILITY_LOOKS, FEATURES } from './missionLooks';

/** A few words, and what they point at. Each follows from the state, so a wrong tap cannot derail it, and none blocks play. */
export interface Lesson {
  readonly message: Message;
  readonly at?: Cell | undefined;
}

const STEPS = {
  sniperCard: { title: msg('Build a Sniper on the marked plot'), detail: msg('First pick its card') },
  sniper: {
    title: msg('Build a Sniper on the marked plot'),
    detail: msg('From there it looks down a whole straight'),
  },
  blasters: { title: msg('Add Blasters inside the bends'), detail: msg('A Sniper is too slow for a swarm') },
  upgrade: {
    title: msg('Pick the Sniper, and upgrade it'),
    detail: msg('After one upgrade a tower can specialise'),
  },
  specialise: {
    title: msg('Pick the Sniper, and specialise it'),
    detail: msg('A Railgun hits a whole column'),
  },
  powered: { title: msg('Yellow plots are powered'), detail: FEATURES.powered.line },
  raised: { title: msg('Green plots are raised'), detail: FEATURES.raised.line },
  junction: {
    title: msg('Press the junction to switch it'),
    detail: msg('Tanks to the long straight, swarms to the bends'),
  },
  overdrive: { title: msg('Pick Overdrive, then your towers'), detail: ABILITY_LOOKS.overdrive.line },
  emp: {
    title: msg('Pick the EMP, then the Curfew'),
    detail: msg('It breaks off the blackout'),
    pressing: true,
  },
  tunnel: { title: msg('Nothing can shoot into a tunnel'), detail: msg('Build where the road is open') },
  discharge: { title: msg('Press the Capacitor to fire it'), detail: msg('It is best on a crowd') },
} satisfies Record<string, Message>;

/** Where Long Quay's first Railgun should stand. */
const LINE_OF_FIRE = { x: 11, y: 4 };

const BENDS = [
  { x: 9, y: 2 },
  { x: 9, y: 3 },
  { x: 3, y: 5 },
];

function hasSent({ session }: Controller, matches: (command: NeonCommand) => boolean): boolean {
  return session.run.commands.some(({ command }) => matches(command));
}

function specialiseLesson(controller: Controller): Lesson | undefined {
  const { state } = controller;
  const { towers, wavesStarted } = state.data;
  const sniper = towers.find(({ kind }) => kind === 'sniper');
  if (wavesStarted > 7 || hasSent(controller, ({ type }) => type === 'specialise')) return undefined;
  if (towers.length === 0)
    return { message: controller.armed === 'sniper' ? STEPS.sniper : STEPS.sniperCard, at: LINE_OF_FIRE };
  if (!sniper) return undefined;
  const bend = BENDS.find((cell) => !state.check({ type: 'build', kind: 'blaster', ...cell }));
  if (wavesStarted === 0)
    return bend && towers.length <= BENDS.length ? { message: STEPS.blasters, at: bend } : undefined;
  const { x, y } = sniper;
  if (!state.check({ type: 'upgrade', x, y })) return { message: STEPS.upgrade, at: sniper };
  const [kind = ''] = specialisationsOf(state.setup.tuning, 'sniper');
  return state.check({ type: 'specialise', kind, x, y })
    ? undefined
    : { message: STEPS.specialise, at: sniper };
}

function plotLesson({ state: { data, setup } }: Controller, kind: PlotKind): Lesson | undefined {
  return data.towers.length === 0 ? { message: STEPS[kind], at: setup.track[kind]?.[0] } : undefined;
}

function junctionLesson(controller: Controller): Lesson | undefined {
  const { data, setup } = controller.state;
  const isDue = data.wavesStarted < 4 && !hasSent(controller, ({ type }) => type === 'switch');
  return isDue ? { message: STEPS.junction, at: mouthsOf(setup.track, 'junction')[0] } : undefined;
}

function abilityLesson(controller: Controller, ability: Ability, at: Cell | undefined): Lesson | undefined {
  const isUsed = hasSent(controller, (command) => command.type === 'ability' && command.ability === ability);
  return at && !isUsed ? { message: STEPS[ability], at } : undefined;
}

const BY_LEVEL: Readonly<Record<string, (controller: Controller) => Lesson | undefined>> = {
  'docks-1': specialiseLesson,
  'docks-2'(controller) {
    const { state } = controller;
    const busy = [2, 3, 4].includes(state.data.wavesStarted)
      ? state.data.towers.find((tower) => state.targetOf(tower))
      : undefined;
    return plotLesson(controller, 'powered') ?? abilityLesson(controller, 'overdrive', busy);
  },
  'docks-3': junctionLesson,
  'docks-4': (controller) =>
    abilityLesson(
      controller,
      'emp',
      controller.state.data.enemies.find(({ boss }) => boss?.stage === 'warning'),
    ),
  'market-1': (controller) => plotLesson(controller, 'raised'),
  'market-2': ({ state: { data, setup } }) =>
    data.towers.length === 0 ? { message: STEPS.tunnel, at: setup.track.tunnels?.[3] } : undefined,
};

export function lessonFor(controller: Controller): Lesson | undefined {
  const { session, state, charged } = controller;
  if (!session.awaitsPlayer || session.run.over || !state.data.mission) return undefined;
  if (charged && !hasSent(controller, ({ type }) => type === 'discharge'))
    return { message: STEPS.discharge, at: charged };
  const level = session.run.level;
  return level && controller.campaign.level(level.id).stars === 0
    ? BY_LEVEL[level.id]?.(controller)
    : undefined;
}
