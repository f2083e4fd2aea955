import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { byKind } from '../../../sim/state/byKind';
import { toSeconds } from '../../../sim/state/ticks';
import { t, msg, type Text } from '../../../sim/text';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import { cableLeft } from '../rules/dusk';
import { markerWanted } from '../rules/duties';
import type { LumenEvent, Refusal } from '../rules/model';
import { FIXTURE_LOOKS, fixtureType } from '../rules/setup';
import type { Controller } from './Controller';
import { lessonFor } from './lessons';
import { FIXTURES } from './looks';
import { describeLoss } from './losses';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, Text> = {
  gameOver: msg('The night is over'),
  noSocket: msg('There is no socket there'),
  occupied: msg('That socket is taken'),
  nothingToPlace: msg('No fixture in hand'),
  noFixture: msg('There is no fixture there'),
  noPower: msg('It has no power to give'),
  full: msg('It can take no more'),
  takesNoPower: msg('A mirror needs no power'),
  notCharged: msg('Burn more shadows to charge Flash'),
  noNetwork: msg('This town has no breakers'),
  useBreakers: msg('Here the breakers move the power'),
  onlyAtDusk: msg('That can be done only at dusk'),
  onlyAtNight: msg('Begin the night first'),
  fixedInPlace: msg('That one is bolted down'),
  noDuct: msg('No cable can be laid there'),
  alreadyLaid: msg('That cable is laid already'),
  notLaid: msg('No cable is laid there'),
  notEnoughCable: msg('Not enough spare cable'),
  noBox: msg('There is no such breaker'),
  emptyBranch: msg('That branch has nothing to light'),
  noCable: msg('No cable brings it enough power'),
  cableDown: msg('Its cable is down'),
  alreadyOn: msg('That branch is on already'),
  notOn: msg('Switch a branch on first'),
  notLit: msg('Only a lit lamp can be overloaded'),
  noFuse: msg('There is no fuse to overload with'),
  overloading: msg('One overload at a time'),
};

const TO_PLACE = byKind(FIXTURE_LOOKS, (look): Message => ({
  title: FIXTURES[look].prompt,
  detail: FIXTURES[look].line,
  color: INKS.lamp,
}));

export const PROMPTS = {
  spare: {
    title: msg('Power to spare'),
    detail: msg(
      '{device, select, touch {Tap a fixture to use it} gamepad {Choose a fixture to use it} other {Click a fixture to use it}}',
    ),
    color: INKS.lamp,
  },
  carry: { title: msg('Where to?'), detail: msg('A fixture takes a slot, and a socket the fixture') },
  carrySlot: {
    title: msg('Where to?'),
    detail: msg(
      '{device, select, touch {Another fixture takes a slot. Drag this one to move it} mouse {Another fixture takes a slot. Drag this one to move it} other {Another fixture takes a slot}}',
    ),
  },
  carryFixture: { title: msg('Where to?'), detail: msg('An empty socket takes the fixture') },
  handFull: {
    title: msg('It has no power to give'),
    detail: msg('An empty socket takes the fixture in hand'),
  },
  paused: { title: msg('Paused'), pressing: true },
  armed: {
    title: msg('Overload which branch?'),
    detail: msg('Press a lit breaker'),
    color: INKS.lamp,
    pressing: true,
  },
  ferry: {
    title: msg('The ferry is waiting'),
    detail: msg('Light the ringed marker before its ring runs out'),
    color: INKS.lamp,
  },
  ready: { title: msg('All is set out'), detail: msg('Press Begin when you are ready') },
} satisfies Record<string, Message>;

const cablePrompts: Message[] = [];

/** Always the same object for one amount, since a toast compares messages by identity. */
export function cablePrompt(left: number): Message {
  return (cablePrompts[left] ??= {
    title: msg('{left, plural, one {# length} other {# lengths}} of spare cable', { left }),
    detail: msg('Press a + to lay it. The number is what it costs'),
    color: INKS.lamp,
  });
}

