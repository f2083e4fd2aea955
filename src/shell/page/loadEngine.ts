import { elementOf } from './dom';

/**
 * Babylon loads in two parts, so that the WebGL context is made while the larger part is still arriving.
 * `build/preload.js` has the page ask for both before its first script has run.
 */
export async function loadEngine(): Promise<typeof import('../screen/GameScreen')> {
  const [screen] = await Promise.all([
    import(/* webpackChunkName: "screen" */ '../screen/GameScreen'),
    import(/* webpackChunkName: "engine" */ '../../render/createEngine').then(({ engineOf }) =>
      engineOf(elementOf(HTMLCanvasElement, 'canvas')),
    ),
  ]);
  return screen;
}
