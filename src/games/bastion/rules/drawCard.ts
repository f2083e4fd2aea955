import { Random } from '../../../sim/state/Random';
import type { Copy, World } from './model';

/** The discards that have rested long enough become the draw pile. */
function reshuffle(world: World): void {
  const { data } = world;
  const isResting = ({ restsUntil = 0 }: Copy): boolean => restsUntil > data.tick;
  const ready = data.discards.filter((copy) => !isResting(copy));
  if (ready.length === 0) return;
  data.discards = data.discards.filter(isResting);
  data.drawPile = Random.resume(data.luck.deck, (random) => random.shuffled(ready));
  world.emit({ type: 'reshuffled' });
}

/** False if the hand is full or there is no card to draw. An empty draw pile is refilled first. */
export function drawCard(world: World): boolean {
  const { data, tuning } = world;
  if (data.hand.length >= tuning.hand.max) return false;
  if (data.drawPile.length === 0) reshuffle(world);
  const copy = data.drawPile.pop();
  if (!copy) return false;
  data.hand.push(copy);
  world.emit({ type: 'drawn' });
  return true;
}
