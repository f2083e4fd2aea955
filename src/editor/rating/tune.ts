const MOST_PROBES = 8;
/** A probe is a few runs, so it aims well inside the band that rounds to the target. */
const NEAR_ENOUGH = 0.18;

/**
 * The factor on the enemies' strength at which `probe` is nearest to the difficulty wanted. It doubles or halves until
 * it has been on both sides, and then bisects. Difficulty 1 and 5 are the ends of the scale, so it aims just inside them.
 */
export async function findFactor(
  target: number,
  probe: (factor: number) => Promise<number | undefined>,
): Promise<number> {
  const aim = Math.min(Math.max(target, 1.2), 4.7);
  let [easy, hard] = [0, Infinity];
  let best = { factor: 1, miss: Infinity };
  for (let [probes, factor] = [0, 1]; probes < MOST_PROBES && best.miss > NEAR_ENOUGH; probes++) {
    const difficulty = await probe(factor);
    // Past its game's limits a level has no difficulty.
    const isHarder = difficulty === undefined ? factor > 1 : difficulty > aim;
    const miss = Math.abs((difficulty ?? Infinity) - aim);
    if (miss <= best.miss && difficulty !== undefined) best = { factor, miss };
    if (isHarder) hard = factor;
    else easy = factor;
    factor = hard === Infinity ? 2 * factor : easy === 0 ? factor / 2 : Math.sqrt(easy * hard);
  }
  return best.factor;
}
