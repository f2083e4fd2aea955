import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { BastionEvent, Refusal } from '../rules/model';
import type { EnemyKind } from '../rules/tuning';
import type { Controller } from './Controller';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, string> = {
  gameOver: 'The siege is over',
  notNow: 'Not now',
  noCard: 'No card there',
  notEnoughEnergy: 'Not enough energy',
  needsAim: 'Aim it at the field',
  outOfBounds: 'Aim inside the arena',
  deckTooSmall: 'Your deck cannot get any smaller',
};

const STRANGERS: Partial<Record<EnemyKind, string>> = {
  archer: 'Archers! They stop beyond the reach of your blades.',
  brute: 'Brutes! Slow and heavy, and they hit hard.',
};

const PROMPTS = {
  paused: { title: 'Paused', pressing: true, detail: 'You can still play cards' },
  play: { title: 'Play a card', detail: 'Its cost in energy is in the corner' },
  aim: { title: 'Now pick a spot on the field' },
  discard: { title: 'Pick a card to discard', detail: 'It costs 1 energy, and you draw another' },
} satisfies Record<string, Message>;

/** By the number of cards that have been played. */
const LESSONS: Partial<Record<number, Message>> = {
  1: {
    title: 'The keep fights by itself',
    detail: 'Blades guard the walls, and arrows reach the faint ring',
  },
  5: { title: 'Stuck with a card?', detail: 'Discard it to draw another at once' },
};

/** Turns what happens into toasts and sounds, and leads a new player to the first card. */
export class Announcer {
  constructor(
    private readonly controller: Controller,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
  ) {
    announceRefusals(controller.session, toast, speaker, {
      words: REFUSALS,
      color: INKS.blood,
      sound: SOUNDS.refused,
    });
    controller.onFutile.listen(() => {
      toast.show({ title: 'It would do nothing now', detail: 'Keep it, or discard it', color: INKS.gold });
      speaker.play(SOUNDS.refused);
    });
  }

  announce(event: BastionEvent): void {
    const { speaker, toast } = this;
    switch (event.type) {
      case 'burned':
        return;
      case 'spawned':
        if (event.kind !== 'champion') return;
        toast.show({
          title: 'The champion comes',
          detail: 'Stun it, and strike while it reels',
          color: INKS.blood,
          seconds: 3,
        });
        return speaker.play(SOUNDS.champion);
      case 'played': {
        const lesson = LESSONS[this.controller.state.data.cardsPlayed];
        if (lesson) toast.show({ ...lesson, seconds: 4.5 });
        return speaker.play(
          this.controller.state.cardOf(event.copy).effects[0]?.type === 'blast'
            ? SOUNDS.blast
            : SOUNDS.played,
        );
      }
      case 'waveStarted':
        toast.show(this.waveMessage(event.wave));
        break;
      case 'enraged':
        toast.show({
          title: 'They grow furious',
          detail: 'Every second, they hit harder',
          color: INKS.blood,
          seconds: 3,
        });
        break;
      case 'waveCleared':
        toast.show({ title: `Wave ${event.wave} held`, color: INKS.gold, seconds: 1 });
        break;
      default:
    }
    speaker.play(SOUNDS[event.type]);
  }

  update(): void {
    const { session, state, discarding, armedSlot } = this.controller;
    const { phase, wave, cardsPlayed } = state.data;
    const lesson = armedSlot >= 0 ? PROMPTS.aim : cardsPlayed === 0 ? PROMPTS.play : undefined;
    const prompt = discarding
      ? PROMPTS.discard
      : session.paused
        ? PROMPTS.paused
        : wave === 1
          ? lesson
          : undefined;
    this.toast.standing = phase === 'fight' && !session.run.over && !session.timeline ? prompt : undefined;
  }

  private waveMessage(number: number): Message {
    const { waves } = this.controller.state.setup;
    const kind = (['archer', 'brute'] as const).find(
      (rank) => waves.findIndex(({ weights }) => weights[rank] > 0) === number - 1,
    );
    const detail = waves[number - 1]?.champion
      ? 'A champion marches with this one.'
      : kind && STRANGERS[kind];
    return { title: `Wave ${number}`, detail, color: INKS.gold, seconds: detail ? 4 : 1.5 };
  }
}