const NEWS: Partial<Record<LumenEvent['type'], Message>> = {
  charged: {
    title: msg('Flash is ready'),
    detail: msg('Save it for a pack that is getting through'),
    color: INKS.lamp,
  },
  cut: { title: msg('A cable is cut'), color: INKS.alarm, seconds: 2 },
  tripped: { title: msg('The cable has tripped'), seconds: 2 },
  smothered: { title: msg('A moth has put out a light'), color: INKS.alarm, seconds: 2 },
  ferryHome: { title: msg('The ferry is home'), color: INKS.lamp, seconds: 2 },
};

const HOURS = [
  { share: 0.5, title: msg('Half the night is gone'), detail: msg('Dawn comes as the moon crosses') },
  { share: 0.88, title: msg('Dawn is close'), detail: msg('Hold the road') },
];

/** What the player could do now, or has been handed and has not used. It stays until it is dealt with. */
export function promptFor({ state, selected, armed, inHand, isDusk }: Controller): Message | undefined {
  const { data, setup, wired } = state;
  if (armed) return PROMPTS.armed;
  if (selected !== undefined && state.fixtureAt(selected)?.slots.length)
    return inHand ? PROMPTS.carrySlot : PROMPTS.carry;
  if (selected !== undefined) return inHand ? PROMPTS.handFull : PROMPTS.carryFixture;
  if (wired?.network.wiring.cables.some((_, cable) => !state.check({ type: 'lay', cable })))
    return cablePrompt(cableLeft(wired));
  if (wired && markerWanted(wired)?.slots.length === 0) return PROMPTS.ferry;
  if (inHand) return TO_PLACE[fixtureType(setup.tuning, inHand).look];
  if (!wired) return data.spareSlots > 0 ? PROMPTS.spare : undefined;
  return isDusk ? PROMPTS.ready : undefined;
}

/** Turns what happens into words and sounds, and puts up the lessons. */
export class Announcer {
  private hour = -1;

  constructor(
    private readonly controller: Controller,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
  ) {
    announceRefusals(controller.session, toast, speaker, {
      words: REFUSALS,
      color: INKS.alarm,
      sound: SOUNDS.refused,
    });
  }

  announce(event: LumenEvent): void {
    const message = this.messageFor(event);
    if (message) this.toast.show({ seconds: 3.5, ...message });
    this.speaker.play(SOUNDS[event.type]);
  }

  update(): void {
    const { controller, toast } = this;
    const { session } = controller;
    const lesson = (controller.lesson = lessonFor(controller));
    this.callTheHour();
    if (session.run.over) toast.dismiss();
    if (session.run.over || session.mode !== 'playing') toast.standing = undefined;
    else if (controller.armed) toast.standing = PROMPTS.armed;
    // No time passes at dusk, so a pause there needs no word.
    else if (session.paused && !controller.isDusk) toast.standing = PROMPTS.paused;
    else toast.standing = lesson?.message ?? promptFor(controller);
  }

  /** The moon is the only clock, so twice a night this says what it shows. */
  private callTheHour(): void {
    const { data, setup } = this.controller.state;
    const hour = HOURS.findLastIndex(({ share }) => toSeconds(data.nightTicks) >= share * setup.dawnSeconds);
    const message = hour === this.hour + 1 ? HOURS[hour] : undefined;
    this.hour = hour;
    if (message) this.toast.show({ ...message, seconds: 3.5 });
  }

  private messageFor(event: LumenEvent): Message | undefined {
    if (event.type !== 'districtLost') return NEWS[event.type];
    const { state, spreadThin } = this.controller;
    const advice = spreadThin
      ? t('Stack two or three slots on one fixture')
      : t('Move power ahead of each pack');
    return {
      title: t('A district goes dark'),
      detail: state.wired ? describeLoss(event.loss, state.setup.tuning) : advice,
      color: INKS.alarm,
    };
  }
}
