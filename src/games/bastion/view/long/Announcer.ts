import type { Sound } from '../../../../platform/audio/Mixer';
import type { Speaker } from '../../../../platform/audio/Speaker';
import { announceRefusals } from '../../../../shell/hud/refusals';
import { msg, t, type Text } from '../../../../sim/text';
import type { Message, Toast } from '../../../../ui/widgets/Toast';
import { aimOf, type Card } from '../../rules/long/cardSchema';
import { structureAt } from '../../rules/long/fight/building';
import { canBeStunned } from '../../rules/long/fight/hits';
import { foundEnemy } from '../../rules/long/journey/offers';
import type { LongEvent, Refusal } from '../../rules/long/model';
import { sectorAt } from '../../rules/long/sectors';
import { announceFutile, PROMPTS, REFUSALS as SHARED_REFUSALS } from '../prompts';
import { SOUNDS as SHARED } from '../sounds';
import { INKS } from '../theme';
import { cardFace, enemyName, gainFace } from './cards/faces';
import { explain } from './cards/glossary';
import type { Controller } from './Controller';
import type { Hud } from './hud/Hud';
import { ENEMIES } from './looks';
import { foundSoFar } from './menus/Handbook';
import { SOUNDS } from './sounds';

export const REFUSALS: Record<Refusal, Text> = {
  ...SHARED_REFUSALS,
  noRoad: msg('No road leads there yet'),
  notEnoughGold: msg('Not enough gold'),
  notEnoughHealth: msg('The keep would not survive it'),
  needsEnemy: msg('Aim it at an enemy'),
  needsBuilding: msg('Aim it at one of your buildings'),
  needsCard: msg('Choose a card'),
  tooSoft: msg('A bog will not hold a trap'),
  alreadyUpgraded: msg('It cannot be upgraded'),
};

const EVENT_SOUNDS: Partial<Record<LongEvent['type'], Sound>> = {
  ...SHARED,
  ...SOUNDS,
  arrow: SHARED.loosed,
  battered: SHARED.struck,
  exploded: SHARED.blast,
  exhausted: SHARED.discarded,
  drained: SOUNDS.cursed,
  moved: SHARED.enraged,
  gained: SHARED.chosen,
  fightWon: SHARED.waveCleared,
};

const AIMS = { one: msg('Pick an enemy'), area: msg('Pick a spot'), sector: msg('Pick a sector') };
const LESSONS = {
  play: {
    title: msg('Pick up a card'),
    detail: msg('Time slows while you hold one. Arrows on the ground show where enemies will come.'),
  },
  stun: {
    title: msg('A heavy enemy is winding up'),
    detail: msg('Stun it before the red ring closes, and you get energy back.'),
  },
} satisfies Record<string, Message>;

/** Turns what happens into toasts and sounds, explains the card in hand, and introduces each enemy once. */
export class Announcer {
  private readonly toast: Toast;
  private readonly introduced: Set<string>;
  private note: { facts: string; message: Message | undefined } = { facts: '', message: undefined };

  constructor(
    private readonly controller: Controller,
    private readonly hud: Hud,
    private readonly speaker: Speaker,
  ) {
    this.toast = hud.toast;
    this.introduced = foundSoFar(controller);
    announceRefusals(controller.session, hud.toast, speaker, {
      words: REFUSALS,
      color: INKS.blood,
      sound: SHARED.refused,
    });
    announceFutile(controller, hud.toast, speaker);
  }

  announce(event: LongEvent): void {
    const message = this.messageFor(event);
    const isChampion = event.type === 'spawned' && this.controller.state.typeOf(event).champion;
    const sound = isChampion ? SHARED.champion : EVENT_SOUNDS[event.type];
    if (message) this.toast.show(message);
    if (sound) this.speaker.play(sound);
  }

  update(): void {
    const { session, state, discarding } = this.controller;
    const isFighting = state.data.phase === 'fight' && !session.run.over && session.awaitsPlayer;
    this.toast.standing = !isFighting
      ? undefined
      : discarding
        ? PROMPTS.discard
        : (this.cardNote ?? this.structureNote ?? (session.paused ? PROMPTS.paused : this.lesson));
  }

