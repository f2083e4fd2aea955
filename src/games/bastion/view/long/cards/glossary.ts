import { msg, t, type Text } from '../../../../../sim/text';
import { isLasting, type Action, type Card, type Keyword } from '../../../rules/long/cardSchema';
import type { LongState } from '../../../rules/long/LongState';
import { factorOf } from '../../../rules/long/tally';

export const KEYWORD_NAMES: Record<Keyword, Text> = {
  exhaust: msg('Exhaust.'),
  retain: msg('Retain.'),
  opening: msg('Opening.'),
};

const DRAG = msg('Pull and push: traps deal {dragged} times their damage to a dragged enemy.');

/** By a keyword, a plot or the type of an effect. */
const TERMS: Readonly<Record<string, Text>> = {
  exhaust: msg('Exhaust: once played, it is gone until the next fight.'),
  retain: msg('Retain: it stays in hand when a new wave deals new cards.'),
  opening: msg('Opening: it starts each fight in your hand.'),
  lasting: msg('Whole fight: you play it once, and it stays in force.'),
  building: msg('Building: it blocks a sector for the whole act. Its card comes back if it falls.'),
  trap: msg('Trap: three rows across a sector. Its card comes back when it is used up.'),
  burn: msg('Burn: {burn} damage a second, through armour. It lights Tar.'),
  tar: msg('Tar: slows by {slow}%. Fire makes it blaze for {blaze}, and spread.'),
  stun: msg(
    'Stun: it stops, and loses its wind-up. Breaking a heavy enemy’s wind-up refunds the card, up to {refund} energy.',
  ),
  mark: msg('Mark: it takes {marked}% more damage, and the ballista shoots it at any range.'),
  barrier: msg('Barrier: it takes damage before the keep does, until the wave ends.'),
  pull: DRAG,
  push: DRAG,
  curse: msg('Doubt: a card that costs energy to be rid of, and does nothing.'),
};

/** A sentence for each term that these cards or relic rules use, with none twice. */
export function explain({ data, setup }: LongState, actions: readonly (Action | Card)[]): string[] {
  const { status, energy, field } = setup.tuning;
  const power = factorOf(data, 'power');
  const figures = {
    burn: Math.round(status.burnPerSecond * power),
    blaze: Math.round(status.blazeDamage * power),
    slow: Math.round(100 * (1 - status.tarSpeed)),
    marked: Math.round(100 * (status.markedDamage - 1)),
    refund: energy.refund,
    dragged: field.draggedDamage,
  };
  const terms = actions.flatMap((action) => [
    ...('cost' in action
      ? [...(action.keywords ?? []), action.structure?.plot, isLasting(action) && 'lasting']
      : []),
    ...action.effects.map(({ type }) => (type === 'sacrifice' ? 'exhaust' : type)),
    action.only === 'marked' && 'mark',
    'trigger' in action && action.trigger?.subject === 'marked' && 'mark',
    'trigger' in action && action.trigger?.when === 'exhausted' && 'exhaust',
  ]);
  return [...new Set(terms.flatMap((term) => (term && TERMS[term]) || []))].map((term) => t(term, figures));
}
