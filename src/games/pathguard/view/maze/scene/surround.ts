import type { Surround } from '../../../../../render/camera/framing';

/** An island's corners are sky, so the view may be tighter than its grid. */
export const SURROUND: Surround = { rim: 0, height: 0.5, depth: 1.1, beta: 0.72 };
