import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { byKind } from '../../../sim/state/byKind';
import { toSeconds } from '../../../sim/state/ticks';
import { t, msg, type Text } from '../../../sim/text';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { LumenEvent, Refusal } from '../rules/model';
import { FIXTURE_LOOKS, fixtureType } from '../rules/setup';
import type { Controller } from './Controller';
import { FIXTURES } from './looks';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, Text> = {
  gameOver: msg('The night is over'),
  noSocket: msg('There is no socket there'),
  occupied: msg('That socket is taken'),
  nothingToPlace: msg('No fixture to place yet'),
  noFixture: msg('There is no fixture there'),
  noPower: msg('It has no power to give'),
  full: msg('It can take no more'),
  takesNoPower: msg('A mirror needs no power'),
  notCharged: msg('Burn more shadows to charge Flash'),
};

const TO_PLACE = byKind(FIXTURE_LOOKS, (look): Message => ({
  title: FIXTURES[look].prompt,
  detail: FIXTURES[look].line,
  color: INKS.lamp,
}));

const PROMPTS = {
  spare: {
    title: msg('Power to spare'),
    detail: msg(
      '{device, select, touch {Tap a fixture to use it} gamepad {Choose a fixture to use it} other {Click a fixture to use it}}',
    ),
    color: INKS.lamp,
  },
  carry: { title: msg('Where to?'), detail: msg('A fixture takes a slot, and a socket the fixture') },
  paused: { title: msg('Paused'), pressing: true },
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
  drop: {
    title: msg(
      '{device, select, touch {Now tap the dark lamp} gamepad {Now choose the dark lamp} other {Now click the dark lamp}}',
    ),
    detail: msg('It needs a moment to warm'),
  },
} satisfies Record<string, Message>;

const HOURS = [
  { share: 0.5, title: msg('Half the night is gone'), detail: msg('Dawn comes as the moon crosses') },
  { share: 0.88, title: msg('Dawn is close'), detail: msg('Hold the road') },
];

const LESSON_SECONDS = 38;

/** Turns what happens into words and sounds, and teaches the first half-minute. */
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
    const { session } = this.controller;
    this.callTheHour();
    if (session.run.over) this.toast.dismiss();
    this.toast.standing =
      session.run.over || session.timeline
        ? undefined
        : session.paused
          ? PROMPTS.paused
          : (this.lesson ?? (this.controller.selected === undefined ? this.chore : PROMPTS.carry));
  }

  /** What has been handed out and not yet used. It stays until it is dealt with. */
  private get chore(): Message | undefined {
    const { data, setup } = this.controller.state;
    const [kind] = data.crate;
    return kind
      ? TO_PLACE[fixtureType(setup.tuning, kind).look]
      : data.spareSlots > 0
        ? PROMPTS.spare
        : undefined;
  }

  /** The moon is the only clock, so twice a night this says what it shows. */
  private callTheHour(): void {
    const { data, setup } = this.controller.state;
    const hour = HOURS.findLastIndex(({ share }) => toSeconds(data.nightTicks) >= share * setup.dawnSeconds);
    const message = hour === this.hour + 1 ? HOURS[hour] : undefined;
    this.hour = hour;
    if (message) this.toast.show({ ...message, seconds: 3.5 });
  }

  private get lesson(): Message | undefined {
    const { state, session, selected } = this.controller;
    const { fixtures, spareSlots, crate, begun, nightTicks } = state.data;
    if (!begun) return fixtures.length === 0 ? PROMPTS.place : PROMPTS.power;
    if (state.setup.night > 1 || toSeconds(nightTicks) > LESSON_SECONDS) return undefined;
    if (fixtures.length === 1)
      return crate.length > 0 ? PROMPTS.second : spareSlots > 0 ? PROMPTS.more : undefined;
    if (spareSlots > 0) return PROMPTS.power;
    if (session.run.commands.some(({ command }) => command.type === 'power' && command.from !== undefined))
      return undefined;
    return selected === undefined ? PROMPTS.pick : PROMPTS.drop;
  }

  private messageFor(event: LumenEvent): Message | undefined {
    if (event.type === 'charged')
      return {
        title: t('Flash is ready'),
        detail: t('Save it for a pack that is getting through'),
        color: INKS.lamp,
      };
    if (event.type !== 'districtLost') return undefined;
    const detail = this.controller.spreadThin
      ? t('Stack two or three slots on one fixture')
      : t('Move power ahead of each pack');
    return { title: t('A district goes dark'), detail, color: INKS.alarm };
  }
}
