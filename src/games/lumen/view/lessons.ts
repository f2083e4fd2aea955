import type { Point } from '../../../sim/geometry/Route';
import { dayOfLevel } from '../../../sim/levels/level';
import { toSeconds } from '../../../sim/state/ticks';
import { msg } from '../../../sim/text';
import type { Message } from '../../../ui/widgets/Toast';
import type { LumenState } from '../rules/LumenState';
import type { Road } from '../rules/Roads';
import { MOST_SLOTS, type FixtureLook, type ShadowLook } from '../rules/setup';
import type { Controller } from './Controller';
import { FIXTURES, SHADOWS, type Description } from './looks';
import { MECHANICS, type Mechanic } from './pieces';
import { INKS } from './theme';

/** A few words, and the place on the board that they are about. Each follows from the state, so a wrong tap cannot derail it. */
export interface Lesson {
  readonly message: Message;
  readonly at?: Readonly<Point> | undefined;
  /** Whether it points at the Overload button. */
  readonly atOverload?: boolean;
}

export const STEPS = {
  place: {
    title: msg(
      '{device, select, touch {Tap a socket to set a lamp} gamepad {Choose a socket to set a lamp} other {Click a socket to set a lamp}}',
    ),
    detail: msg('Shadows come from the top left'),
  },
  power: {
    title: msg(
      '{device, select, touch {Tap the lamp to power it} gamepad {Choose the lamp to power it} other {Click the lamp to power it}}',
    ),
  },
  more: {
    title: msg('{device, select, touch {Tap it again} gamepad {Choose it again} other {Click it again}}'),
    detail: msg('Stacked power burns wider and hotter'),
  },
  second: { title: msg('Set this lamp on another stretch') },
  pick: {
    title: msg('Power has to follow them'),
    detail: msg(
      '{device, select, touch {Tap the lit lamp, then the dark one} gamepad {Choose the lit lamp, then the dark one} other {Click the lit lamp, then the dark one}}',
    ),
  },
  pickedDark: { title: msg('That one has no power to give'), detail: msg('Start with the lit lamp') },
  drop: {
    title: msg(
      '{device, select, touch {Now tap the dark lamp} gamepad {Now choose the dark lamp} other {Now click the dark lamp}}',
    ),
    detail: msg('It needs a moment to warm'),
  },
  move: {
    title: msg('A fixture can move too'),
    detail: msg(
      '{device, select, touch {Tap it, then an empty socket} gamepad {Choose it, then an empty socket} other {Click it, then an empty socket}}',
    ),
  },
  setOut: {
    title: msg(
      '{device, select, touch {Tap a socket to set a lamp} gamepad {Choose a socket to set a lamp} other {Click a socket to set a lamp}}',
    ),
    detail: msg('You can take it up again'),
  },
  breaker: {
    title: msg('Press the marked breaker'),
    detail: msg('It lights the lamp ahead of them'),
  },
  flash: { title: msg('They are getting through'), detail: msg('Press Flash'), color: INKS.lamp },
} satisfies Record<string, Message>;

type Idea =
  { readonly mechanic: Mechanic } | { readonly fixture: FixtureLook } | { readonly shadow: ShadowLook };

/** The one new thing on each night of the campaign that has one. */
export const IDEAS: Readonly<Record<string, Idea>> = {
  'quay-2': { mechanic: 'breaker' },
  'quay-3': { mechanic: 'duct' },
  'stairfoot-1': { mechanic: 'fork' },
  'stairfoot-2': { mechanic: 'overload' },
  'stairfoot-3': { shadow: 'giant' },
  'saltmere-1': { mechanic: 'tide' },
  'saltmere-2': { fixture: 'sodium' },
  'saltmere-3': { shadow: 'snuffer' },
  'orla-1': { fixture: 'hospital' },
  'orla-2': { fixture: 'lantern' },
  'orla-3': { shadow: 'moth' },
  'ferryden-1': { fixture: 'marker' },
  'ferryden-2': { fixture: 'searchlight' },
  'ferryden-3': { shadow: 'splitter' },
  'cape-1': { fixture: 'lighthouse' },
};

/** How far into the night each lesson lasts. A new shadow's counts from when it comes. */
const SECONDS = { slots: 38, moving: 150, breakers: 36, idea: 12, overload: 36 };
const NEAR_THE_DOOR = 0.75;

const messages = new Map<Description, Message>();

/** Always the same object for one description, since a toast compares messages by identity. */
function messageOf(description: Description): Message {
  if (!messages.has(description))
    messages.set(description, { title: description.name, detail: description.line, color: INKS.lamp });
  return messages.get(description) as Message;
}

