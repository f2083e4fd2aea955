import { Random } from '../../../sim/state/Random';
import type { World } from './model';

/** Does nothing if the hand is full. If the draw pile is empty, the discards are shuffled into it first. */
export function drawCard(world: World): void {
  const { data, tuning } = world;
  if (data.hand.length >= tuning.hand.max) return;
  if (data.drawPile.length === 0 && data.discards.length > 0) {
    data.drawPile = Random.resume(data.luck.deck, (random) => random.shuffled(data.discards.splice(0)));
    world.emit({ type: 'reshuffled' });
  }
  const copy = data.drawPile.pop();
  if (!copy) return;
  data.hand.push(copy);
  world.emit({ type: 'drawn' });
}
