import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { kindsOf } from '../../../sim/levels/content';
import { t, msg, type Text } from '../../../sim/text';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { BastionEvent } from '../rules/model';
import { type EnemyLook, enemyType } from '../rules/tuning';
import type { Controller } from './Controller';
import { announceFutile, PROMPTS, REFUSALS } from './prompts';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

const STRANGERS: Partial<Record<EnemyLook, Text>> = {
  archer: msg('Archers! They stop beyond the reach of your blades.'),
  brute: msg('Brutes! Slow and heavy, and they hit hard.'),
};

const FIRST_STEPS = {
  play: { title: msg('Play a card'), detail: msg('Its cost in energy is in the corner') },
  aim: { title: msg('Now pick a spot on the field') },
} satisfies Record<string, Message>;

/** By the number of cards that have been played. */
const LESSONS: Partial<Record<number, Message>> = {
  1: {
    title: msg('The keep fights by itself'),
    detail: msg('Blades guard the walls, and arrows reach the faint ring'),
  },
  5: { title: msg('Stuck with a card?'), detail: msg('Discard it to draw another at once') },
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
    announceFutile(controller, toast, speaker);
  }

  announce(event: BastionEvent): void {
    const { speaker, toast } = this;
    switch (event.type) {
      case 'burned':
        return;
      case 'spawned':
        if (!enemyType(this.controller.state.setup.tuning, event.kind).champion) return;
        toast.show({
          title: t('The champion comes'),
          detail: t('Stun it, and strike while it reels'),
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
          title: t('They grow furious'),
          detail: t('Every second, they hit harder'),
          color: INKS.blood,
          seconds: 3,
        });
        break;
      case 'waveCleared':
        toast.show({ title: t('Wave {wave} held', { wave: event.wave }), color: INKS.gold, seconds: 1 });
        break;
      default:
    }
    speaker.play(SOUNDS[event.type]);
  }

  update(): void {
    const { session, state, discarding, armedSlot } = this.controller;
    const { phase, wave, cardsPlayed } = state.data;
    const lesson = armedSlot >= 0 ? FIRST_STEPS.aim : cardsPlayed === 0 ? FIRST_STEPS.play : undefined;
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
    const { waves, tuning } = this.controller.state.setup;
    const [introduction] = kindsOf(tuning.enemies)
      .filter((kind) => waves.findIndex(({ weights }) => weights[kind]) === number - 1)
      .flatMap((kind) => STRANGERS[enemyType(tuning, kind).look] ?? []);
    const detail = waves[number - 1]?.champion ? t('A champion marches with this one.') : introduction;
    return { title: t('Wave {wave}', { wave: number }), detail, color: INKS.gold, seconds: detail ? 4 : 1.5 };
  }
}