function slotLesson({ state, session, selected }: Controller): Lesson | undefined {
  const { fixtures, spareSlots, crate, begun, nightTicks } = state.data;
  const { sockets } = state.setup.town;
  const [lit, dark] = [true, false].map(
    (isLit) => sockets[fixtures.findLast(({ slots }) => slots.length > 0 === isLit)?.socket ?? -1],
  );
  const empty = sockets.findLast((_, socket) => socket <= sockets.length / 2 && !state.fixtureAt(socket));
  const has = (type: 'power' | 'move'): boolean =>
    session.run.commands.some(({ command }) => command.type === type && command.from !== undefined);
  const seconds = toSeconds(nightTicks);
  if (!begun)
    return fixtures.length === 0
      ? { message: STEPS.place, at: sockets[0] }
      : { message: STEPS.power, at: dark };
  if (state.setup.night > 1 || seconds > SECONDS.moving) return undefined;
  if (has('power') || seconds > SECONDS.slots)
    return has('move') ||
      selected !== undefined ||
      crate.length + spareSlots > 0 ||
      seconds < SECONDS.slots - 12
      ? undefined
      : { message: STEPS.move, at: dark };
  if (fixtures.length === 1)
    return crate.length > 0
      ? { message: STEPS.second, at: empty }
      : spareSlots > 0
        ? { message: STEPS.more, at: lit }
        : undefined;
  if (spareSlots > 0) return { message: STEPS.power, at: dark ?? lit };
  if (!dark) return undefined;
  if (selected === undefined) return { message: STEPS.pick, at: lit };
  return state.fixtureAt(selected)?.slots.length
    ? { message: STEPS.drop, at: dark }
    : { message: STEPS.pickedDark, at: lit };
}

/** The box of the first fixture that the leading shadow is in reach of, or will come to on its road or one beyond. */
function boxAhead({ data, roads, optics, wired }: LumenState): number | undefined {
  const [leader] = data.shadows.toSorted((a, b) => roads.progressOf(b) - roads.progressOf(a));
  if (!leader) return undefined;
  const burns = data.fixtures.map(({ kind, socket }) => ({
    socket,
    burn: optics.own({ kind, socket, lit: MOST_SLOTS }).burn,
  }));
  const first = roads.under(leader);
  const ahead = new Set([first]);
  for (const road of ahead) {
    const start = road === first ? roads.sampleAt(leader) : road.firstSample;
    for (let sample = start; sample < road.firstSample + road.sampleCount; sample++) {
      const fixture = burns.find(({ burn }) => burn[sample]);
      if (fixture) return wired?.network.boxOf[fixture.socket];
    }
    for (const next of road.next) ahead.add(roads.all[next] as Road);
  }
  return undefined;
}

function breakerLesson({ state }: Controller): Lesson | undefined {
  const { data, roads, setup } = state;
  const { sockets, wiring } = setup.town;
  if (!data.begun)
    return data.crate.length > 0
      ? { message: STEPS.setOut, at: sockets[[2, 8].find((socket) => !state.fixtureAt(socket)) ?? -1] }
      : undefined;
  if (
    data.flashCharge === 1 &&
    data.shadows.some((shadow) => roads.progressOf(shadow) > NEAR_THE_DOOR * roads.length)
  )
    return { message: STEPS.flash };
  const box = toSeconds(data.nightTicks) < SECONDS.breakers ? boxAhead(state) : undefined;
  return box === undefined || data.network?.on.includes(box)
    ? undefined
    : { message: STEPS.breaker, at: wiring?.boxes[box] };
}

function mechanicLesson({ state, tags, armed }: Controller, mechanic: Mechanic): Lesson | undefined {
  const { data, roads, setup } = state;
  const { wiring, tidalRoad = 0 } = setup.town;
  const message = messageOf(MECHANICS[mechanic]);
  const seconds = toSeconds(data.nightTicks);
  if (mechanic === 'duct')
    return data.begun || data.network?.laid.length
      ? undefined
      : { message, at: tags[wiring?.cables.findIndex(({ cost }) => cost) ?? -1] };
  if (!data.begun) return undefined;
  if (mechanic === 'overload')
    return seconds < SECONDS.overload && data.network?.fuses === setup.supply?.fuses
      ? { message, at: armed ? wiring?.boxes[data.network?.on[0] ?? -1] : undefined, atOverload: !armed }
      : undefined;
  if (seconds > SECONDS.idea) return undefined;
  if (mechanic === 'tide') return { message, at: roads.locate({ road: tidalRoad, distance: 4 }) };
  const fork = mechanic === 'fork' ? roads.all.find(({ next }) => next.length > 1)?.next[0] : undefined;
  return { message, at: fork === undefined ? undefined : roads.locate({ road: fork, distance: 0 }) };
}

function ideaLesson(controller: Controller, idea: Idea): Lesson | undefined {
  if ('mechanic' in idea) return mechanicLesson(controller, idea.mechanic);
  const { data, roads, setup } = controller.state;
  const seconds = toSeconds(data.nightTicks);
  if ('fixture' in idea) {
    const fixture = data.fixtures.find(({ kind }) => kind === idea.fixture);
    return fixture && data.begun && seconds < SECONDS.idea
      ? { message: messageOf(FIXTURES[idea.fixture]), at: setup.town.sockets[fixture.socket] }
      : undefined;
  }
  const since = seconds - (setup.arrivals.find(({ kind }) => kind === idea.shadow)?.seconds ?? 0);
  const shadow = data.shadows.find(({ kind }) => kind === idea.shadow);
  return since > 0 && since < SECONDS.idea
    ? { message: messageOf(SHADOWS[idea.shadow]), at: shadow && (shadow.at ?? roads.locate(shadow)) }
    : undefined;
}

/** A campaign night teaches until it has been won. */
export function lessonFor(controller: Controller): Lesson | undefined {
  const { state, session, isTeaching } = controller;
  const { id } = state.setup.origin;
  if (!isTeaching || session.run.over) return undefined;
  if (!state.wired) return slotLesson(controller);
  // A new player may begin with the daily set.
  const isFirst = id === 'quay-1' || (dayOfLevel(id) && controller.campaign.stars('campaign').earned === 0);
  return isFirst ? breakerLesson(controller) : IDEAS[id] && ideaLesson(controller, IDEAS[id]);
}
