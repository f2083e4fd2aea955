import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { byKind } from '../../../sim/state/byKind';
import { toSeconds } from '../../../sim/state/ticks';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { LumenEvent, Refusal } from '../rules/model';
import { FIXTURE_KINDS } from '../rules/setup';
import type { Controller } from './Controller';
import { FIXTURES } from './looks';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, string> = {
  gameOver: 'The night is over',
  noSocket: 'There is no socket there',
  occupied: 'That socket is taken',
  nothingToPlace: 'No fixture to place yet',
  noFixture: 'There is no fixture there',
  noPower: 'It has no power to give',
  full: 'It can take no more',
  takesNoPower: 'A mirror needs no power',
  notCharged: 'Burn more shadows to charge Flash',
};

const TO_PLACE = byKind(FIXTURE_KINDS, (kind): Message => ({
  title: `A ${kind} to place`,
  detail: FIXTURES[kind].line,
  color: INKS.lamp,
}));

const PROMPTS = {
  spare: { title: 'Power to spare', detail: 'Tap a fixture to use it', color: INKS.lamp },
  carry: { title: 'Where to?', detail: 'A fixture takes a slot, and a socket the fixture' },
  paused: { title: 'Paused', pressing: true },
  place: { title: 'Tap a socket to set a lamp', detail: 'Shadows come from the top left' },
  power: { title: 'Tap the lamp to power it' },
  more: { title: 'Tap it again', detail: 'Stacked power burns wider and hotter' },
  second: { title: 'Set this lamp on another stretch' },
  pick: { title: 'Power has to follow them', detail: 'Tap the lit lamp, then the dark one' },
  drop: { title: 'Now tap the dark lamp', detail: 'It needs a moment to warm' },
} satisfies Record<string, Message>;

const HOURS = [
  { share: 0.5, title: 'Half the night is gone', detail: 'Dawn comes as the moon crosses' },
  { share: 0.88, title: 'Dawn is close', detail: 'Hold the road' },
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
    const { crate, spareSlots } = this.controller.state.data;
    return crate[0] ? TO_PLACE[crate[0]] : spareSlots > 0 ? PROMPTS.spare : undefined;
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
        title: 'Flash is ready',
        detail: 'Save it for a pack that is getting through',
        color: INKS.lamp,
      };
    if (event.type !== 'districtLost') return undefined;
    const detail = this.controller.spreadThin
      ? 'Stack two or three slots on one fixture'
      : 'Move power ahead of each pack';
    return { title: 'A district goes dark', detail, color: INKS.alarm };
  }
}
