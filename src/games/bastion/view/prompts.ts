import type { Speaker } from '../../../platform/audio/Speaker';
import { msg, t, type Text } from '../../../sim/text';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { Refusal } from '../rules/model';
import type { HandController } from './HandController';
import { SOUNDS } from './sounds';
import { INKS } from './theme';

// What both sieges say about the hand.

export const REFUSALS: Record<Refusal, Text> = {
  gameOver: msg('The siege is over'),
  notNow: msg('Not now'),
  noCard: msg('No card there'),
  notEnoughEnergy: msg('Not enough energy'),
  needsAim: msg('Aim it at the field'),
  outOfBounds: msg('Aim inside the arena'),
  deckTooSmall: msg('Your deck cannot get any smaller'),
};

export const PROMPTS = {
  paused: { title: msg('Paused'), pressing: true, detail: msg('You can still play cards') },
  discard: { title: msg('Pick a card to discard'), detail: msg('It costs 1 energy, and you draw another') },
} satisfies Record<string, Message>;

export function announceFutile(controller: HandController, toast: Toast, speaker: Speaker): void {
  controller.onFutile.listen(() => {
    toast.show({
      title: t('It would do nothing now'),
      detail: t('Keep it, or discard it'),
      color: INKS.gold,
    });
    speaker.play(SOUNDS.refused);
  });
}