  /** What to do with the card that is held or pointed at, and what its terms mean. */
  private get cardNote(): Message | undefined {
    const { state, armedSlot, pressedSlot } = this.controller;
    const slot = [armedSlot, pressedSlot, this.hud.panel.hand.hoveredSlot].find((held) => held >= 0) ?? -1;
    const copy = state.data.hand[slot];
    if (!copy) return undefined;
    const card = state.cardOf(copy);
    const isShort = card.cost > state.data.energy;
    const facts = `${copy.card} ${copy.upgraded} ${state.data.lasting.length} ${armedSlot >= 0} ${isShort}`;
    if (facts === this.note.facts) return this.note.message;
    const aim = armedSlot >= 0 && aimOf(card);
    const title = !aim ? cardFace(state, copy).name : isShort ? t('Waiting for energy') : t(AIMS[aim]);
    const detail = explain(state, [card]).slice(0, 2).join('\n');
    this.note = { facts, message: aim || detail ? { title, detail, pressing: armedSlot >= 0 } : undefined };
    return this.note.message;
  }

  /** The structure that the pointer is on. */
  private get structureNote(): Message | undefined {
    const { state, aim } = this.controller;
    if (!aim) return undefined;
    const { buildingRadius, trapRadius, trapGap } = state.setup.tuning.field;
    const distance = Math.hypot(aim.x, aim.y);
    const isOnPlots = distance > buildingRadius - 0.7 && distance < trapRadius + 2.5 * trapGap;
    const structure =
      isOnPlots && structureAt(state.data, sectorAt(aim), distance < trapRadius - 0.3 ? 'building' : 'trap');
    if (!structure) return undefined;
    const { copy, health, fullHealth } = structure;
    const facts = `${copy.id} ${Math.ceil(health)}`;
    if (facts === this.note.facts) return this.note.message;
    const { name, text } = cardFace(state, copy);
    const title = t('{name}: {health} of {fullHealth} left', { name, health: Math.ceil(health), fullHealth });
    return (this.note = { facts, message: { title, detail: text } }).message;
  }

  /** The first rank teaches, until the player has done each thing once in the run. */
  private get lesson(): Message | undefined {
    const { state, session } = this.controller;
    const { cardsPlayed, interrupts, enemies, hand, act } = state.data;
    if (act > 0 || !session.run.level?.id.endsWith('-1')) return undefined;
    if (cardsPlayed === 0) return LESSONS.play;
    const stuns = ({ effects, structure }: Card): boolean =>
      !structure && effects.some(({ type }) => type === 'stun');
    const isDue =
      interrupts === 0 &&
      enemies.some(
        (enemy) => enemy.windUp > 0 && state.typeOf(enemy).heavy && canBeStunned(state.world, enemy),
      ) &&
      hand.some((copy) => stuns(state.cardOf(copy)));
    return isDue ? LESSONS.stun : undefined;
  }

  private messageFor(event: LongEvent): Message | undefined {
    const { state, session } = this.controller;
    const { gold, blood } = INKS;
    switch (event.type) {
      case 'spawned': {
        const type = state.typeOf(event);
        const isNew = !this.introduced.has(foundEnemy(type.id)) && state.data.cardsPlayed > 0;
        if (!isNew && !type.champion) return undefined;
        this.introduced.add(foundEnemy(type.id));
        return { title: enemyName(type), detail: ENEMIES[type.entry.look][2], color: blood, seconds: 4.5 };
      }
      case 'waveStarted':
        return state.data.wave > 1
          ? { title: t('Wave {wave}: a new hand', { wave: state.data.wave }), color: gold }
          : undefined;
      case 'fightWon':
        return { title: t('The keep holds'), color: gold, seconds: 1 };
      case 'enraged':
        return {
          title: t('They grow furious'),
          detail: t('They hit harder every second, and cannot be stunned or dragged'),
          color: blood,
          seconds: 3,
        };
      case 'gained': {
        const { name, text } = gainFace(state, event.gain);
        return session.awaitsPlayer ? undefined : { title: name, detail: text, color: gold, seconds: 3 };
      }
      default:
        return undefined;
    }
  }
}
