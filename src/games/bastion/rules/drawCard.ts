import { Random } from '../../../sim/state/Random';

/** What drawing needs of either siege. */
interface Dealer<Copy> {
  readonly data: {
    readonly tick: number;
    readonly luck: { readonly deck: number[] };
    drawPile: Copy[];
    hand: Copy[];
    discards: Copy[];
  };
  readonly tuning: { readonly hand: { readonly max: number } };
  emit(event: { type: 'drawn' | 'reshuffled' }): void;
}

/** The discards that have rested long enough become the draw pile. */
function reshuffle<Copy extends { restsUntil?: number }>(dealer: Dealer<Copy>): void {
  const { data } = dealer;
  const isResting = ({ restsUntil = 0 }: Copy): boolean => restsUntil > data.tick;
  const ready = data.discards.filter((copy) => !isResting(copy));
  if (ready.length === 0) return;
  data.discards = data.discards.filter(isResting);
  data.drawPile = Random.resume(data.luck.deck, (random) => random.shuffled(ready));
  dealer.emit({ type: 'reshuffled' });
}

/** False if the hand is full or there is no card to draw. An empty draw pile is refilled first. */
export function drawCard<Copy extends { restsUntil?: number }>(dealer: Dealer<Copy>): boolean {
  const { data, tuning } = dealer;
  if (data.hand.length >= tuning.hand.max) return false;
  if (data.drawPile.length === 0) reshuffle(dealer);
  const copy = data.drawPile.pop();
  if (!copy) return false;
  data.hand.push(copy);
  dealer.emit({ type: 'drawn' });
  return true;
}
